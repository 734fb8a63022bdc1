"""Each provider's client against a stand-in on loopback."""

import pytest

from stead.config.errors import SteadError
from stead.config.settings import Settings
from stead.connectors.tool_names import offered_name
from stead.models.chat import ToolOffer, ToolTurn, UserTurn
from stead.models.hosted import HostedModel
from tests.support.postgres import free_port
from tests.support.scripted import Script, endpoint

pytestmark = pytest.mark.anyio

HELLO = "Be brief.", [UserTurn("Hello")]
NESTED = {"type": "object", "properties": {"to": {"$ref": "#/$defs/To"}}, "$defs": {"To": {"type": "string"}}}
TOOLS = [ToolOffer("a__send", "Sends.", NESTED), ToolOffer("a__list", "Lists.", {"type": "object"})]


def at(address, **more):
    return HostedModel.of(Settings(model="qwen3:8b", base_url=address, **more))


async def test_a_compatible_address_gets_plain_schemas_and_not_another_providers_key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "meant-for-openai")
    with endpoint(script := Script([("a__send", {"to": "张伟"}), ("a__list", '{"broken')], "Done.")) as address:
        model = at(address)
        turn = await model.request(*HELLO, TOOLS)
        results = [ToolTurn(call, "ok") for call in turn.calls]
        assert (await model.request(HELLO[0], [*HELLO[1], turn, *results], TOOLS)).text == "Done."
    first, second = script.requests
    assert ([call.arguments for call in turn.calls], turn.input_tokens) == ([{"to": "张伟"}, '{"broken'], 100)
    assert (first["path"], first["model"], "meant-for-openai" in str(first)) == (
        "/v1/chat/completions",
        "qwen3:8b",
        False,
    )
    assert [tool["function"]["parameters"]["properties"] for tool in first["tools"]] == [{"to": {"type": "string"}}, {}]
    assert [message["role"] for message in second["messages"]] == ["system", "user", "assistant", "tool", "tool"]


def test_a_name_that_providers_would_reject_is_adapted_and_stays_unique():
    names = [offered_name("lark", tool) for tool in ("im.v1.list", "im_v1.list", "x" * 70, "x" * 71, "plain-name")]
    assert (len(set(names)), names[-1]) == (5, "lark__plain-name")
    assert all(len(name) <= 64 and "." not in name for name in names)


def anthropic_reply(turn):
    thinking = {"type": "thinking", "thinking": "Hm.", "signature": "signed"}
    call = {"type": "tool_use", "id": "t1", "name": "a__list", "input": {}}
    usage = {"input_tokens": 7, "output_tokens": 3}
    message = {"id": "m1", "type": "message", "role": "assistant", "model": "m", "stop_reason": "tool_use"}
    return message | {"content": [thinking, call], "usage": usage}


async def test_anthropic_gets_its_signed_reasoning_back(monkeypatch):
    with endpoint(script := Script("any"), anthropic_reply) as address:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", address.removesuffix("/v1"))
        model = HostedModel.of(Settings(model="anthropic:some-model", api_key="my-own-key"))
        turn = await model.request(*HELLO, TOOLS)
        stored = turn.model_validate_json(turn.model_dump_json())
        await model.request(HELLO[0], [*HELLO[1], stored, ToolTurn(turn.calls[0], "ok")], TOOLS)
    assert "my-own-key" in str(script.requests[0]["headers"])
    assert script.requests[1]["messages"][1]["content"][0]["signature"] == "signed"


def openai_reply(turn):
    call = {"type": "function_call", "id": "f1", "call_id": "c1", "name": "a__list", "arguments": "{}"}
    return {"id": "r1", "object": "response", "created_at": 1, "model": "m", "status": "completed", "output": [call]}


async def test_openai_is_called_with_the_users_key(monkeypatch):
    with endpoint(script := Script("any"), openai_reply) as address:
        monkeypatch.setenv("OPENAI_BASE_URL", address)
        turn = await HostedModel.of(Settings(model="openai:some-model", api_key="my-own-key")).request(*HELLO, TOOLS)
    assert (turn.calls[0].name, "Bearer my-own-key" in script.requests[0]["headers"].values()) == ("a__list", True)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("anthropic:claude", "needs a key. Set ANTHROPIC_API_KEY"),
        ("gpt-5", "provider:name"),
        ("nope:x", "cannot be used"),
    ],
)
def test_a_model_that_is_not_set_up_says_what_to_do(monkeypatch, name, message):
    for variable in ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_BASE_URL"):
        monkeypatch.delenv(variable, raising=False)
    with pytest.raises(SteadError, match=message):
        HostedModel.of(Settings(model=name))


@pytest.mark.parametrize(("status", "message"), [(429, "rate-limited"), (401, "refused the key"), (500, "failed")])
async def test_a_providers_refusal_is_put_in_plain_words(status, message):
    with endpoint(Script(status)) as address, pytest.raises(SteadError, match=message):
        await at(address).request(*HELLO, [])


async def test_a_passing_rate_limit_is_waited_out():
    with endpoint(Script(429, "Hello.")) as address:
        assert (await at(address).request(*HELLO, [])).text == "Hello."


async def test_an_unreachable_address_is_named_as_such():
    with pytest.raises(SteadError, match="cannot be reached"):
        await at(f"http://127.0.0.1:{free_port()}/v1").request(*HELLO, [])
