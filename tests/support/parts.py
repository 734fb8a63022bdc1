"""A stand-in for a model that plays one script for an errand, and one for each of its parts."""

import asyncio

from stead.models.chat import ModelTurn, UserTurn
from tests.support.scripted import Script


def delegate(*tasks, tools=("slack",)):
    return "delegate", {"parts": [{"task": task, "tools": list(tools)} for task in tasks]}


class Troupe:
    """A turn is chosen by how far the conversation is, so a step that is taken again gets the same one.

    A turn may be an async function that gives the turn.
    """

    def __init__(self, *turns, **parts):
        self.scripts, self.requests = {"": turns, **parts}, {}

    async def request(self, system, messages, tools):
        name = next((m.text for m in messages if isinstance(m, UserTurn) and m.text in self.scripts), "")
        turns, done = self.scripts[name], sum(isinstance(message, ModelTurn) for message in messages)
        seen = {"system": system, "messages": list(messages), "tools": [tool.name for tool in tools]}
        self.requests.setdefault(name, []).append(seen)
        turn = turns[min(done, len(turns) - 1)]
        await asyncio.sleep(0)
        return await Script(await turn() if callable(turn) else turn).request(system, messages, tools)

    def told(self, name=""):
        return self.requests[name][-1]["messages"][-1].text


def after(event, turn):
    async def play():
        await event.wait()
        return turn

    return play


async def until(condition):
    async with asyncio.timeout(20):
        while not (found := condition()):  # noqa: ASYNC110 - the condition is in the database
            await asyncio.sleep(0.01)
    return found
