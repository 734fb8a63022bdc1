"""What each earlier version stored still opens, whole. `make.py` says what is in a kept home."""

import tarfile
from pathlib import Path

import pytest

from stead.bench.runs import load_run
from stead.config.settings import Settings
from stead.guard.audit import Audit
from stead.runtime.backups import restore
from stead.runtime.home import Home
from stead.runtime.memories import open_memory
from stead.sandbox.state import Sandbox
from tests.support.filled import PRIVATE
from tests.support.scripted import Script
from tests.support.service import open_service

pytestmark = pytest.mark.anyio


@pytest.fixture(params=sorted(Path(__file__).parent.glob("home-*.tar.xz")), ids=lambda path: path.name)
def kept(request, tmp_path):
    with tarfile.open(request.param) as archive:
        archive.extractall(tmp_path / "kept", filter="data")
    return tmp_path / "kept"


async def test_its_rows_are_all_there_and_its_question_can_be_answered(kept):
    async with open_service(kept, model=Script("Sent.")) as served:
        home, client = served.desk.home, served.client()
        listed = [(await client.get(f"/api/v1/{what}")).json() for what in ("schedules", "watches", "suggestions")]
        assert (all(listed), [user.name for user in home.users.all()]) == (True, ["user", "ann"])
        assert home.vault.unreadable() == {} and PRIVATE in (await client.get("/api/v1/connectors")).text
        assert PRIVATE in open_memory(home, None, print).search("locker")[0].item.text

        [waiting] = served.desk.errands.latest(status="waiting")
        entries = Audit(home.store()).verify().number
        report = await served.carried(served.desk.answer(served.desk.report(waiting.id).asked.id, "yes"))
        assert (report.errand.status, served.posts) == ("done", [("CALL", PRIVATE)])
        assert Audit(home.store()).verify().number > entries > 0


def test_its_run_and_its_persona_open(kept):
    assert [episode.passed for episode in load_run(kept / "runs" / "first").episodes] == [True, True]
    assert {"slack", "obsidian"} <= {connection.twin for connection in Sandbox.open(kept, "sample").connections}


def test_its_backup_is_restored(kept, tmp_path):
    restore(home := Home.open(Settings(home=tmp_path / "new")), kept / "backup.zip")
    assert Audit(home.store()).verify().number > 0
