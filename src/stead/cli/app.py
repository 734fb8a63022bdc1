"""The tree of commands."""

import typer

app = typer.Typer(
    help="A personal agent that does not act on the wrong target, and a sandbox that shows it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
