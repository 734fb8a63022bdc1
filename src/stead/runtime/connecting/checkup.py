"""Testing one connector: it starts, lists its tools, takes its secret, and shows its directory. It only reads."""

import re
import shutil
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import Literal

from stead.config.texts import Language, Texts
from stead.connectors.connector import Connector, SecretRefusedError, SignInNeededError, UnreachableError
from stead.connectors.pins import Pins
from stead.connectors.policy import load_policy
from stead.connectors.registry import Entry, Registry
from stead.connectors.vault import VaultError
from stead.guard.directory import Directory
from stead.runtime.connecting.presets import presets
from stead.runtime.connecting.starting import saved_connector
from stead.runtime.home import Home

Cause = Literal["vault", "program", "start", "address", "sign_in", "secret", "profile", "read", "changed"]

FIRST_START_SECONDS = 180
"""`npx` and `uvx` fetch a server the first time that they run it."""

_REFUSAL = re.compile(
    r"\b40[13]\d{0,2}\b|auth|token|credential|password|log ?in|secret|api.?key|invalid_grant|scope|登录", re.IGNORECASE
)


@dataclass(frozen=True)
class Checkup:
    name: str
    ok: bool
    cause: Cause | None = None
    advice: str = ""
    """What the cause means and what to do, in the user's language."""
    troubles: tuple[str, ...] = ()
    """What the server said, without its secrets."""
    proved: bool = False
    """The app answered a read that needs the secret. Some servers have no such read."""
    tools: tuple[str, ...] = ()
    unprofiled: tuple[str, ...] = ()
    entries: int = 0
    """The people and groups in its directory."""
    guessed: Mapping[str, str] = field(default_factory=dict)
    """With no profile, the effect that Stead takes each tool to have."""

    def __str__(self) -> str:
        found = f"{len(self.tools)} tools, {self.entries} people and groups" if self.tools else "no tools"
        lines = [f"{self.name}: {'works' if self.ok else 'FAILED'}, {found}.", *self.troubles, self.advice]
        if self.unprofiled:
            lines.append(f"Not in its profile, so asked about each time: {', '.join(self.unprofiled)}")
        lines += [f"Guessed: {tool}: {effect}" for tool, effect in self.guessed.items()]
        return "\n  ".join(filter(None, lines))


async def check(home: Home, entry: Entry, language: Language) -> Checkup:
    found, program = await _examine(home, entry), entry.where.partition(" ")[0]
    advice = found.cause or ("partly" if found.troubles else "" if found.proved else "unproved")
    return replace(found, advice=advice and Texts(__file__, language)(advice, name=entry.name, program=program))


@asynccontextmanager
async def started(home: Home, entry: Entry) -> AsyncIterator[Connector]:
    if "start_timeout" not in home.machine.model_fields_set and re.match(r"(npx|uvx?)\b", entry.where):
        home = replace(home, settings=home.settings.model_copy(update={"start_timeout": FIRST_START_SECONDS}))
    allow = load_policy(home.policy_path()).grant(entry.name).allow
    connector = saved_connector(home, entry, writable=allow == "write")
    try:
        yield connector
    finally:
        await connector.close()


async def _examine(home: Home, entry: Entry) -> Checkup:
    try:
        spec = Registry(home.store()).spec(entry.name, home.vault)
        if spec.command and "/" not in spec.command[0] and not shutil.which(spec.command[0], path=spec.env.get("PATH")):
            return _failed(entry.name, "program")
        async with started(home, entry) as connector:
            return await _exercise(home, entry, connector)
    except VaultError as error:
        return _failed(entry.name, "vault", str(error))
    except SignInNeededError:
        return _failed(entry.name, "sign_in")
    except SecretRefusedError as error:
        return _failed(entry.name, "secret", str(error))
    except UnreachableError as error:
        if entry.is_remote:
            return _failed(entry.name, "address", str(error))
        return _failed(entry.name, "start", str(error), *_last_words(home, entry.name))


async def _exercise(home: Home, entry: Entry, connector: Connector) -> Checkup:
    tools, profile = await connector.tools(), connector.profile
    works = Checkup(
        entry.name,
        ok=True,
        tools=tuple(tools),
        unprofiled=tuple(tool for tool in tools if tool not in profile.tools),
        guessed={name: tool.effect for name, tool in profile.tools.items() if connector.is_guessed},
    )
    if profile.tools and not tools.keys() & profile.tools.keys():
        return replace(works, ok=False, cause="profile")
    if (proof := entry.profile in presets() and presets()[entry.profile].proof) and proof.tool in tools:
        result = await connector.read(proof.tool, proof.args)
        if result.status(profile) != "done":
            cause: Cause = "secret" if _REFUSAL.search(result.text) else "read"
            return replace(works, ok=False, cause=cause, troubles=(f"{proof.tool}: {result.text[:300]}",))
        works = replace(works, proved=True)
    directory = Directory(connector, home.settings.timezone)
    await directory.refresh()
    works = replace(works, entries=len(directory.names.entries))
    if changed := Pins(home.store()).changed(entry.name, tools):
        return replace(works, ok=False, cause="changed", troubles=(f"New or changed: {', '.join(changed)}.",))
    gaps = tuple(dict.fromkeys(directory.gaps.values()))
    return (
        replace(works, ok=False, cause="read", troubles=gaps)
        if gaps and not works.proved
        else replace(works, troubles=gaps)
    )


def _failed(name: str, cause: Cause, *troubles: str) -> Checkup:
    return Checkup(name, ok=False, cause=cause, troubles=troubles)


def _last_words(home: Home, name: str) -> list[str]:
    log = home.settings.home / "logs" / f"{name}.log"
    lines = log.read_text(encoding="utf-8").splitlines() if log.is_file() else []
    return [line[:300] for line in lines if line.strip() and not line[0].isspace() and "Traceback" not in line][-3:]
