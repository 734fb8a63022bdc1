"""`stead backup` and `stead restore`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from stead.cli.options import open_home
from stead.cli.output import JsonOption, show, show_json

app = typer.Typer()


@app.command()
def backup(
    file: Annotated[Path | None, typer.Argument(help="Default: stead-DATE-TIME.zip here.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Write all users' data to one file. The service may be running."""
    from datetime import datetime

    from stead.runtime.backups import back_up

    home = open_home()
    file = file or Path(f"stead-{datetime.now(home.settings.timezone):%Y%m%d-%H%M%S}.zip")
    copied = back_up(home, file)
    if as_json:
        show_json({"file": str(file), **asdict(copied)})
    else:
        show(f"Wrote {copied.rows:,} rows and {copied.files} files to {file}. It holds private data.")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="From `stead backup`.")],
    as_json: JsonOption = False,
) -> None:
    """Fill an empty home from a backup. With STEAD_DATABASE_URL, this moves a home to PostgreSQL."""
    from stead.runtime import backups

    copied = backups.restore(open_home(), file)
    if as_json:
        show_json(asdict(copied))
    else:
        show(f"Restored {copied.rows:,} rows and {copied.files} files. Check it with: stead doctor")
