"""`stead bench host`, which deals tasks to those who use `stead bench play`."""

from collections.abc import Sequence
from typing import Annotated

import typer

from stead.cli import bench_options as shared
from stead.cli.output import JsonOption, note, plain

app = typer.Typer()


@app.command()
def host(
    folder: shared.RunFolder,
    name: Annotated[str, typer.Option(help="Who plays, for the run's record.")] = "played",
    family: shared.Names = None,
    paths: shared.Paths = None,
    task: shared.Ids = None,
    file: shared.TaskFile = None,
    language: shared.Languages = None,
    limit: shared.Limit = None,
    careless: shared.Careless = False,
    all_tools: shared.AllTools = False,
    distractions: shared.Distractions = 0,
    resume: shared.Resume = False,
    as_json: JsonOption = False,
) -> None:
    """Deal tasks to those who use `play`, until all are played. Then show the figures."""
    from stead.bench.play.table import Table
    from stead.bench.play.wire import serve
    from stead.bench.runs import header_for, load_run, open_run
    from stead.bench.selection import Selection

    suite = shared.suite_of(family, paths, task, file)
    tasks = Selection(languages=language or (), limit=limit).of(suite.tasks())
    header = header_for(
        name, suite.release.name, tasks, careless=careless, all_tools=all_tools, distractions=distractions
    )
    with open_run(folder, header, resume=resume) as run:
        table = Table(run, tasks, suite.build)

        def answer(player: str, words: Sequence[str]) -> tuple[str, str]:
            shown, fault = table.answer(player, words)
            return plain(shown), fault

        serve(folder, answer, table.is_over, lambda: note(f"Ready. To begin: stead bench play {folder} NAME next"))
    shared.show_run(load_run(folder), as_json)


@app.command(context_settings={"ignore_unknown_options": True}, add_help_option=False)
def play(words: Annotated[list[str] | None, typer.Argument(metavar="RUN PLAYER COMMAND...")] = None) -> None:
    """Work a hosted run's tasks, one command at a time, seeing only what an agent sees."""
    from stead.cli.play import play

    play(words or ())
