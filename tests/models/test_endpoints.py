"""The ways in which real endpoints differ and fail, each played by a stand-in on loopback."""

from datetime import date

import pytest

from stead.config.errors import SteadError
from stead.config.settings import Settings
from stead.models.budgets.budget import Budget, Spender
from stead.models.budgets.ledger import Ledger, errand_scope
from stead.models.budgets.metered import metered
from stead.models.budgets.prices import Tariff
from stead.models.chat import ToolOffer, ToolTurn, UnbilledError, UserTurn
from stead.models.hosted import HostedModel
from stead.models.streaming import passing_text_to
from stead.store.database import Database, Store
from tests.support.scripted import Refusal, Script, completion, endpoint

pytestmark = pytest.mark.anyio

HELLO = "Be brief.", [UserTurn("Hello")], [ToolOffer("a__list", "Lists.", {"type": "object"})]
LIST = "a__list", {}


class Picky(Script):
    """Refuses each request to which `objection` gives a reason."""

    def __init__(self, objection, status=400):
        super().__init__("Hello.")
        self.objection, self.status = objection, status

    def play(self, request):
        turn = super().play(request)
        return Refusal(self.status, said) if (said := self.objection(request)) else turn


@pytest.fixture
def store():
    return Store(Database.in_memory(), "user")


@pytest.fixture
def at(store):
    def at(address, model="qwen3:8b"):
        settings = Settings(model=model, base_url=address, api_key="my-own-key")
        budget = Budget(Ledger(store), Tariff.of(settings), lambda: date(2026, 5, 13))
        return metered(HostedModel.of(settings), budget, Spender("e1"))

    return at


def spent(store):
    return Ledger(store).totals([errand_scope("e1")])[errand_scope("e1")]


def changed(finish_reason=None, **message):
    def answer(turn):
        whole = completion(turn)
        [choice] = whole["choices"]
        choice["message"] |= message
        choice["finish_reason"] = finish_reason or choice["finish_reason"]
        return whole

    return answer


def results_of(turn):
    return [turn, *(ToolTurn(call, "ok") for call in turn.calls)]


@pytest.mark.parametrize(
    "said",
    [
        "Invalid max_tokens value, the valid range of max_tokens is [1, 3000]",
        "This model's maximum context length is 4096 tokens. However, you requested 9288 tokens "
        "(1096 in the messages, 8192 in the completion).",
    ],
    ids=["a lower maximum", "a small context"],
)
async def test_a_cap_that_the_model_refuses_is_halved_until_it_fits(at, said):
    with endpoint(script := Picky(lambda request: request["max_tokens"] > 3_000 and said)) as address:
        assert (await at(address).request(*HELLO)).text == "Hello."
    assert [request["max_tokens"] for request in script.requests] == [8_192, 4_096, 2_048]


@pytest.mark.parametrize(("said", "tries"), [("No max_tokens will do, stream or not.", 6), ("Bad upstream.", 1)])
async def test_the_tries_end_and_cost_nothing(at, store, said, tries):
    with endpoint(script := Picky(lambda request: said)) as address, pytest.raises(UnbilledError, match=said):
        await at(address).request(*HELLO)
    assert (len(script.requests), spent(store).model_calls) == (tries, 0)


async def test_a_proxy_for_openai_gets_the_cap_under_its_new_name_from_then_on(at):
    said = "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."
    with endpoint(script := Picky(lambda request: "max_tokens" in request and said)) as address:
        model = at(address)
        assert [(await model.request(*HELLO)).text for _ in range(2)] == ["Hello."] * 2
    assert [request.get("max_completion_tokens") for request in script.requests] == [None, 8_192, 8_192]


@pytest.mark.parametrize(
    ("refused", "status", "said"),
    [
        (True, 500, "Cannot use tools with stream"),
        (True, 422, "Extra inputs are not permitted: stream_options"),
        (False, 400, "parameter.enable_thinking must be set to false for non-streaming calls"),
    ],
)
async def test_an_endpoint_that_cannot_stream_or_can_only_stream_is_asked_its_way(at, refused, status, said):
    script = Picky(lambda request: bool(request.get("stream")) == refused and said, status)
    with endpoint(script) as address, passing_text_to((lambda text: None) if refused else None):
        model = at(address)
        assert (await model.request(*HELLO)).text == "Hello."
        script.requests.clear()
        assert ((await model.request(*HELLO)).text, len(script.requests)) == ("Hello.", 1)


async def test_an_endpoint_that_ignores_the_wish_for_a_stream_is_asked_plainly(at):
    with endpoint(Script("Hello."), changed()) as address, passing_text_to(lambda text: None):
        assert (await at(address).request(*HELLO)).text == "Hello."


@pytest.mark.parametrize(
    ("turn", "answer", "message"),
    [
        ("The first half of", changed("length"), "cut off.*STEAD_MAX_OUTPUT_TOKENS"),
        (LIST, changed("length"), "cut off"),
        ("Part of", changed("content_filter"), "filter"),
        ("", changed(refusal="I cannot help with that."), "declined.*I cannot help with that"),
        ("", lambda turn: completion(turn) | {"choices": []}, "empty answer"),
    ],
)
async def test_what_is_not_a_whole_answer_is_paid_for_and_not_used(at, store, turn, answer, message):
    with endpoint(Script(turn), answer) as address, pytest.raises(SteadError, match=message):
        await at(address).request(*HELLO)
    assert spent(store).model_calls == 1


async def test_an_answer_without_usage_is_used_and_counted(at, store):
    with endpoint(Script("Hello."), lambda turn: completion(turn) | {"usage": None}) as address:
        assert (await at(address).request(*HELLO)).text == "Hello."
    assert spent(store).input_tokens > 0


@pytest.mark.parametrize("id", ["call_0", "", None])
@pytest.mark.parametrize("reasoning", [{}, {"reasoning_content": "Hm."}], ids=["plain", "reasoning"])
async def test_calls_go_back_with_ids_of_their_own_and_with_their_reasoning(at, id, reasoning):
    call = {"id": id, "type": "function", "function": {"name": "a__list", "arguments": "{}"}}
    system, messages, tools = HELLO
    with endpoint(script := Script(LIST), changed(tool_calls=[call, call], **reasoning)) as address:
        model = at(address)
        for _ in range(3):
            turn = await model.request(system, messages, tools)
            messages = [*messages, *results_of(turn.model_validate_json(turn.model_dump_json()))]
    sent = script.requests[-1]["messages"]
    turns = [message for message in sent if message["role"] == "assistant"]
    ids = [call["id"] for turn in turns for call in turn["tool_calls"]]
    assert (len(set(filter(None, ids))), [m["tool_call_id"] for m in sent if m["role"] == "tool"]) == (4, ids)
    assert [turn.get("reasoning_content") for turn in turns] == [reasoning.get("reasoning_content")] * 2


async def test_anthropic_is_asked_to_cache_and_what_it_keeps_is_priced(at, store, monkeypatch):
    def answer(turn):
        usage = {"input_tokens": 0, "cache_creation_input_tokens": 2_000, "output_tokens": 0}
        message = {"id": "m1", "type": "message", "role": "assistant", "model": "m", "stop_reason": "end_turn"}
        return message | {"content": [{"type": "text", "text": turn}], "usage": usage}

    name = "anthropic:claude-sonnet-5-5"
    with endpoint(script := Script("Hello."), answer) as address:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", address.removesuffix("/v1"))
        await at(None, name).request(*HELLO)
    [request] = script.requests
    assert ["cache_control" in str(request[part]) for part in ("tools", "system")] == [True, True]
    assert "cache_control" in request or "cache_control" in str(request["messages"])
    assert spent(store).nanodollars == 1.25 * Tariff(name).request(2_000, 0).nanodollars


async def test_a_compatible_address_gets_no_marks_for_a_cache(at):
    with endpoint(script := Script("Hello.")) as address:
        await at(address).request(*HELLO)
    assert "cache" not in str(script.requests[0])


async def test_a_model_that_takes_tools_only_through_responses_is_asked_there(at):
    call = {"type": "function_call", "id": "f1", "call_id": "c1", "name": "a__list", "arguments": "{}"}
    reply = {"id": "r1", "object": "response", "created_at": 1, "model": "m", "status": "completed", "output": [call]}
    with endpoint(script := Script("any"), lambda turn: reply) as address:
        turn = await at(address, "gpt-5.6").request(*HELLO)
    assert (turn.calls[0].name, script.requests[0]["path"]) == ("a__list", "/v1/responses")
