import json

import pytest
from typer.testing import CliRunner

from stead.cli.app import app
from tests.support.sandbox_home import office_in


@pytest.fixture
def stead(tmp_path, monkeypatch):
    monkeypatch.setenv("STEAD_HOME", str(tmp_path))

    def run(*arguments, given=None):
        output = CliRunner().invoke(app, arguments, input=given, catch_exceptions=False).stdout
        return [json.loads(line) for line in output.splitlines()] if "--json" in arguments else output

    return run


def test_each_line_of_standard_input_gets_a_line_with_the_ids_as_imported(stead, tmp_path):
    (file := tmp_path / "chat.jsonl").write_text('{"id": "D1:3", "text": "walrus"}\n{"id": 7, "text": "火锅 walrus"}')
    assert stead("memory", "import", str(file), "--json") == [{"added": 2, "changed": 0, "unchanged": 0}]
    lines = stead("memory", "search", "-", "--limit", "1", "--json", given="walrus\n\n火锅\r\ncamel")
    assert [[hit["id"] for hit in line] for line in lines] == [["D1:3"], [], [7], []]
    assert stead("memory", "forget", "--source", "file:chat.jsonl") == "Items forgotten: 2.\n"


def test_a_fact_is_added_replaced_listed_exported_and_forgotten(stead):
    stead("memory", "add", "I live in Lisbon")
    assert "It replaces: I live in Lisbon" in stead("memory", "add", "I live in Porto")
    [[fact]] = stead("memory", "list", "--json")
    assert f"replaced by {fact['id']}" in stead("memory", "list", "--history")
    assert len(stead("memory", "export", "--json")) == 2
    stead("memory", "forget", fact["id"])
    assert stead("memory", "export") == ""


def test_a_sandbox_has_a_memory_of_its_own_until_it_is_reset(stead, tmp_path):
    office_in(tmp_path)
    stead("memory", "add", "I am vegan", "--sandbox", "office")
    assert stead("memory", "search", "vegan") == "Nothing found.\n"
    assert "I am vegan" in stead("memory", "search", "vegan", "--sandbox", "office")
    stead("sandbox", "reset", "office")
    assert stead("memory", "search", "vegan", "--sandbox", "office") == "Nothing found.\n"
