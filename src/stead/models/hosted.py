"""Models behind an API, through pydantic-ai: OpenAI, Anthropic, and any OpenAI-compatible address."""

import json
import os
import secrets
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

# It reads these on import, and would otherwise call the network and print to the terminal.
os.environ.update(PYDANTIC_AI_NO_VERSION_CHECK="1", PYDANTIC_AI_NO_BANNER="1")

import anyio
from pydantic import TypeAdapter
from pydantic_ai import exceptions as errors
from pydantic_ai import messages as wire
from pydantic_ai.direct import model_request, model_request_stream
from pydantic_ai.models import Model, ModelRequestParameters, infer_model
from pydantic_ai.profiles import InlineDefsJsonSchemaTransformer
from pydantic_ai.providers import Provider, infer_provider_class
from pydantic_ai.tools import ToolDefinition

from stead.config.errors import SteadError
from stead.config.json_text import parse_json
from stead.config.settings import Settings
from stead.models.chat import Message, ModelTurn, ToolCall, ToolOffer, ToolTurn, UnbilledError, UserTurn, output_cap
from stead.models.manner import Manner
from stead.models.streaming import listener

_RESPONSE = TypeAdapter(wire.ModelResponse)
_TROUBLES: tuple[tuple[type[Exception], str], ...] = (
    (errors.ModelAuthenticationError, "refused the key; check STEAD_API_KEY or the provider's own variable"),
    (errors.ModelQuotaExceededError, "says that the account's quota is used up"),
    (errors.ModelRateLimitError, "is rate-limited; wait a little"),
    (errors.ModelConnectionError, "cannot be reached"),
    (errors.ModelNotFoundError, "was not found at that provider"),
    (errors.ModelContextWindowExceededError, "has no room for so long a conversation"),
    (errors.ModelEmptyResponseError, "gave an empty answer"),
)
_FAULTS: dict[str | None, str] = {
    "length": "was cut off, so its answer was not used. Raise STEAD_MAX_OUTPUT_TOKENS, or the model's context length",
    "content_filter": "declined to answer, or its provider's filter held the answer back",
    "error": "broke off its answer",
}


class HostedModel:
    def __init__(self, model: Model, timeout: float, secret: str = "") -> None:
        self._model, self._timeout, self._secret = model, timeout, secret
        self._manner = Manner(streams=False, cap=None)
        """That of the last request that was answered."""

    @classmethod
    def of(cls, settings: Settings) -> "HostedModel":
        key = settings.api_key.get_secret_value() if settings.api_key else ""
        try:
            return cls(_model(settings.model, settings.base_url, key), settings.model_timeout, key)
        except (errors.UserError, ValueError, ImportError, TypeError) as error:
            raise SteadError(_cannot_use(settings.model, str(error))) from error

    async def request(self, system: str, messages: Sequence[Message], tools: Sequence[ToolOffer]) -> ModelTurn:
        history = [wire.ModelRequest([wire.SystemPromptPart(system)]), *map(_to_wire, messages)]
        parameters = ModelRequestParameters(function_tools=list(map(definition_of, tools)))
        try:
            with anyio.fail_after(self._timeout):
                response = await self._answer(_joined(history), parameters)
        except Exception as error:
            raise (UnbilledError if _is_unbilled(error) else SteadError)(self._trouble(error)) from error
        _tell_calls_apart(response, {c.id for m in messages if isinstance(m, ModelTurn) for c in m.calls})
        return _from_wire(response, self._fault(response))

    async def _answer(self, history: list[wire.ModelMessage], parameters: ModelRequestParameters) -> wire.ModelResponse:
        manner = self._manner.next(listener() is not None, output_cap())
        while True:
            # Anthropic caches only what is marked. Where a provider needs no marks, none are sent.
            settings = {"timeout": self._timeout, "cache": True} | manner.settings
            options = {"model_request_parameters": parameters, "model_settings": settings, "instrument": False}
            try:
                response = await _respond(self._model, history, options, manner.streams)
            except errors.ModelAPIError as error:
                if (other := manner.after(error)) is None:
                    raise
                manner = other
            else:
                self._manner = manner
                return response

    def _fault(self, response: wire.ModelResponse) -> str:
        if (what := _FAULTS.get(response.finish_reason)) is None:
            return ""
        said = str((response.provider_details or {}).get("refusal") or "")[:300]
        return f"The model {self._model.model_name} {what}{said and f' ({said})'}."

    def _trouble(self, error: Exception) -> str:
        name = f"The model {self._model.model_name}"
        if isinstance(error, TimeoutError):
            return f"{name} gave no answer in {self._timeout:g} s."
        what = next((words for kind, words in _TROUBLES if isinstance(error, kind)), "failed")
        said = str(error).replace(self._secret, "…") if self._secret else str(error)
        return f"{name} {what} ({said[:300]})."


def _is_unbilled(error: Exception) -> bool:
    if isinstance(error, errors.ModelConnectionError):
        return error.phase in ("pool", "connect")
    if isinstance(error, errors.ModelHTTPError) and not error.in_stream:
        return error.status_code < 500 or isinstance(error, errors.ModelUnavailableError)
    return False


async def _respond(
    model: Model, history: list[wire.ModelMessage], options: dict[str, Any], streams: bool
) -> wire.ModelResponse:
    if not streams:
        return await model_request(model, history, **options)
    async with model_request_stream(model, history, **options) as stream:
        async for _ in stream:
            if told := listener():
                told(stream.get().text or "")
        return stream.get()


def _model(name: str, base_url: str | None, key: str) -> Model:
    if base_url:
        from stead.models.compatible import compatible_model  # It imports OpenAI's SDK.

        return compatible_model(name, base_url, key)
    if ":" not in name:
        raise ValueError("write it as openai:NAME, anthropic:NAME or another provider:name, or set STEAD_BASE_URL")

    def provider(provider_name: str) -> Provider[Any]:
        kind: Any = infer_provider_class(provider_name)
        made: Provider[Any] = kind(api_key=key) if key else kind()
        return made

    return infer_model(name, provider)


def _cannot_use(name: str, why: str) -> str:
    variable = next((word for word in why.split("`") if word.endswith("_API_KEY")), None)
    if variable:
        return (
            f"The model {name} needs a key. Set {variable}, or STEAD_API_KEY beside STEAD_MODEL, or use --model local."
        )
    return f"The model {name} cannot be used: {why.rstrip('.')}."


def definition_of(tool: ToolOffer) -> ToolDefinition:
    schema = _inlined(json.dumps(dict(tool.schema)))
    return ToolDefinition(name=tool.name, description=tool.description, parameters_json_schema=schema, strict=False)


@lru_cache(maxsize=1024)
def _inlined(spelt: str) -> dict[str, Any]:
    """Some providers reject `$ref`, and an object that lists no properties."""
    try:
        schema = InlineDefsJsonSchemaTransformer(json.loads(spelt)).walk()
    except (errors.UserError, RecursionError):
        schema = {}
    return {"type": "object", "properties": {}} | schema


def _to_wire(message: Message) -> wire.ModelMessage:
    if isinstance(message, UserTurn):
        return wire.ModelRequest([wire.UserPromptPart(message.text)])
    if isinstance(message, ToolTurn):
        return wire.ModelRequest([wire.ToolReturnPart(message.call.name, message.text, message.call.id)])
    if message.native:
        return _RESPONSE.validate_python(message.native)
    calls = [
        wire.ToolCallPart(c.name, c.arguments if isinstance(c.arguments, dict) else {}, c.id) for c in message.calls
    ]
    return wire.ModelResponse([wire.TextPart(message.text or "…")] * bool(message.text or not calls) + calls)


def _joined(history: list[wire.ModelMessage]) -> list[wire.ModelMessage]:
    """The results of one turn's calls have to come in one message."""
    joined: list[wire.ModelMessage] = []
    for message in history:
        last = joined[-1] if joined else None
        if isinstance(last, wire.ModelRequest) and isinstance(message, wire.ModelRequest):
            joined[-1] = wire.ModelRequest([*last.parts, *message.parts])
        else:
            joined.append(message)
    return joined


def _tell_calls_apart(response: wire.ModelResponse, used: set[str]) -> None:
    """Some servers give every call the same id, and others refuse a conversation in which one comes twice."""
    for call in response.tool_calls:
        if call.tool_call_id in used:
            call.tool_call_id = secrets.token_hex(5)[:9]  # Mistral takes nine letters and digits, and nothing else.
        used.add(call.tool_call_id)


def _from_wire(response: wire.ModelResponse, fault: str) -> ModelTurn:
    calls = [ToolCall(id=c.tool_call_id, name=c.tool_name, arguments=_arguments(c.args)) for c in response.tool_calls]
    has_reasoning = any(isinstance(part, wire.ThinkingPart) or part.provider_details for part in response.parts)
    return ModelTurn(
        text=response.text or "",
        calls=tuple(calls),
        input_tokens=response.usage.input_tokens,
        output_tokens=response.usage.output_tokens,
        cached_tokens=response.usage.cache_read_tokens,
        kept_tokens=response.usage.cache_write_tokens,
        fault=fault,
        native=_RESPONSE.dump_python(response, mode="json") if has_reasoning else None,
    )


def _arguments(given: str | dict[str, Any] | None) -> Any:
    """An object, or else the text as it came, for the loop to send back."""
    text = json.dumps(given) if isinstance(given, dict) else given or "{}"
    return parsed if isinstance(parsed := parse_json(text), dict) else text
