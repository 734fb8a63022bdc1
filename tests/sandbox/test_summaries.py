import pytest

from stead.sandbox import library, summaries
from stead.sandbox.connections import connections_of
from stead.sandbox.storage import save_world
from stead.sandbox.twins.lark import twin
from tests.support.lark import to
from tests.support.sandbox_home import office_in


@pytest.fixture
def loads(tmp_path, monkeypatch):
    """The personas that had to be loaded, in a library with no built-in ones and a generator of one file."""
    loaded = []
    (tmp_path / "personas").mkdir()
    (tmp_path / "personas" / "words.yaml").write_text("one")
    monkeypatch.setattr(library, "BUILT_IN", tmp_path / "none")
    monkeypatch.setattr(summaries, "PACKAGE", tmp_path)
    monkeypatch.setattr(summaries, "load_persona", lambda *args: loaded.append(args[1]) or library.load_persona(*args))
    return loaded


def test_a_persona_is_counted_again_only_when_what_it_comes_from_changes(tmp_path, loads):
    lark = office_in(tmp_path)
    [first] = summaries.summaries(tmp_path)
    assert (summaries.summaries(tmp_path), loads) == ([first], ["office"])

    twin.call(lark.world, *connections_of(lark.world), "im_v1_message_create", to(lark["lunch"], "one more"))
    save_world(lark.world, library.imported_path(tmp_path, "office"))
    assert summaries.summaries(tmp_path)[0].records == first.records + 1

    (tmp_path / "personas" / "words.yaml").write_text("two")
    summaries.summaries(tmp_path)
    assert len(loads) == 3


def test_a_damaged_cache_is_made_again(tmp_path, loads):
    office_in(tmp_path)
    listed = summaries.summaries(tmp_path)
    (tmp_path / "cache" / "personas.json").write_text("{")
    assert summaries.summaries(tmp_path) == listed
