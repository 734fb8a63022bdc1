"""A model at an address that copies OpenAI's API."""

from openai.types.chat import ChatCompletion
from pydantic_ai.models import Model
from pydantic_ai.models.openai import LenientChatCompletion, OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.openai import OpenAIProvider


def compatible_model(name: str, base_url: str, key: str) -> Model:
    # Without a key of its own the client would send OPENAI_API_KEY to this other address.
    provider = OpenAIProvider(base_url=base_url, api_key=key or "none")
    # OpenAI has renamed the cap on output, and servers that copy its API may ignore the new name.
    is_openai = (provider.client.base_url.host or "").endswith((".openai.com", ".azure.com"))
    profile = OpenAIModelProfile(openai_chat_supports_max_completion_tokens=is_openai)
    model = _Chat(name, provider=provider, profile=profile)
    if model.profile.get("openai_chat_function_tools_require_reasoning_off"):  # OpenAI's newer ones, behind a proxy.
        return OpenAIResponsesModel(name, provider=provider)
    return model


class _Chat(OpenAIChatModel):
    def validate_completion(self, response: ChatCompletion) -> LenientChatCompletion:
        """The library makes up an id for a call whose id is empty, but refuses one that has none."""
        for choice in response.choices or ():
            for call in getattr(choice.message, "tool_calls", None) or ():
                call.id = call.id or ""
        return super().validate_completion(response)
