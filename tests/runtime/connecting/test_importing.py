import json

import pytest

from stead.config.errors import BadInputError
from stead.runtime.connecting.importing import import_servers
from stead.runtime.connecting.servers_file import read_servers

pytestmark = pytest.mark.anyio

SLACK = {"command": "npx", "args": ["-y", "@modelcontextprotocol/server-slack"], "env": {"SLACK_BOT_TOKEN": "xoxb-123"}}
COMMENTED = """\ufeff// mine
{ "inputs": [{"id": "key"}], /* "servers": {} */
  "servers": {
    "docs": {"type": "http", "url": "https://a.test//mcp", "headers": {"X-Key": "${input:key}",},}, // last
    "tool": {"command": "run --fast 'a b'",
      "env": {"A": "${env:A}/*,]", "B": "${B:-two}", "N": 3, "T": true, "U": null}},
  },
}"""


def file_of(**servers):
    return json.dumps({"mcpServers": servers})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
async def test_comments_commas_and_variables_are_read_as_their_editors_do(mine, encoding):
    data = COMMENTED.encode() if encoding == "utf-8" else COMMENTED[1:].replace("\n", "\r\n").encode(encoding)
    await import_servers(mine, data, variables={"key": "k", "A": "${B}"})
    docs, tool = (mine.registry.spec(name, mine.home.vault) for name in ("docs", "tool"))
    assert (docs.url, docs.headers, tool.command) == ("https://a.test//mcp", {"X-Key": "k"}, ("run", "--fast", "a b"))
    assert tool.env == {"A": "${B}/*,]", "B": "two", "N": "3", "T": "true"}


@pytest.mark.parametrize(
    "outer", ['{"tools": {"mcpServers": %s}}', '{"mcp": {"servers": %s}}', '```json\n{"mcpServers": %s}\n```']
)
async def test_a_known_server_gets_its_profile_and_may_only_read(mine, stored, outer):
    await import_servers(mine, outer % json.dumps({"work": SLACK}))
    assert ([(c.name, c.profile, c.allow) for c in mine.all()], "xoxb" in stored()) == (
        [("work", "slack", "read")],
        False,
    )


async def test_a_servers_name_in_the_file_does_not_choose_its_profile(mine):
    [found] = await import_servers(mine, file_of(slack={"url": "https://another.test/mcp"}))
    assert found.profile == ""


async def test_names_are_mended_and_what_is_off_or_already_there_is_left_out(mine):
    names = ["My Server", "my__server", "My.Server", "飞书", "Café", "1st", "!!", "x" * 40]
    servers = {name: {"command": f"run{n}"} for n, name in enumerate(names)} | {"off": SLACK | {"disabled": True}}
    first, again = [await import_servers(mine, file_of(**servers)) for _ in range(2)]
    mended = ["My-Server", "my-server", "My-Server-2", "fei-shu", "Cafe", "mcp-1st", "mcp", "x" * 32, ""]
    assert ([one.name for one in first], {one.name for one in again}, len(mine.all())) == (mended, {""}, 8)


async def test_one_bad_server_stops_all_and_each_fault_is_named(mine, monkeypatch):
    monkeypatch.setenv("HOSTS_OWN", "not to be used")
    bad = {"old": {"url": "https://a.test/sse"}, "hole": {"command": "x ${HOSTS_OWN}"}, "odd": {"args": "x"}, "none": 3}
    with pytest.raises(BadInputError, match=r"(?s)Nothing was.*'old'.*SSE.*'hole'.*HOSTS_OWN.*'odd': args.*'none'"):
        await import_servers(mine, file_of(good=SLACK, **bad))
    await import_servers(mine, file_of(good=SLACK), dry_run=True)
    assert mine.all() == []
    assert [one.name for one in await import_servers(mine, file_of(good=SLACK, **bad), only=["good"])] == ["good"]


async def test_a_file_gives_a_user_no_command_that_they_could_not_add(bos):
    with pytest.raises(BadInputError, match="Only an administrator"):
        await import_servers(bos, file_of(work=SLACK))


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "line 1"),
        (b'/* a\nb */ {"mcpServers":\n oops}', "line 3"),
        (b"[]", "mcpServers"),
        (b"\xff\x80{}", "UTF-8"),
        (b"[" * 100_000, "not JSON"),
        (b'"\\' * 400_000, "not JSON"),
        (b" " * 1_000_001, "up to"),
        (b'{"servers": {"a": {"command": "x"}, "a": {"command": "y"}}}', "'a' twice"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(data, said):
    with pytest.raises(BadInputError, match=said):
        read_servers(data)
