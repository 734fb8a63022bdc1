"""Reading the MCP servers out of the settings of Claude Desktop, Claude Code, Cursor, VS Code or nanobot."""

import json
import os
import re
import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from stead.config.errors import BadInputError
from stead.connectors.registry import MAX_CONNECTORS, ConnectorSpec

MAX_BYTES = 1_000_000

_PLACES = ("mcpServers", "servers", "mcp.servers", "tools.mcpServers", "tools.mcp_servers")
# A string is matched first, so that nothing inside one is taken for a comment. One left open runs to its line's end.
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_FENCE = re.compile(r"^()```\w*", re.MULTILINE)  # It comes along when a server is copied from a README.
_COMMENTS = re.compile(rf"({_STRING})|//[^\r\n]*|/\*[\s\S]*?(?:\*/|\Z)")
_LAST_COMMAS = re.compile(rf"({_STRING})|,(?=\s*+[}}\]])")
_HOLE = re.compile(r"\$\{(?:env:|input:)?([^{}:]+)(?::-([^{}]*))?\}")

Scalar = str | bool | int | float


class Server(BaseModel):
    command: str | None = None
    args: list[Scalar] | None = None
    env: dict[str, Scalar | None] | None = None
    cwd: str | None = None
    url: str | None = Field(None, validation_alias=AliasChoices("url", "serverUrl", "httpUrl"))
    headers: dict[str, Scalar | None] | None = None
    type: str | None = Field(None, validation_alias=AliasChoices("type", "transport"))
    env_file: str | None = Field(None, validation_alias="envFile")
    disabled: bool = False
    enabled: bool = True
    approved: list[str] | None = Field(None, validation_alias=AliasChoices("autoApprove", "alwaysAllow"))
    limited: list[str] | None = Field(
        None, validation_alias=AliasChoices("disabledTools", "enabledTools", "enabled_tools", "excludeTools")
    )

    @classmethod
    def parse(cls, entry: Any) -> "Server":
        try:
            return cls.model_validate(entry)
        except ValidationError as error:
            fault = error.errors()[0]
            raise BadInputError(f"{fault['loc'][0] if fault['loc'] else 'Its entry'} has the wrong form.") from error

    @property
    def is_off(self) -> bool:
        return self.disabled or not self.enabled

    @property
    def note(self) -> str:
        has_rules = self.approved or self.limited not in (None, [], ["*"])
        return "Its lists of tools were not taken over: set them in policy.toml." if has_rules else ""

    def spec(self, name: str, variables: Mapping[str, str], folder: str) -> ConnectorSpec:
        self._check()

        def fill(value: Scalar) -> str:
            text = value if isinstance(value, str) else json.dumps(value)
            return _HOLE.sub(lambda hole: _value_of(hole, variables), text)

        def filled(pairs: dict[str, Scalar | None] | None) -> dict[str, str]:
            return {key: fill(value) for key, value in (pairs or {}).items() if value is not None}

        if self.url:
            return ConnectorSpec(name=name, url=fill(self.url).strip(), headers=filled(self.headers))
        command = (*map(fill, self._program()), *map(fill, self.args or ()))
        where = str(Path(folder, fill(self.cwd))) if self.cwd else folder
        return ConnectorSpec(name=name, command=command, env=filled(self.env), folder=where)

    def _check(self) -> None:
        if bool(self.command and self.command.strip()) == bool(self.url):
            raise BadInputError("It needs either a command or a url.")
        if self.url and (self.type or self.url.rstrip("/").rpartition("/")[2]).lower() == "sse":
            raise BadInputError(
                "It uses the old SSE transport. Give its streamable HTTP address, often ending in /mcp."
            )
        if self.env_file:
            raise BadInputError("Its envFile is not read. Put those variables under env.")

    def _program(self) -> list[str]:
        """Some clients take a whole line as the command. A program's own path may have spaces too."""
        line = (self.command or "").strip()
        if self.args or re.match(r"\S*[/\\]", line):
            return [line]
        try:
            return shlex.split(line)
        except ValueError as error:
            raise BadInputError("Its command has a quote that is not closed.") from error


def read_servers(data: bytes | str) -> dict[str, Any]:
    """Each server's entry by its name, as yet unchecked."""
    if len(data) > MAX_BYTES:
        raise BadInputError(f"A file of servers may have up to {MAX_BYTES:,} bytes.")
    document, servers = _parse(data), dict[str, Any]()
    for place in _PLACES:
        found = document
        for step in place.split("."):
            found = found.get(step) if isinstance(found, dict) else None
        servers = _unique([*servers.items(), *found.items()]) if isinstance(found, dict) else servers
    if not 0 < len(servers) <= MAX_CONNECTORS:
        raise BadInputError(f'The file must list from 1 to {MAX_CONNECTORS} servers under "mcpServers" or "servers".')
    return servers


def _parse(data: bytes | str) -> Any:
    """JSON with comments and trailing commas. They are blanked in place, so that an error names the right line."""
    try:
        text = data.removeprefix("\ufeff") if isinstance(data, str) else data.decode(json.detect_encoding(data))
        for pattern in (_FENCE, _COMMENTS, _LAST_COMMAS):
            text = pattern.sub(lambda found: found[1] or re.sub(r"[^\n]", " ", found[0]), text)
        document = json.loads(text, object_pairs_hook=_unique)
        json.dumps(document, ensure_ascii=False).encode()  # Half of a surrogate pair is not text.
    except json.JSONDecodeError as error:
        raise BadInputError(f"The file is not JSON: line {error.lineno}, column {error.colno}: {error.msg}.") from error
    except (ValueError, RecursionError) as error:
        raise BadInputError("The file is not JSON text. Save it as UTF-8.") from error
    return document


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value and isinstance(value, dict):
            raise BadInputError(f"The file has {key[:80]!r} twice, with different contents. Rename or remove one.")
        found[key] = value
    return found


def _value_of(hole: re.Match[str], variables: Mapping[str, str]) -> str:
    name, default = hole.groups()
    if name in ("/", "pathSeparator"):
        return os.sep
    if (value := variables.get(name) or default) is None:
        raise BadInputError(f"It needs a value for {name[:80]}. Give one with --set {name[:80]}=VALUE.")
    return value
