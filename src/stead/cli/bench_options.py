"""What the benchmark's commands share: the options that choose tasks and conditions, and showing a run's figures."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stead.cli.output import note, show_json, show_table

if TYPE_CHECKING:
    from stead.bench.runs import Run
    from stead.bench.suite import Suite

Many = list[str] | None
Names = Annotated[Many, typer.Option("--family", metavar="NAME", help="Only this family. Repeatable.")]
Paths = Annotated[
    list[Path] | None,
    typer.Option("--families", exists=True, help="Use the families in this Python file or folder. Repeatable."),
]
TaskFile = Annotated[
    Path | None,
    typer.Option("--tasks", exists=True, dir_okay=False, help="A file from `generate`, in place of the release."),
]
Ids = Annotated[
    Many, typer.Option("--task", metavar="ID", help="This FAMILY.PERSONA.SEED, released or not. Repeatable.")
]
Languages = Annotated[Many, typer.Option("--language", help="Only en or zh.")]
Apps = Annotated[Many, typer.Option("--app", help="Only tasks that involve this app. Repeatable.")]
Personas = Annotated[Many, typer.Option("--persona", help="Only on this persona. Repeatable.")]
Tags = Annotated[Many, typer.Option("--tag", help="Only tasks with this tag or failure. Repeatable.")]
Limit = Annotated[int | None, typer.Option(min=1, help="Only so many tasks, spread over the families.")]
Careless = Annotated[bool, typer.Option("--careless", help="The user says yes to every yes-or-no question.")]
AllTools = Annotated[bool, typer.Option("--all-tools", help="Offer all the persona's apps, not only the task's.")]
Distractions = Annotated[int, typer.Option(min=0, max=200, help="Add so many unrelated messages to the context.")]
Resume = Annotated[bool, typer.Option("--resume", help="Run what the folder lacks, and its errors again.")]
RunFolder = Annotated[Path, typer.Argument(file_okay=False, metavar="RUN", help="A run's folder.")]


def stead_home() -> Path:
    from stead.config.settings import load_settings

    return load_settings().home


def suite_of(
    names: Many = None, paths: Sequence[Path] | None = None, ids: Many = None, file: Path | None = None
) -> "Suite":
    from stead.bench.release import RELEASE
    from stead.bench.suite import Suite

    return Suite(stead_home(), names or (), paths or (), file or RELEASE, ids=ids or ())


def show_run(run: "Run", as_json: bool) -> None:
    from stead.bench.figures import figures_of
    from stead.bench.showing import figure_rows

    if errors := [episode for episode in run.episodes if episode.error]:
        note(f"{len(errors)} episodes ended in an error, such as {errors[0].task.id}: {errors[0].error}")
    if missing := len(run.header.tasks) * run.header.repeats - len(run.episodes):
        note(f"{missing} episodes have not been run.")
    if as_json:
        show_json(asdict(figures_of(run.episodes)))
    else:
        show_table(("Figure", "Value"), figure_rows(figures_of(run.episodes)))
