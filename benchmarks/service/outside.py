"""All that is outside the service, in a process of its own: three twins, and a stand-in model.

The model keeps no state. A request has a tag such as `job-parts-17`, which names its script and marks its writes.
"""

import asyncio
import json
import random
import re
from contextlib import contextmanager
from datetime import UTC, datetime
from multiprocessing.connection import Connection as Pipe

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stead.sandbox import records
from stead.sandbox.server import twin_server
from stead.sandbox.transports import listening
from tests.support.office import mail, office_world, post
from tests.support.scripted import completion

APPS = ("slack", "email", "google-calendar")
REQUESTS = {
    "post": "Tell #design that {tag} is late.",
    "two": "Tell #design that {tag} is late. Email Bob Stone that it is ready.",
    "ask": "Tell #everyone that {tag} is late.",
    "parts": "Tell #design and #everyone that {tag} is late.",
}
WRITES = {"post": "a", "two": "ab", "ask": "a", "parts": "ab"}
"""The letters that end the marks of each kind's writes."""


def request_for(kind: str, number: int) -> str:
    return REQUESTS[kind].format(tag=f"job-{kind}-{number}")


def _script(kind: str, number: str) -> list[object]:
    first, second = f"Late, mark{number}a", f"Late, mark{number}b"
    read = "slack__slack_get_channel_history", {"channel_id": "CHIKE"}
    parts = [{"task": f"Do job-{part}-{number}.", "tools": ["slack"]} for part in ("post", "crowd")]
    return {
        "post": [read, post("CDESIGN", first)],
        "two": [post("CDESIGN", first), mail("bob@office.example", body=second)],
        "ask": [post("CALL", first)],
        "crowd": [post("CALL", second)],
        "parts": [("delegate", {"parts": parts})],
    }[kind]


def _turn(messages: list[dict[str, str]]) -> object:
    """Recalled errands come before the request, so the last tag is its own."""
    said = " ".join(message["content"] for message in messages if message["role"] == "user")
    calls = _script(*re.findall(r"job-(\w+)-(\d+)", said)[-1])
    made = sum(message["role"] == "tool" for message in messages)
    return [calls[made]] if made < len(calls) else "That is all. What could not be done was not done."


def run(pipe: Pipe, slowest: float) -> None:
    """Each reply, the model's or a twin's, is held for up to `slowest` seconds, so that kills fall in between."""
    asyncio.run(_serve(pipe, slowest))


async def _serve(pipe: Pipe, slowest: float) -> None:
    world, chance = office_world(), random.Random(0)
    thinking = asyncio.Event()
    thinking.set()

    @contextmanager
    def at_the_real_time():
        world.now = datetime.now(UTC)
        yield world

    def wrap(twins: ASGIApp) -> ASGIApp:
        async def app(scope: Scope, receive: Receive, send: Send) -> None:
            async def slowly(message: Message) -> None:
                if message["type"] == "http.response.start":
                    await asyncio.sleep(chance.uniform(0, slowest))
                await send(message)

            if scope.get("path") == "/v1/chat/completions":
                asked = await Request(scope, receive).json()
                await thinking.wait()
                await JSONResponse(completion(_turn(asked["messages"])))(scope, receive, slowly)
            elif scope.get("path") in ("/hold", "/release"):
                (thinking.clear if scope["path"] == "/hold" else thinking.set)()
                await JSONResponse(None)(scope, receive, send)
            elif scope.get("path") == "/marks":
                made = [change.after for change in world.changes if not change.before]
                texts = [m.text for m in made if isinstance(m, records.Message)]
                texts += [m.body for m in made if isinstance(m, records.Mail) and m.folder == "Sent"]
                await JSONResponse(re.findall(r"mark\w+", json.dumps(texts)))(scope, receive, send)
            else:
                await twins(scope, receive, slowly)

        return app

    servers = {f"/{a}/mcp": twin_server(at_the_real_time, world.get(records.Connection, a, a)) for a in APPS}
    async with listening(servers, wrap=wrap) as address:
        pipe.send(address)
        await asyncio.Event().wait()
