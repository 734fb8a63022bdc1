"""What follows from the policy, told by the same code that enforces it."""

from collections.abc import Iterator
from dataclasses import dataclass

from stead.config.errors import BadInputError
from stead.connectors.connector import Connector
from stead.connectors.policy import matches, names_of
from stead.guard.guard import Guard
from stead.guard.labels import name_of
from stead.runtime.assembly import open_guard
from stead.runtime.home import Home
from stead.runtime.surroundings import surroundings_of

_BOUNDARIES = {
    "free": "may reach a hosted model",
    "masked": "reaches a hosted model with numbers and addresses masked",
    "local": "never reaches a hosted model",
}
_EFFECTS = {
    "read": "a read",
    "change": "a reversible change that only you see",
    "send": "asks unless the request plainly names a small, internal target",
    "publish": "public, so it always asks",
    "delete": "destroys something, so it always asks",
    "unknown": "not understood, so it always asks",
}


@dataclass(frozen=True)
class Finding:
    connector: str
    about: str
    verdict: str
    why: str


def require_connector(home: Home, sandbox: str | None, name: str) -> None:
    if name not in (names := surroundings_of(home, sandbox).connectors):
        raise BadInputError(f"There is no connector {name!r}. You have: {', '.join(names) or 'none'}.")


async def explain_policy(home: Home, sandbox: str | None, which: str | None, resource: str | None) -> list[Finding]:
    name, _, tool = (which or "").partition("__")
    if name:
        require_connector(home, sandbox, name)
    async with open_guard(home, sandbox) as guard:
        if not name:
            return [*(f for connector in guard.connectors.values() for f in _grant(guard, connector)), *_strays(guard)]
        connector = guard.connectors[name]
        if resource is not None:
            return await _resource(guard, connector, resource)
        return [*_grant(guard, connector), *await _tools(guard, connector, tool)]


def _grant(guard: Guard, connector: Connector) -> Iterator[Finding]:
    policy, name = guard.grants.policy, connector.name
    grant = policy.grant(name)
    level = grant.allow or ("write" if connector.writable else "read")
    confirms = "; each write needs your consent" if grant.confirm else ""
    yield Finding(name, "all", level, _BOUNDARIES[grant.boundary] + confirms)
    yield from (Finding(name, f"tools {pattern}", "none", "deny_tools") for pattern in grant.deny_tools)
    if grant.only_tools != ("*",):
        yield Finding(name, "other tools", "none", f"only_tools is {', '.join(grant.only_tools) or 'empty'}")
    yield from (
        Finding(name, f"{r.kind or 'any'} {r.match}", r.allow, _BOUNDARIES[r.boundary]) for r in grant.resources
    )
    for standing in (standing for standing in policy.standing if standing.connector == name):
        verdict = "standing" if guard.now().date() <= standing.until else "expired"
        why = f"unattended work may use {', '.join(standing.tools)} until {standing.until}"
        yield Finding(name, ", ".join(standing.targets), verdict, why)


def _strays(guard: Guard) -> Iterator[Finding]:
    """A misspelt name would leave the real connector without its restrictions."""
    for name in sorted(guard.grants.policy.connectors.keys() - guard.connectors.keys()):
        yield Finding(name, "all", "unused", "the policy names it, but there is no such connector")


async def _tools(guard: Guard, connector: Connector, only: str) -> list[Finding]:
    tools = await connector.tools()
    if only and only not in tools:
        raise BadInputError(f"{connector.name} has no tool {only!r}. It has: {', '.join(tools)}.")
    unreviewed = guard.grants.unreviewed(connector, tools)

    def finding(tool: str) -> Finding:
        effect = connector.profile.tool(tool).effect
        why_not = (
            "it has changed, and awaits review" if tool in unreviewed else guard.grants.why_not(connector, tool, effect)
        )
        return Finding(connector.name, tool, "refused" if why_not else "granted", why_not or _EFFECTS[effect])

    return [finding(tool) for tool in ([only] if only else tools)]


async def _resource(guard: Guard, connector: Connector, pattern: str) -> list[Finding]:
    directory, grant = guard.directories.of[connector.name], guard.grants.policy.grant(connector.name)
    await directory.refresh()
    entries = [entry for entry in directory.entries if matches([pattern], names_of(entry))]
    if not entries:
        raise BadInputError(f"The directory of {connector.name} has nothing called {pattern!r}.")
    findings = []
    for entry in entries:
        rule, level = grant.resource(entry), guard.grants.level(entry)
        level = "read" if level == "write" and not (connector.writable and grant.allow != "read") else level
        why = f"the rule for {rule.match}; {_BOUNDARIES[rule.boundary]}" if rule else "the connector's grant"
        findings.append(Finding(connector.name, f"{entry.kind} {name_of(entry)}", level, why))
    return findings
