"""The gateway as an MCP server, for old and new protocol revisions. It has no tool of its own, so none to answer."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from importlib.metadata import version

from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext
from mcp.types.version import MODERN_PROTOCOL_VERSIONS
from pydantic import ValidationError

from stead.config.errors import SteadError
from stead.connectors.connector import Tool
from stead.guard.gateway.forms import can_show_forms, form_for, record_answer
from stead.guard.gateway.gateway import Gateway, Reply
from stead.guard.questions import Asked

Opener = Callable[[], AbstractAsyncContextManager[Gateway]]
"""Lends the gateway, as the policy has it now, for one step. It is not held while the user thinks."""
CallResult = types.CallToolResult | types.InputRequiredResult

INSTRUCTIONS = (
    "These are the user's own apps, behind Stead's guard. Look ids and addresses up; never guess one. "
    "Where a call waits for the user's answer, tell them so, and afterwards repeat it with the same arguments. "
    "Pass a token such as [[phone-1]] back as it is."
)
BROKEN = "Stead cannot take calls: its policy, connectors or database need the user's attention. Its log says why."


def gateway_server(opened: Opener, say: Callable[[str], None]) -> Server:
    """`say` gets Stead's own troubles. The host does not, as they may quote the policy."""

    async def list_tools(_: ServerRequestContext, params: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        try:
            async with opened() as gateway:
                return types.ListToolsResult(tools=list(map(_definition, await gateway.tools())))
        except (SteadError, OSError) as error:
            say(str(error))
            raise MCPError(types.INTERNAL_ERROR, BROKEN) from error

    async def call_tool(context: ServerRequestContext, params: types.CallToolRequestParams) -> CallResult:
        try:
            return await _call(opened, context, params)
        except (SteadError, OSError) as error:
            say(str(error))
            return _result(Reply(BROKEN, is_error=True))

    return Server(
        "stead", version=version("stead"), instructions=INSTRUCTIONS, on_list_tools=list_tools, on_call_tool=call_tool
    )


async def _call(opened: Opener, context: ServerRequestContext, params: types.CallToolRequestParams) -> CallResult:
    """An answer counts only for the question that this very call is waiting on."""
    while True:
        async with opened() as gateway:
            reply = await gateway.call(params.name, params.arguments or {})
            if reply.asked is None or not can_show_forms(context.session.client_capabilities):
                return _result(reply)
            form = form_for(reply.asked, gateway.screen, gateway.request)
        is_modern = context.protocol_version in MODERN_PROTOCOL_VERSIONS
        filled = _returned(params, reply.asked) if is_modern else await _elicit(context, form)
        if filled is None:
            return types.InputRequiredResult(input_requests={reply.asked.id: types.ElicitRequest(params=form)})
        async with opened() as gateway:
            if not record_answer(gateway.guard, reply.asked, filled):
                return _result(reply)


async def _elicit(context: ServerRequestContext, form: types.ElicitRequestFormParams) -> types.ElicitResult:
    """Older revisions ask in the middle of the call. A host that fails to show the form has not answered it."""
    try:
        return await context.session.elicit_form(form.message, form.requested_schema, context.request_id)
    except (MCPError, ValidationError):
        return types.ElicitResult(action="cancel")


def _returned(params: types.CallToolRequestParams, asked: Asked) -> types.ElicitResult | None:
    """Newer revisions make the call again, with the filled form."""
    filled = (params.input_responses or {}).get(asked.id)
    return filled if isinstance(filled, types.ElicitResult) else None


def _definition(tool: Tool) -> types.Tool:
    hints = types.ToolAnnotations.model_validate(tool.hints)
    return types.Tool(name=tool.name, description=tool.description, input_schema=dict(tool.schema), annotations=hints)


def _result(reply: Reply) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=reply.text)], is_error=reply.is_error)
