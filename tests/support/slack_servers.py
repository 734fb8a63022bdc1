"""The two real Slack MCP servers, started so that all they send goes to a stand-in on loopback."""

import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from stead.sandbox.twin import Reply
from tests.support.slack_web_api import serving

MODULES = Path(__file__).parents[2] / ".ci/tools/slack-servers/node_modules"


def _reference(address, slack, folder):
    swap = f"const f = fetch; globalThis.fetch = (url, init) => f(url.replace('https://slack.com', '{address}'), init)"
    script = MODULES / "@modelcontextprotocol/server-slack/dist/index.js"
    command = ["node", "--import", f"data:text/javascript,{quote(swap)}", script]
    return command, {"SLACK_BOT_TOKEN": "xoxb-test", "SLACK_TEAM_ID": slack.team}


def _korotovsky(address, slack, folder):
    return [next(MODULES.glob("slack-mcp-server-*/bin/*")), "--transport", "stdio"], {
        **dict.fromkeys(("SLACK_MCP_PROXY", "HTTPS_PROXY", "HTTP_PROXY"), address),
        **dict.fromkeys(("SLACK_MCP_SERVER_CA", "SSL_CERT_FILE"), str(folder / "cert.pem")),
        **dict.fromkeys(("SLACK_MCP_ADD_MESSAGE_TOOL", "SLACK_MCP_REACTION_TOOL", "SLACK_MCP_ATTACHMENT_TOOL"), "true"),
        "SLACK_MCP_XOXP_TOKEN": "xoxp-test",
    }


def _ask(process, method, params):
    print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}), file=process.stdin, flush=True)
    return next(answer for answer in map(json.loads, process.stdout) if "id" in answer)


def _call(process, tool, arguments):
    answer = _ask(process, "tools/call", {"name": tool, "arguments": arguments})
    if "error" in answer:
        return Reply(answer["error"]["message"], is_error=True)
    return Reply(answer["result"]["content"][0]["text"], answer["result"].get("isError", False))


@contextmanager
def real_server(name, slack, folder):
    """Yields a function from a tool's name and arguments to the real server's reply."""
    assert MODULES.exists(), "run .ci/install-slack-servers"
    with serving(slack, folder) as address:
        command, env = {"slack": _reference, "slack-korotovsky": _korotovsky}[name](address, slack, folder)
        env |= {"PATH": os.environ["PATH"], "HOME": str(folder), "TZ": "UTC"}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=env, cwd=folder, encoding="utf-8", **pipes) as process:
            try:
                client = {"name": "test", "version": "1"}
                _ask(process, "initialize", {"protocolVersion": "2025-03-26", "capabilities": {}, "clientInfo": client})
                yield lambda tool, arguments: _call(process, tool, arguments)
            finally:
                process.kill()
