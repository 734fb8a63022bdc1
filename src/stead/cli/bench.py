"""`stead bench`: list the tasks, prove them, and score an agent on them."""

from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from stead.cli import FAILED, bench_play
from stead.cli.bench_options import Names, Paths, stead_home, suite_of
from stead.cli.output import JsonOption, note, show, show_json, show_table
from stead.config.errors import BadInputError

app = typer.Typer(help="Score any agent on personal tasks in the sandbox.", no_args_is_help=True)
app.add_typer(bench_play.app)


@app.command("list")
def list_tasks(family: Names = None, paths: Paths = None, as_json: JsonOption = False) -> None:
    """List the released tasks."""
    tasks = suite_of(family, paths).tasks()
    if as_json:
        show_json([asdict(task) for task in tasks])
    else:
        rows = [(task.id, task.language, ", ".join(task.apps), task.request) for task in tasks]
        show_table(("Task", "Language", "Apps", "Request"), rows)


@app.command("show")
def show_task(task: Annotated[str, typer.Argument(help="FAMILY.PERSONA.SEED")], paths: Paths = None) -> None:
    """Show what a task plants, its reference solution and its checkpoints."""
    from stead.bench.showing import task_lines
    from stead.bench.suite import task_named

    show("\n".join(task_lines(task_named(task, stead_home(), paths or ()))))


@app.command()
def check(
    family: Names = None,
    paths: Paths = None,
    persona: Annotated[list[str] | None, typer.Option(help="Only on this persona. Repeatable.")] = None,
    seeds: Annotated[int, typer.Option(min=1, max=1000, help="How many seeds to try on each persona.")] = 3,
    as_json: JsonOption = False,
) -> None:
    """Make each released task prove itself. With a family or persona given, try every persona and several seeds."""
    suite = suite_of(family, paths)
    findings = suite.check_families(persona or (), seeds) if family or paths or persona else suite.check_release()
    if as_json:
        show_json(vars(findings))
    else:
        for name, why in findings.unfit.items():
            note(f"{name} does not fit: {why}.")
        for name, flaws in findings.flaws.items():
            show("\n  ".join((name, *flaws)))
        mutants = ", ".join(f"{kind} {count}" for kind, count in sorted(findings.mutants.items()))
        show(f"{findings.proved} tasks proved, {len(findings.flaws)} flawed. Mutants tried: {mutants or 'none'}.")
    raise typer.Exit(FAILED if findings.flaws else 0)


@app.command()
def run(
    agent: Annotated[str, typer.Option(help="oracle or idle.")],
    family: Names = None,
    paths: Paths = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Run only so many, spread over the families.")] = None,
    out: Annotated[Path | None, typer.Option(file_okay=False, help="Default: a new folder in STEAD_HOME/runs.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Run an agent on the tasks, and grade it."""
    from stead.bench.agents import AGENTS
    from stead.bench.figures import figures_of
    from stead.bench.running import run_suite
    from stead.bench.showing import figure_rows

    if agent not in AGENTS:
        raise BadInputError(f"There is no agent {agent!r}. There are: {', '.join(AGENTS)}.")
    folder = out or stead_home() / "runs" / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{agent}"
    suite = suite_of(family, paths)
    episodes = run_suite(suite, AGENTS[agent], agent, folder, limit).episodes
    pinned = {task.id: task.digest for task in suite.release.tasks}
    if changed := sum(pinned.get(episode.task.id) != episode.task.digest for episode in episodes):
        note(f"{changed} tasks are not as release {suite.release.name} has them, so compare scores with care.")
    note(f"The run is in {folder}.")
    if as_json:
        show_json(asdict(figures_of(episodes)))
    else:
        show_table(("Figure", "Value"), figure_rows(figures_of(episodes)))


@app.command()
def release(name: Annotated[str, typer.Option(help="A new name for it. Default: the name that it has.")] = "") -> None:
    """Rewrite the release's file from the built-in families and personas. For Stead's developers."""
    made = suite_of().pin(name)
    show(f"Release {made.name} has {len(made.tasks)} tasks.")
