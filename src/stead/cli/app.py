"""The tree of commands."""

from typing import Annotated

import typer

from stead.cli import (
    audit,
    backups,
    bench,
    budgets,
    channels,
    connect,
    errands,
    gateway,
    memory,
    policy,
    probe,
    sandbox,
    sandbox_import,
    schedules,
    serve,
    setting_up,
    sign_in,
    skills,
    suggestions,
    watches,
)

app = typer.Typer(
    help="A personal agent that does not act on the wrong target, and a sandbox that shows it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        typer.echo(f"stead {version('stead')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")] = False,
) -> None:
    pass


app.add_typer(setting_up.app)
app.add_typer(errands.app)
app.add_typer(serve.app)
app.add_typer(sign_in.app)
app.add_typer(budgets.app)
app.add_typer(backups.app)
app.add_typer(gateway.app)
app.add_typer(audit.app, name="audit")
app.add_typer(bench.app, name="bench")
app.add_typer(channels.app, name="channels")
app.add_typer(connect.app, name="connect")
app.add_typer(memory.app, name="memory")
app.add_typer(policy.app, name="policy")
app.add_typer(policy.bindings, name="bindings")
app.add_typer(probe.app, name="probe")
sandbox.app.add_typer(sandbox_import.app)
app.add_typer(sandbox.app, name="sandbox")
app.add_typer(schedules.app, name="schedules")
app.add_typer(watches.app, name="watches")
app.add_typer(skills.app, name="skills")
app.add_typer(suggestions.app, name="suggestions")
app.add_typer(serve.users, name="users")
