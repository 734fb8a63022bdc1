import pytest

from stead.config.files import parse_yaml
from stead.connectors.connector import Tool
from stead.connectors.inferring import infer_profile, profile_yaml
from stead.connectors.profile import Profile
from stead.connectors.results import Result

TEXT = {"type": "string"}


def inferred(name, hints=None, required=(), **properties):
    tool = Tool(name, "", {"type": "object", "properties": properties, "required": list(required)}, hints or {})
    return infer_profile("App", [tool]).tool(name)


@pytest.mark.parametrize(
    ("name", "effect"),
    [
        ("listChannels", "read"),
        ("get_post", "read"),
        ("im.v1.chat.list", "read"),
        ("post_message", "send"),
        ("create_label", "change"),
        ("get_or_create_label", "change"),
        ("mark_read", "change"),
        ("write_file", "delete"),
        ("search_and_archive", "unknown"),
        ("resolve_comment", "unknown"),
        ("frobnicate", "unknown"),
        ("发送", "unknown"),
    ],
)
def test_a_name_gives_the_effect(name, effect):
    assert inferred(name).effect == effect


def test_arguments_can_make_a_read_a_write():
    assert inferred("query", required=["sql"], sql=TEXT).effect == "unknown"
    assert inferred("get_file", save_path=TEXT).effect == "change"
    mail = inferred("get_mail", mark_as_read={"type": "boolean"})
    assert (mail.effect_of({}), mail.effect_of({"mark_as_read": True})) == ("read", "change")


def test_hints_only_make_a_tool_stricter():
    assert inferred("frobnicate", {"readOnlyHint": True}).effect == "unknown"
    assert inferred("delete_note", {"readOnlyHint": True}).effect == "delete"
    assert inferred("get_note", {"readOnlyHint": False}).effect == "unknown"


def test_a_send_with_no_required_audience_asks():
    (target,) = inferred("send_message", text=TEXT, channel_id=TEXT).targets
    assert (target.arg, target.kinds, target.if_absent) == ("channel_id", ("group",), "ask")


def test_a_circular_or_broken_schema_does_no_harm():
    assert inferred("add_item", item={"$ref": "#"}, other=7, third={"type": [], "anyOf": 3}).effect == "change"


def test_the_yaml_reads_back_and_knows_a_failure():
    profile = infer_profile("App", [Tool("list_users", "", {})])
    assert parse_yaml(profile_yaml(profile), Profile, source="") == profile
    replies = ('{"ok": false}', "Error: no", '{"ok": true}', "No errors")
    assert [Result({}, text).status(profile) for text in replies] == ["failed", "failed", "done", "done"]
