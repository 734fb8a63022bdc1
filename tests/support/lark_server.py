"""The real Lark MCP server in front of a loopback stand-in for Lark's web API, and the types of Lark's own SDK.

The stand-in turns each HTTP request back into a call and has the twin's rules answer it. So it shows what the real
server does to calls and answers on the way, and nothing of what Lark would answer.
"""

import json
import re
import subprocess
from contextlib import contextmanager
from email import message_from_bytes
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import parse_qsl, urlsplit

from mcp import StdioServerParameters

from stead.sandbox.twins.lark import twin

PACKAGES = Path(__file__).parents[2] / ".ci" / "tools" / "lark" / "node_modules" / "@larksuiteoapi"
USER_TOKEN = "u-test"


@cache
def real_tools():
    """By the twin's name for it, each tool's dotted `name`, `sdkName`, `httpMethod` and `path` in the real package."""
    script = "console.log(JSON.stringify(require(process.argv[1]).AllTools, ['name', 'sdkName', 'httpMethod', 'path']))"
    listed = subprocess.run(
        ["node", "-e", script, PACKAGES / "lark-mcp/dist/mcp-tool/tools"], capture_output=True, check=True
    )
    return {name: tool for tool in json.loads(listed.stdout) if (name := tool["name"].replace(".", "_")) in twin.tools}


def real_server(address, home):
    tools = ",".join(tool["name"] for tool in real_tools().values())
    options = ["-a", "cli_test", "-s", "secret", "-u", USER_TOKEN, "-d", address, "-t", tools]
    arguments = [str(PACKAGES / "lark-mcp/dist/cli.js"), "mcp", *options]
    return StdioServerParameters(command="node", args=arguments, env={"HOME": str(home)})


class WebApi:
    def __init__(self, lark):
        self.lark = lark
        self.who = "ana"
        self.error_status = 400
        self._upload = self._imported = None

    def answer(self, method, url, headers, body):
        path, as_user = urlsplit(url).path, headers.get("Authorization") == f"Bearer {USER_TOKEN}"
        if path.endswith("/tenant_access_token/internal"):
            return 200, {"code": 0, "tenant_access_token": "t-test", "expire": 7200}
        if path.endswith("/medias/upload_all"):
            form = message_from_bytes(f"Content-Type: {headers['Content-Type']}\n\n".encode() + body).get_payload()
            file = next(part for part in form if part.get_param("name", header="Content-Disposition") == "file")
            self._upload = file.get_payload(decode=True).decode()
            return 200, {"code": 0, "data": {"file_token": "upload"}}
        if path.endswith("/import_tasks"):
            named = {key: value for key, value in json.loads(body).items() if key == "file_name"}
            _, self._imported = self._call("docx_builtin_import", {"data": {"markdown": self._upload, **named}})
            return 200, {"code": 0, "data": {"ticket": self._imported["data"]["result"]["ticket"]}}
        if "/import_tasks/" in path:
            return 200, self._imported
        if path.endswith("/docs-api/search/object"):
            return self._call("docx_builtin_search", {"data": json.loads(body), "useUAT": as_user})
        if found := _route(method, path):
            tool, ids = found
            parts = {"data": json.loads(body or "{}"), "params": _params(tool, url), "path": ids, "useUAT": as_user}
            return self._call(tool, parts)
        return 404, "404 page not found"

    def _call(self, tool, arguments):
        reply = self.lark.reply(tool, self.who, **arguments)
        if reply.is_error:
            return self.error_status, json.loads(reply.text)
        return 200, {"code": 0, "msg": "success", "data": json.loads(reply.text)}


def _route(method, path):
    """Fixed paths come before those with ids, so that `/chats/search` is not the chat `search`."""
    routed = [(name, tool["path"]) for name, tool in real_tools().items() if tool.get("httpMethod") == method]
    for name, pattern in sorted(routed, key=lambda route: route[1].count(":")):
        if match := re.fullmatch(re.sub(r":(\w+)", r"(?P<\1>[^/]+)", pattern), path):
            return name, match.groupdict()
    return None


def _params(tool, url):
    kinds = twin.tools[tool].schema["properties"].get("params", {}).get("properties", {})
    pairs = parse_qsl(urlsplit(url).query, keep_blank_values=True)
    return {name: value if kinds[name]["type"] == "string" else json.loads(value) for name, value in pairs}


@contextmanager
def listening(api):
    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            status, answer = api.answer(self.command, self.path, self.headers, self.body())
            self.send_response(status)
            self.end_headers()
            self.wfile.write((answer if isinstance(answer, str) else json.dumps(answer)).encode())

        def body(self):
            if self.headers.get("Transfer-Encoding") != "chunked":
                return self.rfile.read(int(self.headers.get("Content-Length", 0)))
            body = b""
            while chunk := self.rfile.read(int(self.rfile.readline(), 16) + 2)[:-2]:
                body += chunk
            return body

        def log_message(self, *_):
            pass

        do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = respond  # noqa: N815

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@cache
def _declarations():
    return (PACKAGES / "node-sdk/types/index.d.ts").read_text(encoding="utf-8")


@cache
def declared_fields(tool):
    """The type that the SDK declares for each field of a tool's answer, by dotted path; None if it has no such call."""
    name = "drive.v1.importTask.get" if tool == "docx_builtin_import" else real_tools()[tool].get("sdkName")
    if name is None:
        return None
    project, version, resource, call = re.sub("[A-Z]", lambda letter: f"_{letter[0].lower()}", name).split(".")
    link = f"project={project}&resource={resource.replace('_', '[._]')}&apiName={call}&version={version}"
    text = _declarations()[re.search(link.replace("add_", "add_?"), _declarations()).end() :]
    fields, above = {}, []
    for line in map(str.strip, text[text.index("=> Promise<{") :][:100_000].splitlines()[1:]):
        if line.startswith("}"):
            if not above:
                return {path.removeprefix("data."): kind for path, kind in fields.items()}
            above.pop()
        elif field := re.match(r"(\w+)\??: (.*)", line):
            fields[".".join([*above, field[1]])] = field[2]
            above += [field[1]] if line.endswith("{") else []
    raise AssertionError(f"The declaration of {name} does not end.")


def leaves(value, path=""):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from leaves(inner, f"{path}.{key}".lstrip("."))
    elif isinstance(value, list):
        for inner in value:
            yield from leaves(inner, path)
    else:
        yield path, value


def fits(value, declared):
    kind = {str: "string", bool: "boolean", int: "number", float: "number"}[type(value)]
    return kind in re.sub('".*?"', "", declared) or json.dumps(value) in declared
