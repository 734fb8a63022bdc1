"""`stead probe`: grade an MCP server, profile it, and make a twin of it."""

import shlex
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from stead.cli import FAILED
from stead.cli import probe_options as given
from stead.cli.options import ModelOption
from stead.cli.output import JsonOption, note, show, show_json, show_table
from stead.config.errors import BadInputError, SteadError

app = typer.Typer(help="Grade any MCP server, draft its profile, and make a twin of it.", no_args_is_help=True)

Out = Annotated[Path, typer.Option(metavar="FILE", help="Where to write it.")]
TwinFile = Annotated[Path, typer.Argument(metavar="TWIN", help="A file from `stead probe twin`.")]
Calls = Annotated[int, typer.Option(min=4, help="Random calls: half succeed, and half the rest fit the schema.")]


class Severity(StrEnum):
    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


@app.command()
def check(
    command: given.Command = None,
    url: given.Url = "",
    env: given.Env = None,
    header: given.Header = None,
    allow_writes: given.Writes = False,
    seed: given.SeedFile = None,
    random_seed: given.RandomSeed = None,
    max_calls: given.MaxCalls = 1500,
    rate: given.Rate = 20,
    timeout: given.Timeout = 10,
    lesser_env: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Logs in a second account.")
    ] = None,
    lesser_header: Annotated[list[str] | None, typer.Option(metavar="NAME:VALUE", help="The same, over HTTP.")] = None,
    lesser_command: Annotated[str, typer.Option(help="The same, where the login is in the command.")] = "",
    fail_on: Annotated[
        Severity | None, typer.Option(help="Exit with 1 on a finding this grave, or an early end.")
    ] = None,
    max_tokens: Annotated[int | None, typer.Option(min=0, help="Exit with 1 if the tools cost more tokens.")] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the report as a page.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Explore one server, and report its faults with the calls that show them."""
    from stead.probe import checks, reporting

    given.require_place(html)
    bounds, lesser = (max_calls, rate, timeout), None
    link = given.link_to(command, url, env, header, bounds)
    if lesser_env or lesser_header or lesser_command:
        login = [*(env or ()), *(lesser_env or ())], [*(header or ()), *(lesser_header or ())]
        lesser = given.link_to(_words(lesser_command) or command, url, *login, bounds)
    report, _ = given.run(checks.check(link, given.plan_of(allow_writes, seed, random_seed), lesser))
    if html:
        html.write_text(reporting.as_html(report), encoding="utf-8")
    show_json(report.model_dump()) if as_json else show(reporting.as_text(report))
    too_costly = max_tokens is not None and report.tokens > max_tokens
    if too_costly or (fail_on and (report.stopped or report.reaches(fail_on))):
        raise typer.Exit(FAILED)


@app.command()
def profile(
    command: given.Command = None,
    url: given.Url = "",
    env: given.Env = None,
    header: given.Header = None,
    allow_writes: given.Writes = False,
    seed: given.SeedFile = None,
    max_calls: given.MaxCalls = 1500,
    rate: given.Rate = 20,
    timeout: given.Timeout = 10,
    title: Annotated[str, typer.Option(help="The app's name.")] = "Unnamed app",
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Default: standard output.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Draft the guard's profile for a server. Read it before you rely on it."""
    from stead.connectors.inferring import profile_yaml
    from stead.probe import checks
    from stead.probe.profiling import draft_profile

    given.require_place(out)
    link = given.link_to(command, url, env, header, (max_calls, rate, timeout))
    report, explorer = given.run(checks.check(link, given.plan_of(allow_writes, seed, None)))
    if report.stopped and not explorer.all:
        raise SteadError(report.stopped)
    writers = [each.tool for each in report.findings if each.kind in ("false_read_only_hint", "read_that_writes")]
    drafted = draft_profile(title, explorer.all, link.exchanges, writers)
    if out:
        out.write_text(profile_yaml(drafted), encoding="utf-8")
    if as_json:
        show_json(drafted.model_dump(mode="json", exclude_defaults=True))
    else:
        show(f"Wrote {out}. Use it with: stead connect add NAME --profile {out}" if out else profile_yaml(drafted))


@app.command()
def record(
    command: given.Command = None,
    url: given.Url = "",
    env: given.Env = None,
    header: given.Header = None,
    allow_writes: given.Writes = False,
    seed: given.SeedFile = None,
    random_seed: given.RandomSeed = None,
    max_calls: given.MaxCalls = 5000,
    rate: given.Rate = 20,
    timeout: given.Timeout = 10,
    calls: Calls = 200,
    out: Out = Path("recording.json"),
    as_json: JsonOption = False,
) -> None:
    """Call every tool in every way, and save the calls without secrets or personal details."""
    from stead.probe import traversing

    given.require_place(out)
    link = given.link_to(command, url, env, header, (max_calls, rate, timeout))
    plan = given.plan_of(allow_writes, seed, random_seed)
    made = given.run(traversing.record(link, plan, _masking_key(), calls, thorough=True))
    made.save(out)
    if as_json:
        show_json({"file": out, "calls": len(made.exchanges), "stopped": made.stopped})
    else:
        show(f"Recorded {len(made.exchanges):,} calls in {out}. {made.stopped}".strip())


@app.command()
def twin(
    recording: Annotated[Path, typer.Argument(help="A file from `stead probe record`.")],
    name: Annotated[str, typer.Option(help="The app's name in a persona.")] = "app",
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Default: NAME.twin.yaml.")] = None,
    refine: Annotated[bool, typer.Option("--refine", help="Let the model propose further rules.")] = False,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Make a stateful simulator from a recording, as a file that you can read and edit."""
    from stead.config.settings import load_settings
    from stead.probe import refining
    from stead.probe.learning import learn
    from stead.probe.recording import read_recording

    out = out or Path(f"{name}.twin.yaml")
    given.require_place(out)
    recorded = read_recording(recording)
    learned = learn(name, recorded)
    if refine:
        from stead.runtime.assembly import configured_model

        with configured_model(load_settings(model=model), note) as make:
            learned = given.run(refining.refine(learned, recorded, make()))
    out.write_text(learned.as_yaml(), encoding="utf-8")
    missed = len(refining.mistakes(learned, recorded))
    if as_json:
        show_json({"file": out, "kinds": list(learned.kinds), "tools": len(learned.tools), "missed": missed})
    else:
        show(f"Wrote {out}: {len(learned.tools)} tools over {', '.join(learned.kinds) or 'no entities'}.")
        show(f"It gets {missed} of the recorded calls wrong. `stead probe fidelity` tries it on new ones.")


@app.command()
def fidelity(
    file: TwinFile,
    command: given.Command = None,
    url: given.Url = "",
    env: given.Env = None,
    header: given.Header = None,
    allow_writes: given.Writes = False,
    seed: given.SeedFile = None,
    random_seed: given.RandomSeed = None,
    max_calls: given.MaxCalls = 5000,
    rate: given.Rate = 20,
    timeout: given.Timeout = 10,
    calls: Calls = 200,
    recording: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Held-back calls, in place of a server.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Make new calls to the server, replay them on the twin, and score the agreement."""
    from stead.probe import traversing
    from stead.probe.fidelity import measure
    from stead.probe.recording import read_recording
    from stead.sandbox.learned.format import read_blueprint

    learned = read_blueprint(file)
    if recording:
        held_back = read_recording(recording)
    else:
        link = given.link_to(command, url, env, header, (max_calls, rate, timeout))
        plan = given.plan_of(allow_writes, seed, random_seed)
        held_back = given.run(traversing.record(link, plan, _masking_key(), calls, thorough=False))
    scored = measure(learned, held_back, calls)
    if as_json:
        show_json(scored.model_dump())
        return
    scores = {"Twin": scored.twin, "Schemas alone": scored.schemas_only}
    rows = [(title, *(f"{share:.1%}" for _, share in score)) for title, score in scores.items()]
    show_table(("", "Accuracy", "Precision", "Recall", "F1", "Likeness"), rows)
    show(f"Calls: {'; '.join(f'{count} {bucket}' for bucket, count in scored.calls.items())}. {held_back.stopped}")


@app.command()
def join(
    file: TwinFile,
    persona: Annotated[str, typer.Argument(help="A persona's id, from `stead sandbox personas`.")],
    profile: Annotated[Path | None, typer.Option(metavar="FILE", help="Default: one from names and schemas.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Add a generated twin to a persona's apps."""
    from stead.config.settings import load_settings
    from stead.probe.joining import join_persona

    path = join_persona(load_settings().home, persona, file, profile)
    name = path.name.partition(".")[0]
    told = f"Joined {persona}, as {path}. Serve it with: stead sandbox serve {persona} {name}"
    show_json({"persona": persona, "app": name, "file": path}) if as_json else show(told)


def _masking_key() -> bytes:
    from stead.config.settings import load_settings
    from stead.probe.recording import masking_key

    return masking_key(load_settings().home)


def _words(command: str) -> list[str]:
    try:
        return shlex.split(command)
    except ValueError as error:
        raise BadInputError(f"--lesser-command is not a command line: {error}.") from error
