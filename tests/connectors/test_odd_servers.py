"""What MCP allows a server, and what real ones do besides, played by an older-style server over HTTP on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from stead.config.settings import Settings
from stead.connectors.connector import LostReplyError
from stead.connectors.registry import ConnectorSpec
from stead.runtime.connecting.starting import connect

pytestmark = pytest.mark.anyio


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, asked = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        method, session = asked["method"], self.headers["Mcp-Session-Id"]
        if session and session != str(server.session):
            return self.send(404)
        server.methods.append(method)
        if "id" not in asked:
            return self.send(202)
        if method == "tools/call" and isinstance(server.reply, int):
            return self.send(server.reply)
        hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "serverInfo": {"name": "odd", "version": "1"}}
        tools = [{"name": name, "inputSchema": {"type": "object"}} for name in server.tools]
        replies = {"initialize": {"result": hello}, "tools/list": {"result": {"tools": tools} | server.paging}}
        reply = (replies | {"tools/call": server.reply}).get(method, {"error": {"code": -32601, "message": "No."}})
        return self.send(200, json.dumps({"jsonrpc": "2.0", "id": asked["id"]} | reply).encode())

    def do_GET(self):
        self.send(405)

    do_DELETE = do_GET  # noqa: N815

    def send(self, status, body=b""):
        self.send_response(status)
        self.send_header("Content-Type", "application/json" if body else "text/html")
        self.send_header("Content-Length", str(len(body)))
        if status == 200:
            self.send_header("Mcp-Session-Id", str(self.server.session))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.session, server.methods, server.tools, server.paging = 1, [], ["list_notes"], {}
        server.reply = {"result": {"content": [{"type": "text", "text": "Fine."}]}}
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
async def connector(server, tmp_path):
    spec = ConnectorSpec(name="odd", url=f"http://127.0.0.1:{server.server_port}/mcp")
    made = connect(spec, Settings(home=tmp_path))
    yield made
    await made.close()


async def test_a_session_that_has_expired_is_begun_again_and_the_call_is_made_once(server, connector):
    await connector.tools()
    server.session += 1
    assert (await connector.call("list_notes", {})).text == "Fine."
    assert (server.methods.count("initialize"), server.methods.count("tools/call")) == (2, 1)


@pytest.mark.parametrize("reply", [200, 202, 502], ids=["a page in place of JSON", "accepted", "a proxy's error"])
async def test_a_call_that_arrived_and_got_no_fit_reply_is_not_taken_for_one_that_failed(server, connector, reply):
    server.reply = reply
    with pytest.raises(LostReplyError):
        await connector.call("list_notes", {})
    assert server.methods.count("tools/call") == 1


async def test_an_error_inside_a_tool_leaves_the_server_to_its_other_calls(server, connector):
    server.reply = {"error": {"code": -32603, "message": "The disk is full"}}
    with pytest.raises(LostReplyError, match="gave an error: The disk is full"):
        await connector.call("list_notes", {})
    await connector.tools()
    assert server.methods.count("initialize") == 1


@pytest.mark.parametrize(
    ("result", "text"),
    [
        ({"content": [], "structuredContent": {"notes": ["火锅"]}}, '{"notes": ["火锅"]}'),
        ({"content": [{"type": "resource_link", "name": "Plan", "uri": "note://7"}]}, "Plan: note://7"),
    ],
)
async def test_a_result_with_no_text_still_tells_the_model_what_it_holds(server, connector, result, text):
    server.reply = {"result": result}
    assert (await connector.read("list_notes", {})).text == text


async def test_a_page_that_leads_to_itself_is_read_no_further(server, connector):
    server.paging = {"nextCursor": "again"}
    assert (list(await connector.tools()), server.methods.count("tools/list")) == (["list_notes"], 2)


@pytest.mark.parametrize(("seconds", "tools"), [(300, {"list_notes"}), (-1, {"list_notes", "list_tags"})])
async def test_a_tool_that_is_added_is_seen_in_time(server, connector, monkeypatch, seconds, tools):
    monkeypatch.setattr("stead.connectors.connector.LIST_SECONDS", seconds)
    await connector.tools()
    server.tools.append("list_tags")
    assert set(await connector.tools()) == set(connector.profile.tools) == tools
