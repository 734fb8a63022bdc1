"""`stead sandbox import` and `stead sandbox drift`: personas from the user's own data."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from stead.cli.output import JsonOption, note, show, show_json, show_table
from stead.cli.sandbox import Persona

if TYPE_CHECKING:
    from stead.sandbox.importing.persona import Report

app = typer.Typer()

SHIFTS_SHOWN = 3

Encoding = Annotated[str, typer.Option(help="The files' text encoding, such as gb18030, cp1252 or utf-16.")]
DateOrder = Annotated[Literal["dmy", "mdy"] | None, typer.Option(help="How to read a date such as 01/02/2024.")]
Kind = Literal["slack", "mbox", "ical", "vcard", "contacts", "vault", "log"]


@app.command("import")
def import_(
    persona: Annotated[str, typer.Argument(help="A name for the new persona, or an imported one to refresh.")],
    paths: Annotated[list[Path], typer.Argument(help="Slack exports, mbox, .ics, .vcf, CSV, vaults and logs.")],
    me: Annotated[list[str] | None, typer.Option(help="Your address, name or Slack user name. Repeatable.")] = None,
    kind: Annotated[Kind | None, typer.Option(help="What the paths are, if that is not recognised.")] = None,
    keep_names: Annotated[bool, typer.Option("--keep-names", help="Keep real names, addresses and phones.")] = False,
    timezone: Annotated[str, typer.Option(help="Your time zone, such as Asia/Shanghai.")] = "",
    mail_app: Annotated[Literal["gmail", "email"] | None, typer.Option(help="The twin that gets an mbox.")] = None,
    encoding: Encoding = "utf-8",
    date_order: DateOrder = None,
    as_json: JsonOption = False,
) -> None:
    """Build or refresh a persona from your own exports, with names, addresses and phone numbers replaced."""
    from stead.config.settings import load_settings
    from stead.sandbox.importing.persona import import_persona
    from stead.sandbox.importing.source import Options

    options = Options(
        kind=kind,
        me=tuple(me or ()),
        keep_names=keep_names,
        encoding=encoding,
        date_order=date_order,
        timezone=timezone,
        mail_app=mail_app,
    )
    report = import_persona(load_settings().home, persona, paths, options)
    if as_json:
        show_json(asdict(report))
    else:
        _show_report(report)


@app.command()
def drift(
    persona: Persona,
    log: Annotated[Path, typer.Argument(help="A behaviour log, as CSV or JSON Lines.")],
    encoding: Encoding = "utf-8",
    date_order: DateOrder = None,
    as_json: JsonOption = False,
) -> None:
    """Show how far a persona's activity is from a newer log, by app, verb, hour and topic."""
    from stead.config.settings import load_settings
    from stead.sandbox.importing.drift import measure_drift
    from stead.sandbox.importing.source import Options

    found = measure_drift(load_settings().home, persona, log, Options(encoding=encoding, date_order=date_order))
    if as_json:
        show_json(asdict(found))
        return
    show(f"Drift {found.distance:.2f}: {found.persona_activities:,} activities, against {found.log_activities:,}.")
    rows = []
    for name, dimension in found.dimensions.items():
        shifts = [f"{s.value} {s.persona:.0%} -> {s.log:.0%}" for s in dimension.shifts if s.persona != s.log]
        rows.append((name, f"{dimension.distance:.2f}", ", ".join(shifts[:SHIFTS_SHOWN])))
    show_table(("By", "Distance", "Largest shifts (persona -> log)"), rows)
    note("Distances are total variation, from 0 (the same shares) to 1 (nothing in common). Drift is their mean.")


def _show_report(report: "Report") -> None:
    for path, kind in report.sources.items():
        show(f"Read {path} ({kind}).")
    show(f"{report.persona}: {report.added:,} records added, {report.updated:,} updated, {report.removed:,} removed.")
    show("It holds: " + ", ".join(f"{kind} {count:,}" for kind, count in report.records.items()) + ".")
    show(f"You are {report.user}, in the time zone {report.timezone}.")
    if report.connectors:
        show(f"Connectors: {', '.join(report.connectors)}. Try: stead sandbox config {report.persona}")
    for text in report.notes:
        show(text)
    if report.sandbox == "needs_reset":
        show(f"Its sandbox has changes, so it keeps the old data until: stead sandbox reset {report.persona}")
    if report.names_replaced:
        show("\n  - ".join(["Names, addresses and phone numbers were replaced. Not caught:", *report.not_caught]))
    else:
        show("Real names, addresses and phone numbers were kept.")
