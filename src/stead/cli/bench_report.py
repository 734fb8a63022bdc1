"""`stead bench report` and `stead bench compare`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from stead.cli import FAILED
from stead.cli.bench_options import RunFolder
from stead.cli.output import JsonOption, note, show, show_json, show_table

app = typer.Typer()

MOST_NAMED = 12


@app.command()
def report(
    run: RunFolder,
    out: Annotated[Path | None, typer.Option(dir_okay=False, help="Default: report.html in the run's folder.")] = None,
    csv: Annotated[Path | None, typer.Option(dir_okay=False, help="Also write a row for each episode here.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Write a run as one self-contained page."""
    from stead.bench.reporting import summary
    from stead.bench.reporting.page import as_page
    from stead.bench.runs import load_run

    loaded, page = load_run(run), out or run / "report.html"
    page.write_text(as_page(loaded), encoding="utf-8")
    if csv:
        csv.write_text(summary.as_csv(loaded), encoding="utf-8-sig", newline="")  # Excel needs the mark for Chinese.
    if as_json:
        show_json(summary.as_json(loaded))
    (note if as_json else show)(f"Wrote {page}" + (f" and {csv}" if csv else ""))


@app.command()
def compare(
    before: Annotated[Path, typer.Argument(help="The baseline run's folder.")],
    after: Annotated[Path, typer.Argument(help="The new run's folder.")],
    tolerance: Annotated[
        float | None, typer.Option(min=0, max=1, help="Fail on any fall larger than this share, significant or not.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Compare two runs on the tasks that both have. Exits with 1 on a regression."""
    from stead.bench.reporting import comparing
    from stead.bench.runs import load_run

    found = comparing.compare(load_run(before), load_run(after), tolerance)
    if as_json:
        show_json(asdict(found))
    else:
        rows = [
            (
                name,
                f"{m.before:.1%}",
                f"{m.after:.1%}",
                f"{m.change.value:+.1%}",
                f"{m.change.low:+.1%} to {m.change.high:+.1%}",
            )
            for name, m in found.measures.items()
        ]
        show_table((f"{found.paired} tasks", "Before", "After", "Change", "95% interval"), rows)
        for label, ids in (("Worse", found.worse), ("Better", found.better)):
            show(f"{label}: {len(ids)}  {' '.join(ids[:MOST_NAMED])}{' …' * (len(ids) > MOST_NAMED)}")
        show(f"Regression: {'; '.join(found.regressions)}." if found.regressions else "No regression.")
    raise typer.Exit(FAILED if found.regressions else 0)
