"""Every twin's tool has the real server's name, input schema and hints."""

import json
from pathlib import Path

import pytest

from stead.sandbox.twins import load_twin, twin_names

REAL = Path(__file__).parents[4] / "shared" / "apps"


def facts(schema):
    """A schema without its prose, and without differences that mean nothing."""
    if isinstance(schema, list):
        return [facts(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    kept = {}
    for key, value in schema.items():
        if key in ("properties", "$defs"):
            if value:
                kept[key] = {name: facts(inner) for name, inner in value.items()}
        elif key == "required":
            if value:
                kept[key] = sorted(value)
        elif key == "default":
            kept[key] = value
        elif key not in ("title", "description", "$schema"):
            kept[key] = facts(value)
    return kept


@pytest.mark.parametrize("name", twin_names())
def test_names_schemas_and_hints_are_the_real_servers(name):
    path = REAL / f"{name}.json"
    if not path.exists():
        pytest.skip(f"no tool list of the real {name} server beside the checkout")
    real = {tool["name"]: tool for tool in json.loads(path.read_text(encoding="utf-8"))["tools"]}
    tools = load_twin(name).tools
    assert tools
    assert set(tools) <= set(real)
    for tool in tools.values():
        assert facts(tool.schema) == facts(real[tool.name]["input_schema"]), tool.name
        assert dict(tool.hints) == facts(real[tool.name].get("annotations") or {}), tool.name


@pytest.mark.parametrize("name", twin_names())
def test_every_tool_is_described(name):
    assert [tool.name for tool in load_twin(name).tools.values() if not tool.description] == []
