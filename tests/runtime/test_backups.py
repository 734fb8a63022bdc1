import zipfile

import pytest

from stead.config.errors import BadInputError
from stead.config.settings import Settings, load_settings
from stead.connectors.policy import load_policy
from stead.connectors.policy_file import set_allow
from stead.guard.audit import Audit
from stead.runtime.backups import back_up, restore
from stead.runtime.home import Home
from stead.runtime.memories import open_memory
from stead.store.copying import tables_in_use
from tests.support.office import post
from tests.support.scripted import Script
from tests.support.service import open_service

pytestmark = pytest.mark.anyio


@pytest.fixture
async def backup(tmp_path):
    """Of a home with two users, an open question, an errand in line, a memory and a policy."""
    async with open_service(tmp_path / "old") as served:
        home = served.desk.home
        await served.do("Tell #everyone I'm late", post("CALL"))
        served.desk.start("Tell #design I'm late")
        home.users.add("ann")
        open_memory(home.of("ann"), None, print).add("安的生日是三月五日")
        set_allow(home.of("ann").policy_path(), "mail", "none")
        back_up(home, tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


async def test_a_restored_home_goes_on_where_it_was(backup, database, tmp_path):
    restore(home := Home.over(Settings(home=tmp_path / "home"), database), backup)
    ann = home.of("ann")
    assert [hit.item.text for hit in open_memory(ann, None, print).search("生日")] == ["安的生日是三月五日"]
    assert (load_policy(ann.policy_path()).grant("mail").allow, Audit(home.store()).verify().number) == ("none", 1)
    async with open_service(tmp_path / "home", database, model=Script(post("CDESIGN"), "Sent.")) as served:
        in_line, waiting = served.desk.errands.latest()
        assert "held up" in (await served.carried(in_line)).asked.question.text
        await served.carried(served.desk.answer(served.desk.report(waiting.id).asked.id, "yes"))
        assert served.posts == [("CALL", "Running late")]
        again = back_up(served.desk.home, tmp_path / "again.zip")
    assert restore(Home.open(Settings(home=tmp_path / "third")), tmp_path / "again.zip") == again


def test_a_restored_home_keeps_its_settings_but_not_the_way_to_the_old_database(tmp_path):
    old = Home.open(Settings(home=tmp_path / "old"))
    (tmp_path / "old" / "config.toml").write_text('name = "Maya"\ndatabase_url = "postgresql://old.example/stead"\n')
    back_up(old, tmp_path / "backup.zip")
    restore(Home.open(Settings(home=tmp_path / "new")), tmp_path / "backup.zip")
    restored = load_settings(home=tmp_path / "new")
    assert (restored.name, restored.database_url) == ("Maya", None)


async def test_a_home_in_use_and_an_existing_file_are_not_written_over(backup, tmp_path):
    home = Home.open(Settings(home=tmp_path / "old"))
    with pytest.raises(BadInputError, match="new STEAD_HOME"):
        restore(home, backup)
    with pytest.raises(BadInputError, match="exists already"):
        back_up(home, backup)


async def test_a_damaged_or_newer_backup_changes_nothing(backup, tmp_path):
    home, whole = Home.open(Settings(home=tmp_path / "new")), backup.read_bytes()
    for data in (b"", whole[: len(whole) // 2], whole[:300] + bytes(200) + whole[500:]):
        backup.write_bytes(data)
        with pytest.raises(BadInputError, match="not a whole backup"):
            restore(home, backup)
    with zipfile.ZipFile(backup, "w") as archive:
        archive.writestr("backup.json", '{"version": 2}')
    with pytest.raises(BadInputError, match="newer Stead"):
        restore(home, backup)
    assert tables_in_use(home.database) == []


@pytest.mark.server
def test_a_policy_is_the_same_on_every_machine(tmp_path, new_postgres_database):
    url = new_postgres_database()
    here, there = (Home.open(Settings(home=tmp_path / name, database_url=url)) for name in "ab")
    for edits, reads, level in ((here, there, "none"), (there, here, "write")):
        with edits.editing_policy() as path:
            set_allow(path, "mail", level)
        assert load_policy(reads.policy_path()).grant("mail").allow == level
    set_allow(there.policy_path(), "mail", "read")
    with here.editing_policy() as path:
        set_allow(path, "mail", "none")
    with pytest.raises(BadInputError, match="another machine"):
        there.policy_path()
