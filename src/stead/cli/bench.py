"""`stead bench`: list the tasks, prove them, and score an agent on them."""

from dataclasses import asdict
from typing import Annotated

import typer

from stead.cli import FAILED, bench_generate, bench_play, bench_report, bench_run
from stead.cli.bench_options import Names, Paths, TaskFile, stead_home, suite_of
from stead.cli.output import JsonOption, note, show, show_json, show_table

app = typer.Typer(help="Score any agent on personal tasks in the sandbox.", no_args_is_help=True)
app.add_typer(bench_run.app)
app.add_typer(bench_play.app)
app.add_typer(bench_report.app)
app.add_typer(bench_generate.app)


@app.command("list")
def list_tasks(family: Names = None, paths: Paths = None, file: TaskFile = None, as_json: JsonOption = False) -> None:
    """List the released tasks."""
    tasks = suite_of(family, paths, file=file).tasks()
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
    file: TaskFile = None,
    persona: Annotated[list[str] | None, typer.Option(help="Only on this persona. Repeatable.")] = None,
    seeds: Annotated[int, typer.Option(min=1, max=1000, help="How many seeds to try on each persona.")] = 3,
    as_json: JsonOption = False,
) -> None:
    """Make each released task prove itself. With a family or persona given, try every persona and several seeds."""
    suite = suite_of(family, paths, file=file)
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
def release(name: Annotated[str, typer.Option(help="A new name for it. Default: the name that it has.")] = "") -> None:
    """Rewrite the release's file from the built-in families and personas. For Stead's developers."""
    made = suite_of().pin(name)
    show(f"Release {made.name} has {len(made.tasks)} tasks.")
