"""`stead backup` and `stead restore`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stead.cli.options import open_home
from stead.cli.output import JsonOption, note, show, show_json

if TYPE_CHECKING:
    from stead.runtime.home import Home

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
    if copied.has_secrets:
        note(f"Its secrets are encrypted. Keep their key too, apart from it: STEAD_SECRET_KEY or {_key_of(home)}")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="From `stead backup`.")],
    as_json: JsonOption = False,
) -> None:
    """Fill an empty home from a backup. With STEAD_DATABASE_URL, this moves a home to PostgreSQL."""
    from stead.runtime import backups

    home = open_home()
    copied = backups.restore(home, file)
    if as_json:
        show_json(asdict(copied))
    else:
        show(f"Restored {copied.rows:,} rows and {copied.files} files. Check it with: stead doctor")
    if copied.has_secrets:
        note(f"Its secrets need the old home's key, in STEAD_SECRET_KEY or {_key_of(home)}")


def _key_of(home: "Home") -> Path:
    from stead.connectors.sealing import Sealer

    return Sealer(home.machine).key_path
