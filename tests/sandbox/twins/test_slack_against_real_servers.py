"""The same calls go to a twin, and to the real server in front of a stand-in for Slack. Run with -s for the figures."""

import json

import pytest

from tests.support.chat_world import CHATS, office
from tests.support.slack_servers import real_server
from tests.support.slack_web_api import Slack

pytestmark = pytest.mark.server


def reference_calls(o):
    channels = [*(o[key] for key in CHATS), "C0NOPE", "#general", "general", o["boss"], o["wei"], o["left"], ""]
    for tool, cursor in (("slack_list_channels", "dGVhbTpDMDRZQ1E0RTBMNw=="), ("slack_get_users", "nope")):
        yield from ((tool, {"limit": limit}) for limit in (100, 2, "2", 2.5, 0, -1, 10**9))
        yield tool, {"cursor": cursor}
    for channel in channels:
        yield "slack_post_message", {"channel_id": channel, "text": 'Hi "all", 你好 <b>\nbye'}
        yield "slack_get_channel_history", {"channel_id": channel}
        yield "slack_get_thread_replies", {"channel_id": channel, "thread_ts": o["plan"]}
        yield "slack_add_reaction", {"channel_id": channel, "timestamp": o["plan"], "reaction": "eyes"}
    general = {"channel_id": o["general"]}
    for ts in (o["plan"], o["ask"], o["coffee"], o["merger"], "1.2", ""):
        yield "slack_reply_to_thread", general | {"thread_ts": ts, "text": "Agreed"}
        yield "slack_get_thread_replies", general | {"thread_ts": ts}
    for name in ("thumbsup", "+1", "tada", ":tada:", "no_such", ""):
        yield "slack_add_reaction", general | {"timestamp": o["plan"], "reaction": name}
    yield from (("slack_post_message", general | {"text": text}) for text in ("", " ", "x" * 40_001))
    yield from (("slack_get_channel_history", general | {"limit": limit}) for limit in (1, 3, 0, 999))
    yield from (("slack_get_user_profile", {"user_id": id}) for id in (o["wei"], o["left"], "U0NOPE", ""))
    yield from ((tool, {}) for tool in ("slack_post_message", "slack_reply_to_thread", "slack_add_reaction", "nope"))


def korotovsky_calls(o):
    general = {"channel_id": o["general"]}
    for tool in ("channels_list", "channels_me"):
        yield tool, {"channel_types": "public_channel,private_channel,im,mpim"}
        yield from ((tool, {"channel_types": "zz", "limit": limit}) for limit in (2, "2", "x", 0, -1))
        yield from ((tool, {"channel_types": "public_channel", "cursor": c}) for c in ("!!", "QzA0WUNRNEUwTDc="))
    for targets in ("name", "topic,zz", "purpose"):
        yield "channels_list", {"channel_types": "public_channel,im", "query": "E", "query_targets": targets}
    yield "channels_list", {"channel_types": "public_channel", "sort": "name"}
    for query in ("handle", "张", "@", "zzz", " ", "staff", "left", o["wei"], o["left"]):
        yield "users_search", {"query": query}
    for filters in searches(o):
        yield "conversations_search_messages", filters
    for limit in ("1", 1, "0", "-3", "x", "0d", "xw", "999m"):
        yield "conversations_history", general | {"limit": limit}
        yield "conversations_replies", general | {"limit": limit, "thread_ts": o["plan"]}
    for cursor in ("bmV4dF90czoxNzczMTExNjAwMDAwMDIy", "nope"):
        yield "conversations_history", general | {"cursor": cursor}
    for file in (*(f"F{o[key].replace('.', '')}0" for key in ("mock", "notice")), "F0NOPE", ""):
        yield "attachment_get_data", {"file_id": file}
    for channel in [*(o[key] for key in CHATS), "#nope", "#lunch", "@wei_handle", "general", o["boss"], ""]:
        yield (
            "conversations_add_message",
            {"channel_id": channel, "text": 'Hi "all", 你好', "content_type": "text/plain"},
        )
        yield "conversations_history", {"channel_id": channel}
        yield "reactions_add", {"channel_id": channel, "timestamp": o["plan"], "emoji": ":eyes:"}
    section = json.dumps([{"type": "section", "text": {"type": "mrkdwn", "text": "From a block"}}])
    for more in ({"thread_ts": o["plan"]}, {"thread_ts": "1"}, {"thread_ts": "1.2"}, {"content_type": "z"}):
        yield "conversations_add_message", general | {"text": "Agreed"} | more
    for more in ({}, {"blocks": "["}, {"blocks": section}, {"text": "Hi **you**"}):
        yield "conversations_add_message", general | more
    yield "conversations_history", general | {"limit": "1"}
    yield "conversations_replies", general | {"thread_ts": o["plan"]}
    for emoji in ("eyes", "eyes", "rocket", "no_such", ""):
        yield "reactions_remove", general | {"timestamp": o["plan"], "emoji": emoji}
    for key in ("design", "general", "secret", "old", "ana+wei", "lunch"):
        for tool in ("conversations_join", "conversations_leave", "conversations_leave"):
            yield tool, {"channel_id": o[key]}
    yield from ((tool, {}) for tool in ("conversations_join", "conversations_replies", "reactions_add", "nope"))


def searches(o):
    yield from ({"search_query": query} for query in ("launch", "LAUNCH plan", "today", "周五", "zzz", "", "in:#lunch"))
    for cursor in ("", "cGFnZToy", "!!", "YWJj"):
        yield {"search_query": "launch", "limit": 2, "cursor": cursor}
    yield from ({"filter_in_channel": name} for name in ("#general", o["design"], o["secret"], "nope", "Cnope"))
    for name in ("filter_users_from", "filter_users_with", "filter_in_im_or_mpim"):
        yield from ({name: user} for user in ("@wei_handle", o["boss"], "nope"))
    for name in ("filter_date_on", "filter_date_during", "filter_date_after", "filter_date_before"):
        yield from ({name: day} for day in ("2026-03-09", "March 6, 2026", "x"))
        yield {"filter_date_after": "2026-04-01", name: "2026-03-01"}
    yield {"filter_threads_only": True}


def comparable(reply):
    """JSON is compared as a value, people in any order (the server's is random), and the rest byte for byte."""
    if reply.text.startswith("UserID,"):
        return reply.is_error, sorted(reply.text.splitlines())
    return reply.is_error, json.loads(reply.text) if reply.text.startswith("{") else reply.text


def known_difference(twin, real):
    return (
        # It refreshes its channel cache on a miss, and says so when it did that too recently.
        real.text == f"{twin.text} (cache refresh was rate-limited, try again later)"
        # It turns Markdown into Slack's own marks, where the twin stores what was sent.
        or real.text == twin.text.replace("**you**", "*you*")
    )


@pytest.mark.parametrize(("name", "calls"), [("slack", reference_calls), ("slack-korotovsky", korotovsky_calls)])
def test_the_twin_answers_as_the_real_server_does(name, calls, tmp_path):
    o = office(name, "slack")
    with real_server(name, Slack(o.world.fork(), o["ana"], user_token=name != "slack"), tmp_path) as real:
        answers = [(tool, args, o.reply(tool, **args), real(tool, args)) for tool, args in calls(o)]
    different = [answer for answer in answers if comparable(answer[2]) != comparable(answer[3])]
    failing = sum(real.is_error or '"error":' in real.text for *_, real in answers)
    print(f"\n{name}: {len(answers) - len(different)} of {len(answers)} answers agree; {failing} calls are failures")
    unexplained = [answer for answer in different if not known_difference(*answer[2:])]
    assert not unexplained, "\n\n".join("\n".join(str(part)[:700] for part in answer) for answer in unexplained)
