"""A host's call, taken to the guard, and the guard's outcome, put in words for the host's model."""

import asyncio
import json
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass, replace
from typing import Any

import anyio

from stead.connectors.connector import Connector, Tool, UnreachableError
from stead.connectors.tool_names import offered_name
from stead.guard.calls import Call, Context, Outcome
from stead.guard.gateway.errands import GatewayErrands, Placed
from stead.guard.gateway.screen import Screen
from stead.guard.guard import Guard
from stead.guard.questions import Asked
from stead.store.database import Store

WAITING = (
    "Stead has held this call back until the user answers question {id}.{question}\n"
    "You cannot answer for them. Ask them to see it with `stead questions` and to answer with "
    "`stead answer {id} CHOICE`. Then make this same call again, with the same arguments."
)
REDIRECTED = "The user chose another target{label}. Your call became: {name} {arguments}\n"


@dataclass(frozen=True)
class Reply:
    text: str
    is_error: bool
    asked: Asked | None = None


@dataclass(frozen=True)
class Gateway:
    store: Store
    screen: Screen
    request: str
    """The user's own words, if they gave any."""
    writing: Callable[[], AbstractAsyncContextManager[object]]
    """Keeps out other writes, also those of another gateway process, to which the host may have sent a retry."""

    @property
    def guard(self) -> Guard:
        return self.screen.guard

    async def tools(self) -> list[Tool]:
        offered = await asyncio.gather(*map(self._tools_of, self.guard.connectors.values()))
        return [tool for tools in offered for tool in tools]

    async def call(self, name: str, arguments: dict[str, Any]) -> Reply:
        call = await self._named(name, self.screen.restore(arguments))
        errands = GatewayErrands(self.store, self.request)
        if self._only_reads(call):
            return await self._make(call, errands.place_read(call, self.guard.now()), errands)
        async with self.writing():
            # A host that stops waiting will try again, and by then the journal should know how this try ended.
            with anyio.CancelScope(shield=True):
                reply = await self._make(call, errands.place(call, self.guard.now()), errands)
        return reply

    async def _make(self, given: Call, placed: Placed, errands: GatewayErrands) -> Reply:
        context = Context(placed.errand, (self.request,) if self.request else (), unattended=not self.request)
        outcome = await self.guard.call(placed.call, context)
        errands.grow(placed.errand, len(outcome.text))
        asked = self.guard.questions.get(outcome.question) if outcome.question else None
        notice = self._redirected(placed) if placed.call != given else ""
        text = self._waiting(asked) if asked else self._result(placed.call, outcome)
        return Reply(notice + text, outcome.status != "done", asked)

    def _result(self, call: Call, outcome: Outcome) -> str:
        is_free = outcome.status == "done" and self.guard.boundary(call.connector) == "free"
        return str(self.screen.hide(outcome.text)) if is_free else self.screen.show(outcome.text)

    def _waiting(self, asked: Asked) -> str:
        question = f"\n{self.screen.show(asked.question.in_full)}" if self.screen.shows_questions else ""
        return WAITING.format(id=asked.id, question=question)

    def _redirected(self, placed: Placed) -> str:
        call = placed.call
        label = f": {placed.choice.label}" if placed.choice and self.screen.shows_questions else ""
        name, arguments = offered_name(call.connector, call.tool), json.dumps(call.arguments, ensure_ascii=False)
        return self.screen.show(REDIRECTED.format(label=label, name=name, arguments=arguments))

    async def _named(self, name: str, arguments: dict[str, Any]) -> Call:
        """A name that was never offered goes to the guard all the same, which refuses it and records that."""
        connector, _, tool = name.partition("__")
        offered = await self._offered(self.guard.connectors[connector]) if connector in self.guard.connectors else []
        tool = next((each.name for each in offered if offered_name(connector, each.name) == name), tool)
        return Call(connector=connector, tool=tool, arguments=arguments)

    def _only_reads(self, call: Call) -> bool:
        connector = self.guard.connectors.get(call.connector)
        return connector is not None and connector.profile.tool(call.tool).effect_of(call.arguments) == "read"

    async def _offered(self, connector: Connector) -> list[Tool]:
        """A connector that is down does not take the others with it."""
        with suppress(UnreachableError):
            return await self.guard.grants.offered(connector)
        return []

    async def _tools_of(self, connector: Connector) -> list[Tool]:
        def as_offered(tool: Tool) -> Tool:
            profile = connector.profile.tool(tool.name)
            reads = {profile.effect, *(case.effect for case in profile.cases)} == {"read"}
            return replace(
                tool,
                name=offered_name(connector.name, tool.name),
                description=self.screen.hide(tool.description),
                schema=self.screen.hide(dict(tool.schema)),
                hints={"readOnlyHint": reads},
            )

        tools = await self._offered(connector)
        if self.guard.boundary(connector.name) != "free":
            self.screen.learn(json.dumps([(tool.description, tool.schema) for tool in tools], ensure_ascii=False))
        return list(map(as_offered, tools))
