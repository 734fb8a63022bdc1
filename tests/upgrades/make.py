"""Keep a home as this version writes it, for later versions to open: python -m tests.upgrades.make

It has a run of the benchmark and an imported persona too. Never make a released version's again.
"""

import asyncio
import tarfile
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from stead.runtime.backups import back_up
from tests.support.command import Stead
from tests.support.filled import fill
from tests.support.importing import EVERYTHING
from tests.support.service import open_service

KEPT = ("stead.db", "secret.key", "policy.toml", "personas", "sandboxes", "runs", "backup.zip")


async def _fill(folder):
    async with open_service(folder) as served:
        await fill(served)
        await served.do(
            "Tell #design I'm late", ("slack__slack_post_message", {"channel_id": "CDESIGN", "text": "Late"}), "Sent."
        )
        served.desk.home.users.add("ann")
        back_up(served.desk.home, folder / "backup.zip")
    served.desk.home.database.close()


def _without_owner(member):
    member.uname = member.gname = ""
    return None if member.name.endswith(".lock") else member


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        home = Path(scratch, "home")
        asyncio.run(_fill(home))
        stead = Stead(home, {"PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring"})
        stead.run("sandbox", "import", "sample", *EVERYTHING)
        stead.run("memory", "add", "The sample's locker is 12", "--sandbox", "sample")
        stead.run("bench", "run", "--agent", "oracle", "--limit", 2, "--out", home / "runs" / "first")
        with tarfile.open(Path(__file__).with_name(f"home-{version('stead')}.tar.xz"), "w:xz") as archive:
            for name in KEPT:
                archive.add(home / name, name, filter=_without_owner)
