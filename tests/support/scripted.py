"""Stand-ins for a model, which play a script: in this process, or as an OpenAI-compatible endpoint on loopback.

A turn is a reply's text, a call as `(name, arguments)`, a list of calls, or, over HTTP, a status code.
"""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4

from stead.models.chat import ModelTurn, ToolCall


class Refusal(int):
    """A status code, with what the server says."""

    def __new__(cls, status, said):
        refusal = super().__new__(cls, status)
        refusal.said = said
        return refusal


class Script:
    """Its last turn is played again if more are asked for."""

    def __init__(self, *turns):
        self.turns, self.requests = list(turns), []

    def play(self, request):
        self.requests.append(request)
        turn = self.turns[min(len(self.requests), len(self.turns)) - 1]
        return [turn] if isinstance(turn, tuple) else turn

    async def request(self, system, messages, tools):
        turn = self.play({"system": system, "messages": list(messages), "tools": [tool.name for tool in tools]})
        if isinstance(turn, Exception):
            raise turn
        if isinstance(turn, str):
            return ModelTurn(text=turn, input_tokens=100)
        calls = [ToolCall(id=uuid4().hex, name=name, arguments=arguments) for name, arguments in turn]
        return ModelTurn(calls=tuple(calls), input_tokens=100)

    @property
    def last_told(self):
        return self.requests[-1]["messages"][-1].text


def completion(turn):
    message = {"role": "assistant", "content": turn if isinstance(turn, str) else None}
    if not isinstance(turn, str):
        spelt = [(name, given if isinstance(given, str) else json.dumps(given)) for name, given in turn]
        functions = [{"name": name, "arguments": arguments} for name, arguments in spelt]
        message["tool_calls"] = [{"id": uuid4().hex, "type": "function", "function": each} for each in functions]
    choice = {"index": 0, "message": message, "finish_reason": "stop" if isinstance(turn, str) else "tool_calls"}
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
    return {
        "id": "1",
        "object": "chat.completion",
        "created": 1,
        "model": "script",
        "choices": [choice],
        "usage": usage,
    }


def streamed(turn):
    whole = completion(turn)
    [choice] = whole["choices"]
    delta = choice.pop("message")
    delta["tool_calls"] = [call | {"index": index} for index, call in enumerate(delta.get("tool_calls", []))]
    return [whole | {"type": "chunk", "object": "chat.completion.chunk", "choices": [choice | {"delta": delta}]}]


@contextmanager
def endpoint(script, answer=completion):
    """The script behind a loopback address. Each request is kept with its `path` and `headers`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            turn = script.play(request | {"path": self.path, "headers": dict(self.headers)})
            failed = isinstance(turn, int)
            reply = {"error": {"message": getattr(turn, "said", "Scripted.")}} if failed else answer(turn)
            if request.get("stream") and answer is completion and not failed:
                reply = streamed(turn)
            events = isinstance(reply, list) and "".join(
                f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in reply
            )
            body = (events or json.dumps(reply)).encode()
            self.send_response(int(turn) if failed else 200)
            self.send_header("Content-Type", "text/event-stream" if events else "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Retry-After-Ms", "1")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()
