"""The Lark twin beside the real server. Run `.ci/install-lark` first, and pytest with `-s` to see the agreement."""

import json

import anyio
import pytest
from mcp import Client

from stead.connectors.profile import load_profile
from stead.connectors.results import Result
from stead.sandbox.twins.lark import twin
from tests.support.lark import lark_office, to
from tests.support.lark_calls import calls
from tests.support.lark_server import WebApi, declared_fields, fits, leaves, listening, real_server

pytestmark = pytest.mark.server

# The real server pastes an id into the address unescaped, so these reach another call of the API, or none.
KNOWN_DIFFERENCES = [{"path": {"chat_id": ""}}, {"path": {"chat_id": "search"}}, {"path": {"message_id": "a/b"}}]


def real_replies(api, home, asked):
    async def run():
        with listening(api) as address:
            async with Client(real_server(address, home)) as client:
                for tool, arguments, *who in asked:
                    api.who = who[0] if who else "ana"
                    result = await client.call_tool(tool, arguments)
                    replies.append((result.content[0].text, result.is_error))

    replies = []
    anyio.run(run)
    return replies


def twin_replies(lark):
    return [lark.reply(tool, *who, **arguments) for tool, arguments, *who in calls(lark)]


def test_the_twin_answers_as_the_real_server_does_and_leaves_the_same_world(tmp_path):
    behind_real, lark = lark_office(), lark_office()
    real, asked = real_replies(WebApi(behind_real), tmp_path, calls(lark)), calls(lark)
    ours = [(reply.text, reply.is_error) for reply in twin_replies(lark)]
    different = [(call[1], a, b) for call, a, b in zip(asked, real, ours, strict=True) if a != b]
    failing = sum(is_error for _, is_error in real)
    print(
        f"\nLark: {len(asked) - len(different)} of {len(asked)} replies are the same, byte for byte ({failing} fail)."
    )
    assert [difference for difference in different if difference[0] not in KNOWN_DIFFERENCES] == []
    assert len(different) == len(KNOWN_DIFFERENCES)
    assert {call[0] for call, (_, is_error) in zip(asked, real, strict=True) if not is_error} == set(twin.tools)
    assert list(behind_real.world) == list(lark.world)


def test_every_field_of_a_reply_is_one_that_larks_sdk_declares_with_that_type():
    lark, seen, wrong = lark_office(), set(), set()
    for (tool, *_), reply in zip(calls(lark), twin_replies(lark), strict=True):
        if not reply.is_error and (declared := declared_fields(tool)):
            for path, value in leaves(json.loads(reply.text)):
                (seen if fits(value, declared.get(path, "")) else wrong).add((tool, path))
    print(f"\nLark: {len(seen - wrong)} of {len(seen | wrong)} fields of replies are as the SDK declares them.")
    assert ("im_v1_message_list", "items.sender.id") in seen
    assert not fits(3, declared_fields("im_v1_chat_get")["user_count"])
    assert sorted(wrong) == []


@pytest.mark.parametrize(("answer", "status"), [(None, "failed"), ((502, "<html>Bad Gateway</html>"), "unknown")])
def test_the_profile_tells_a_refusal_under_http_200_from_a_gateways_failure(tmp_path, answer, status):
    api = WebApi(lark_office())
    api.error_status = 200
    if answer:
        api._call = lambda *_: answer
    [(text, is_error)] = real_replies(api, tmp_path, [("im_v1_message_create", to("oc_0"))])
    assert is_error == bool(answer)
    assert Result({}, text, is_error).status(load_profile("lark")) == status
