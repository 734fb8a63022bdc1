import os

import pytest

from stead.config.errors import BadInputError
from stead.sandbox import personas
from stead.sandbox.storage import load_world, save_world
from tests.support.lark import lark_office


@pytest.fixture
def path(tmp_path):
    save_world(lark_office().world, tmp_path / "world.json")
    return tmp_path / "world.json"


def test_a_persona_comes_back_equal_and_saves_to_the_same_bytes(path, tmp_path):
    world = personas.build("demo")
    save_world(world, path)
    loaded = load_world(path)
    assert (loaded.identity, loaded.now, loaded.serial) == (world.identity, world.now, world.serial)
    assert list(loaded) == list(world)
    save_world(loaded, tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == path.read_bytes()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":1', '"version":2,"later":0', "version 2"),
        ('"Todo"', '"mark_id"', "no kind of record"),
        ('"title":"Slides"', '"title":3', "title"),
        ('"due":"2026-03-10T12:00:00Z"', '"due":"2026-03-10T12:00:00"', "no offset"),
        ('"timezone":"UTC"', '"timezone":"Mars/Base"', "Mars/Base"),
        ('"user":"ana"', '"user":"nobody"', "no record of its user"),
        ("]}}", "", "EOF"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(path, old, new, cause):
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode(), 1))
    with pytest.raises(BadInputError, match=cause):
        load_world(path)


def test_a_failed_save_leaves_the_old_file_and_nothing_else(path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before, lark = path.read_bytes(), lark_office()
    lark.world.serial += 1
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        save_world(lark.world, path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])
