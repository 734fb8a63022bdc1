import os
import subprocess
import sys
from dataclasses import replace

import pytest

from stead.config.errors import BadInputError, SteadError
from stead.sandbox.connections import connect, connect_all
from stead.sandbox.library import imported_path
from stead.sandbox.records import Account, Connection
from stead.sandbox.state import Sandbox
from stead.sandbox.twins.lark import twin
from tests.support.chat_world import office
from tests.support.sandbox_home import office_in, send, sent


@pytest.fixture
def lark(tmp_path):
    return office_in(tmp_path)


@pytest.fixture
def opened(tmp_path, lark):
    return lambda: Sandbox.open(tmp_path, "office")


def test_changes_clock_serial_and_overreach_last(opened, lark):
    first = opened()
    send(first, lark["lunch"], "好 🎉\u2028\nnext")
    with first.transaction() as world:
        twin.call(world, connect(world, "lark", wide=True), "im_v1_chat_list", {})
    again = opened().world
    assert (again.changes, again.overreach, again.now, again.serial) == (
        world.changes,
        world.overreach,
        world.now,
        world.serial,
    )
    assert (len(again.changes), len(again.overreach)) == (1, 1)


def test_a_read_writes_nothing(opened):
    sandbox = opened()
    before = (sandbox.folder / "changes.jsonl").read_bytes()
    with sandbox.transaction() as world:
        twin.call(world, connect(world, "lark"), "im_v1_chat_list", {})
    assert (sandbox.folder / "changes.jsonl").read_bytes() == before


def test_processes_that_write_at_once_lose_nothing_and_share_no_id(tmp_path, opened, lark):
    script = (
        "import sys, pathlib; from stead.sandbox.state import Sandbox; from tests.support.sandbox_home import send\n"
        "sandbox = Sandbox.open(pathlib.Path(sys.argv[1]), 'office'); print(flush=True); input()\n"
        "for number in range(20): send(sandbox, sys.argv[2], f'{sys.argv[3]}{number}')"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": __file__.rpartition("tests")[0]}
    writers = [
        subprocess.Popen([sys.executable, "-c", script, tmp_path, lark["lunch"], name], **pipes) for name in "ab"
    ]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        os.write(writer.stdin.fileno(), b"\n")
    for writer in writers:
        writer.communicate()
    world = opened().world
    assert sorted(sent(world)) == sorted(f"{name}{number}" for name in "ab" for number in range(20))
    assert len({change.after.id for change in world.changes}) == 40


def test_a_reset_elsewhere_is_noticed_even_when_the_log_has_grown_again(opened, lark):
    one, other = opened(), opened()
    send(one, lark["lunch"], "old")
    other.reset()
    send(other, lark["lunch"], "new")
    send(other, lark["lunch"], "newer")
    assert sent(one.world) == ["new", "newer"]


def test_the_base_outlives_its_persona(tmp_path, opened, lark):
    send(opened(), lark["lunch"], "kept")
    imported_path(tmp_path, "office").unlink()
    assert sent(opened().world) == ["kept"]


def test_a_torn_last_line_is_passed_over_and_cut_off(opened, lark):
    send(opened(), lark["lunch"], "acknowledged")
    send(opened(), lark["lunch"], "torn " * 99)
    log = opened().folder / "changes.jsonl"
    log.write_bytes(log.read_bytes()[:-1])
    send(opened(), lark["lunch"], "after")
    assert sent(opened().world) == ["acknowledged", "after"]


def test_a_write_to_a_full_disk_is_refused_and_leaves_no_trace(opened, lark, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    sandbox = opened()
    with monkeypatch.context() as patch, pytest.raises(SteadError, match="No space"):
        patch.setattr(os, "fsync", full)
        send(sandbox, lark["lunch"], "refused")
    send(sandbox, lark["lunch"], "after")
    assert sent(sandbox.world) == sent(opened().world) == ["after"]


def test_a_transaction_that_fails_is_undone(opened):
    sandbox = opened()
    with pytest.raises(KeyError), sandbox.transaction() as world:
        world.put(replace(world.user, name="Changed"))
        raise KeyError
    assert sandbox.world.user.name == "Ana Ruiz"


def test_a_damaged_log_names_its_line_and_can_be_reset(tmp_path, opened, lark):
    send(opened(), lark["lunch"], "fine")
    with (opened().folder / "changes.jsonl").open("ab") as log:
        log.write(b"rubbish\n")
    with pytest.raises(SteadError, match=r"line 3: .*reset"):
        opened()
    Sandbox(tmp_path, "office").reset()
    assert opened().world.changes == []


@pytest.mark.parametrize("name", ["nobody", "../personas/office", ""])
def test_an_unknown_persona_is_refused_before_anything_is_made(tmp_path, lark, name):
    with pytest.raises(BadInputError, match=r"There are: demo.*office"):
        Sandbox.open(tmp_path, name)
    assert not (tmp_path / "sandboxes").exists()


def test_a_twin_needs_an_account_but_no_connection():
    slack = office("slack")
    assert connect(slack.world, "slack").parent == slack["ana"]
    with pytest.raises(BadInputError, match="no active account in lark"):
        connect(slack.world, "lark")


@pytest.mark.parametrize("who", ["boss", "ben okafor", "boss_handle", "Boss@example.com"])
def test_someone_else_is_named_by_id_name_or_handle_and_gets_none_of_the_users_reach(lark, who):
    lark.world.put(replace(lark.world.get(Connection, "lark", "lark"), wide=True))
    assert [(c.parent, c.wide) for c in connect_all(lark.world, who=who)] == [(lark["boss"], False)]


def test_a_name_that_fits_two_people_is_refused(lark):
    lark.world.put(replace(lark.world.get(Account, "lark", lark["boss"]), name="张伟"))
    with pytest.raises(BadInputError, match="several people"):
        connect(lark.world, "lark", who="张伟")
