"""Every twin has a profile, and all that a profile names exists."""

import json
import re
from pathlib import Path

import pytest

from stead.connectors.profile import load_profile, profile_names
from stead.sandbox.twins import load_twin, twin_names

ROOT = Path(__file__).parents[3]
REAL = ROOT.parent / "shared" / "apps"
UNDECLARED = {
    ("im_v1_chatMembers_get", "external"),  # the server drops it; the profile reads it back from `args`
    # Notion takes more kinds of parent than the server's schemas list.
    ("API-post-page", "parent.data_source_id"),
    ("API-move-page", "parent.data_source_id"),
    ("API-create-a-data-source", "parent.database_id"),
}


def has(schema, steps, root):
    """Whether a value of this schema can hold the path. An object with no listed fields can hold any."""
    if "$ref" in schema:
        return has(root["$defs"][schema["$ref"].rpartition("/")[2]], steps, root)
    if not steps or (schema.get("type") == "object" and "properties" not in schema):
        return True
    if any(has(option, steps, root) for option in (*schema.get("anyOf", ()), *schema.get("oneOf", ()))):
        return True
    if "items" in schema:
        return has(schema["items"], steps[1:] if steps[0] == "*" else steps, root)
    return steps[0] in schema.get("properties", ()) and has(schema["properties"][steps[0]], steps[1:], root)


def unknown_arguments(profile, schemas):
    named = [
        (name, path)
        for name, tool in profile.tools.items()
        for path in (*(target.arg for target in tool.targets), *tool.wire, *filter(None, [tool.key]))
    ]
    named += [(request.tool, path) for request in requests(profile) for path in request.args]
    named += [(undo.tool, path) for undo in undoings(profile) for path in undo.args]
    named += [(listing.tool, path) for listing in (*profile.directory, *profile.lookups) for path in listing.next]
    unknown = {(t, path) for t, path in named if t in schemas and not has(schemas[t], path.split("."), schemas[t])}
    return sorted(unknown - UNDECLARED)


def undoings(profile):
    return [undo for tool in profile.tools.values() for undo in tool.undo]


def requests(profile):
    """The calls that the guard and the skills make on a profile's word."""
    backs = [tool.read_back for tool in profile.tools.values() if tool.read_back]
    actions = [action for ways in profile.actions.values() for action in ways]
    return [*profile.directory, *profile.lookups, *profile.details, *backs, *actions]


def test_there_are_at_least_150_tools_and_the_manual_counts_them():
    counts = {name: len(load_twin(name).tools) for name in twin_names()}
    rows = re.findall(r"(?m)^\| \[`([\w-]+)`\].* (\d+) \|$", (ROOT / "docs" / "sandbox.md").read_text("utf-8"))
    assert sum(counts.values()) >= 150
    assert {name: int(count) for name, count in rows} == counts


@pytest.mark.parametrize("name", twin_names())
def test_a_twins_profile_knows_its_tools_and_makes_only_calls_that_it_takes(name):
    assert name in profile_names()
    profile, schemas = load_profile(name), {tool.name: tool.schema for tool in load_twin(name).tools.values()}
    assert {*schemas, *(undo.tool for undo in undoings(profile))} <= set(profile.tools)
    assert unknown_arguments(profile, schemas) == []
    for request in (*requests(profile), *(undo for undo in undoings(profile) if undo.tool in schemas)):
        assert set(schemas[request.tool].get("required", ())) <= {path.partition(".")[0] for path in request.args}


@pytest.mark.parametrize("name", twin_names())
def test_the_rest_of_a_profile_is_the_real_servers(name):
    if not (path := REAL / f"{name}.json").exists():
        pytest.skip(f"no tool list of the real {name} server beside the checkout")
    real, profile = json.loads(path.read_text(encoding="utf-8")), load_profile(name)
    schemas = {tool["name"]: tool["input_schema"] for tool in real["tools"]}
    assert set(profile.tools) <= {*schemas, *real.get("omitted_tools", ())}
    assert unknown_arguments(profile, schemas) == []
