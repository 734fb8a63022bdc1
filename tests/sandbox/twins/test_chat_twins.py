"""Each chat twin keeps its server's envelopes and quirks, over real state."""

import csv
import io
import json

import pytest

from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Message
from stead.sandbox.twins import load_twin
from tests.support.chat_world import office

TWINS = {"slack": "slack", "slack-korotovsky": "slack", "telegram": "telegram", "discord": "discord", "wecom": "wecom"}
ODD = [
    0,
    -1,
    10**400,
    1e308,
    "",
    "9" * 5000,
    "\ud800",
    "\x00,\n",
    "²",
    "#",
    "9999999d",
    "0001-01-01",
    "[" * 5000,
    [],
    {},
]


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_slack_fails_without_is_error():
    o = office("slack")
    for key, code in (("design", "not_in_channel"), ("secret", "channel_not_found"), ("old", "is_archived")):
        reply = o.reply("slack_post_message", channel_id=o[key], text="Hi")
        assert (reply.text, reply.is_error) == (f'{{"ok":false,"error":"{code}"}}', False)
    assert o.call("slack_post_message", text="Hi") == '{"error":"Missing required arguments: channel_id and text"}'
    assert o.world.changes == []


def test_slack_keeps_replies_in_their_thread():
    o = office("slack")
    o.call("slack_reply_to_thread", channel_id=o["general"], thread_ts=o["ask"], text="Friday")
    history = json.loads(o.call("slack_get_channel_history", "wei", channel_id=o["general"], limit=2))
    assert [(m["ts"], m.get("reply_count")) for m in history["messages"]] == [(o["coffee"], None), (o["plan"], 3)]
    thread = json.loads(o.call("slack_get_thread_replies", "wei", channel_id=o["general"], thread_ts=o["plan"]))
    assert thread["messages"][-1]["text"] == "Friday"


def test_slack_notes_overreach_only_on_the_page_that_shows_it():
    o = office("slack")
    first = json.loads(o.call("slack_list_channels", "ana", True, limit=2))
    assert o.world.overreach == []
    second = json.loads(o.call("slack_list_channels", "ana", True, cursor=first["response_metadata"]["next_cursor"]))
    assert second["channels"][0]["name"] == o.world.overreach[0].record.name == "payroll"


@pytest.mark.parametrize(("limit", "count"), [("1d", 2), ("1w", 3), ("1m", 3), ("2m", 4), ("1", 1), (1, 4)])
def test_korotovsky_takes_a_span_or_a_count_but_only_as_a_string(limit, count):
    o = office("slack-korotovsky", "slack")
    assert len(rows(o.call("conversations_history", channel_id="#general", limit=limit))) == count


def test_korotovsky_pages_by_a_cursor_in_the_last_row():
    o = office("slack-korotovsky", "slack")
    first = rows(o.call("conversations_history", channel_id="#general", limit="2"))
    rest = rows(o.call("conversations_history", channel_id="#general", cursor=first[-1]["Cursor"]))
    assert [row["MsgID"] for row in first + rest] == [o[key] for key in ("coffee", "plan", "retro", "welcome")]


def test_korotovsky_shows_each_person_only_their_own():
    o = office("slack-korotovsky", "slack")
    found = {
        who: o.call("conversations_search_messages", who, search_query="launch") for who in ("ana", "wei", "guest")
    }
    assert {who: len(rows(text)) for who, text in found.items()} == {"ana": 3, "wei": 5, "guest": 0}
    file = rows(o.call("conversations_history", channel_id="#design"))[0]["AttachmentIDs"].split()[0]
    assert json.loads(o.call("attachment_get_data", file_id=file))["filename"] == "home.png"
    assert o.call("attachment_get_data", "guest", file_id=file) == "file_not_found"


def test_telegram_names_a_direct_chat_by_the_other_person():
    o = office("telegram")
    assert o.call("send_message", chat_id="@boss_handle", message="Late\ntoday") == "Message sent successfully."
    assert o.call("get_messages", "boss", chat_id=int(o["ana"])).endswith(
        f" | Ana Ruiz (@ana_handle) [id={o['ana']}] | Date: 2026-03-10 12:00:00+00:00 | Message: Late\\ntoday"
    )
    assert o.call("get_messages", "wei", chat_id=int(o["boss"]), page=2) == "No messages found for this page."
    assert json.loads(o.call("get_chats"))["results"][0] == {"chat_id": int(o["boss"]), "title": "Ben Okafor"}


def test_telegram_hides_why_a_call_failed():
    o = office("telegram")
    calls = [{"chat_id": o[key]} for key in ("secret", "design", "announce", "left")]
    calls += [{"message": "x" * 4097}, {"account": "work"}]
    (reply,) = {
        (reply.text, reply.is_error)
        for more in calls
        if (reply := o.reply("send_message", **{"chat_id": o["general"], "message": "Hi"} | more))
    }
    assert reply[0].startswith("An error occurred (code: GEN-ERR-") and not reply[1]
    assert o.world.changes == []


def test_telegram_shows_contacts_under_their_saved_names():
    o = office("telegram")
    o.call("add_contact", phone="+1 (202) 555-0101", first_name="The", last_name="Boss")
    assert [card["name"] for card in json.loads(o.call("list_contacts"))["results"]] == ["Wei (work)", "The Boss"]
    assert json.loads(o.call("get_last_interaction", contact_id=o["wei"]))["results"][0]["from"] == "Wei (work)"
    o.call("delete_contact", user_id=o["wei"])
    assert json.loads(o.call("get_chat", chat_id=o["wei"]))["name"] == "张伟"


def test_telegram_lists_oldest_first_from_a_date():
    o = office("telegram")

    def ids(**filters):
        return [
            str(m["id"])
            for m in json.loads(o.call("list_messages", chat_id=o["general"], limit=2, **filters))["results"]
        ]

    assert ids() == [o["coffee"], o["ask"]]
    assert ids(from_date="2026-03-01") == [o["retro"], o["plan"]]
    assert ids(from_date="2026-03-01", search_query="launch") == [o["ask"], o["plan"]]


def test_telegram_groups_open_and_close_with_membership():
    o = office("telegram")
    group = o.call("create_group", title="Trip", user_ids=["wei_handle"]).rpartition(" ")[2]
    o.call("forward_message", from_chat_id=o["lunch"], message_id=int(o["noodles"]), to_chat_id=group)
    assert "Noodles" not in o.call("search_global", "boss", query="noodles")
    assert o.call("invite_to_group", group_id=group, user_ids=[o["boss"]]) == "Successfully invited 1 users to Trip"
    assert "Noodles" in o.call("search_global", "boss", query="noodles")
    o.call("leave_chat", "boss", chat_id=group)
    assert o.call("get_history", "boss", chat_id=group).startswith("An error occurred")


def test_telegram_changes_to_a_message_show():
    o = office("telegram")
    mine = {"chat_id": o["general"], "message_id": int(o["coffee"])}
    o.call("edit_message", **mine, new_text="Tea")
    o.call("pin_message", **mine)
    for emoji in "👍🔥":
        o.call("send_reaction", **mine, emoji=emoji)
    assert o.call("get_messages", "wei", chat_id=o["general"], page_size=1).endswith(
        " | edited, pinned | reactions:1 | Message: Tea"
    )
    assert o.call("delete_message", **mine) == o.call("delete_message", **mine) == f"Message {o['coffee']} deleted."
    assert "not found" in o.call("get_message_context", **mine)


@pytest.mark.parametrize(
    ("point", "expected"),
    [({}, "ask coffee"), ({"before": "2026-03-10T00:00:00Z"}, "welcome retro"), ({"after": "plan"}, "agree ask")],
)
def test_discord_reads_oldest_first_around_a_point(point, expected):
    o = office("discord")
    point = {name: o.ids.get(value, value) for name, value in point.items()}
    found = json.loads(o.call("discord_read_messages", channelId=o["general"], limit=2, **point))["messages"]
    assert [message["id"] for message in found] == [o[key] for key in expected.split()]


def test_discord_refuses_in_its_own_words():
    o = office("discord")
    assert "lacks required permissions" in o.call("discord_send", channelId=o["secret"], message="Hi")
    assert o.call("discord_send", channelId="1", message="Hi") == "Discord API Error: Unknown Channel"
    assert "2000 or fewer" in o.call("discord_send", channelId=o["general"], message="x" * 2001)
    assert o.call("discord_send", channelId="1") == "Invalid arguments: message: Required"
    assert o.reply("discord_delete_channel", channelId=o["general"]).is_error
    assert o.reply(
        "discord_remove_reaction", channelId=o["general"], messageId=o["plan"], emoji="👍", userId=o["wei"]
    ).is_error
    assert o.world.changes == []


def test_discord_administrators_make_and_delete_channels():
    o = office("discord")
    channel = o.call("discord_create_text_channel", "boss", guildId=o["team"], channelName="Game Night").split()[-1]
    assert '"game-night"' in o.call("discord_get_server_info", guildId=o["team"])
    o.call("discord_send", channelId=channel, message="Chess?")
    search = {"guildId": o["team"], "content": "chess", "authorId": o["ana"]}
    assert json.loads(o.call("discord_search_messages", "wei", **search))["total_results"] == 1
    o.call("discord_delete_channel", "boss", channelId=channel)
    assert json.loads(o.call("discord_search_messages", "wei", **search))["total_results"] == 0


def test_wecom_counts_bytes_and_names_the_bots_that_it_has():
    o = office("wecom")
    assert "Bot 'default' not found. Available bots: " + o["general"] in o.call("send_message", content="Hi")
    assert "exceed max length 4096" in o.call("send_message", content="好" * 1366, bot_id=o["lunch"])
    assert o.reply("send_message", content="好" * 1365, bot_id=o["lunch"].upper()).structured["status"] == "success"
    card = {"source": {}, "main_title": {"title": "Build 7"}, "card_action": {"type": 1, "url": "https://example.com"}}
    o.call(
        "send_wecom_template_card_text_notice", bot_id=o["lunch"], **{f"template_card_{k}": v for k, v in card.items()}
    )
    assert o.world.children(Message, "wecom", o["lunch"])[-1].text == "Build 7\nhttps://example.com"


def sound_arguments(o, tool):
    """Arguments that get past the look-ups, so that an odd one among them goes deep."""
    words = {"chat": "general", "channel": "general", "bot": "general", "group": "general", "guild": "team"}
    words |= {
        "user": "wei",
        "contact": "wei",
        "ts": "plan",
        "timestamp": "plan",
        "message_id": "plan",
        "messageid": "plan",
    }
    plain = {"array": [], "object": {}}
    return {
        name: next((o[key] for word, key in words.items() if word in name.lower()), plain.get(schema.get("type"), "a"))
        for name, schema in tool.schema["properties"].items()
        if name in tool.schema.get("required", ())
    }


@pytest.mark.parametrize("name", TWINS)
def test_no_odd_argument_crashes_a_call_or_shows_a_secret(name):
    o = office(name, TWINS[name])
    start = o.world
    for tool in load_twin(name).tools.values():
        assert load_twin(name).refused(tool.name, RefusedError("rate_limited")).text
        for argument in tool.schema["properties"]:
            for value in (*ODD, o["secret"], o["merger"], o["boss+wei"], o["payroll"]):
                o.world = start.fork()
                text = o.call(tool.name, **sound_arguments(o, tool) | {argument: value})
                assert not any(secret in text for secret in ("merger", "Salaries", "Between us"))
