"""Looking over a whole home. Each finding that is not well says what to do."""

import asyncio
import os
import tomllib
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

import httpx2

from stead.config.errors import SteadError
from stead.config.settings import Settings, load_settings
from stead.config.whereabouts import Whereabouts
from stead.connectors.policy import load_policy
from stead.connectors.registry import Entry, Registry
from stead.guard.audit import Audit, audited_owners
from stead.runtime.connecting.checkup import check
from stead.runtime.connecting.model_choice import check_model
from stead.runtime.home import Home
from stead.store.database import Store

AT_ONCE = 4
"""Connectors that are started side by side."""


@dataclass(frozen=True)
class Finding:
    area: str
    status: Literal["ok", "warning", "broken"]
    detail: str
    advice: str = ""


async def examine(*, offline: bool = False) -> AsyncIterator[Finding]:
    """`offline` starts no connector and calls no model."""
    try:
        settings = load_settings()
    except (SteadError, OSError) as error:
        yield Finding("settings", "broken", str(error), "Correct it, in the environment or in config.toml.")
        return
    yield _settings(settings)
    try:
        home = Home.open(settings)
    except (SteadError, OSError, ImportError) as error:
        advice = "Check STEAD_HOME, STEAD_USER and STEAD_DATABASE_URL. If the file is damaged, use `stead restore`."
        yield Finding("database", "broken", str(error), advice)
        return
    for look in (_database, _policy, _vault, _audit):
        for finding in _or_broken(look.__name__.lstrip("_"), look(home)):
            yield finding
    yield await _service(home)
    if not offline:
        yield await _model(home)
        for finding in await _connectors(home):
            yield finding


def _or_broken(area: str, findings: Iterator[Finding]) -> Iterator[Finding]:
    try:
        yield from findings
    except (SteadError, OSError) as error:
        advice = (
            "Correct that line." if area == "policy" else "Compare it with a backup; `stead restore` brings one back."
        )
        yield Finding(area, "broken", str(error), advice)


def _settings(settings: Settings) -> Finding:
    path, known = settings.home / "config.toml", [f"STEAD_{name.upper()}" for name in Settings.model_fields]
    for name in os.environ:
        if name.startswith("STEAD_") and name not in known and (near := get_close_matches(name, known, 1, 0.88)):
            return Finding("settings", "warning", f"{name} is no setting.", f"Did you mean {near[0]}?")
    saved = tomllib.loads(path.read_text(encoding="utf-8-sig")) if path.is_file() else {}
    if plain := sorted(saved.keys() & {"api_key", "secret_key", "token", "gateway_token"}):
        advice = "Give it as a variable instead. `stead init` saves a model's key in the vault."
        return Finding("settings", "warning", f"{path} holds {plain[0]} in plain text.", advice)
    return Finding("settings", "ok", f"The home is {settings.home}.")


def _database(home: Home) -> Iterator[Finding]:
    if (kind := home.database.engine.name) == "sqlite":
        with home.database.reading() as connection:
            if (said := connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()) != "ok":
                raise SteadError(f"The database is damaged: {said}.")
    yield Finding("database", "ok", f"{'SQLite' if kind == 'sqlite' else 'PostgreSQL'}, up to date.")


def _policy(home: Home) -> Iterator[Finding]:
    load_policy(home.policy_path())
    yield Finding("policy", "ok", "It can be read.")


def _vault(home: Home) -> Iterator[Finding]:
    sealer, lost = home.vault.sealer, home.vault.unreadable()
    if lost:
        what = sorted({name.split("/")[1] if name.startswith("connector/") else name for name in lost})
        yield Finding("vault", "broken", f"Cannot read the secrets of: {', '.join(what)}.", next(iter(lost.values())))
    elif os.name == "posix" and sealer.key_path.exists() and sealer.key_path.stat().st_mode & 0o077:
        yield Finding("vault", "warning", "Others can read its key.", f"Run: chmod 600 {sealer.key_path}")
    elif sealer.uses_keyring:
        yield Finding("vault", "ok", "Secrets go to the system keyring.")
    else:
        key = "STEAD_SECRET_KEY" if home.machine.secret_key else sealer.key_path
        yield Finding("vault", "ok", f"Secrets are encrypted, with the key in {key}.")


def _audit(home: Home) -> Iterator[Finding]:
    heads = [Audit(Store(home.database, owner)).verify() for owner in audited_owners(home.database)]
    yield Finding("audit", "ok", f"{sum(head.number for head in heads)} entries, every chain intact.")


async def _service(home: Home) -> Finding:
    found = Whereabouts.running(home.machine.home)
    if not found:
        advice = "Commands work without it. For schedules, watches, chats and the web app, run: stead serve"
        return Finding("service", "warning", "It is not running here.", advice)
    address = httpx2.URL(scheme="http", host=found.host, port=found.port)
    try:
        async with httpx2.AsyncClient(trust_env=False, timeout=10) as http:
            (await http.get(address.join("/readyz"))).raise_for_status()
    except httpx2.HTTPError:
        advice = f"Read its log, and start it again. Its process is {found.pid}."
        return Finding("service", "broken", f"It is not ready at {address}.", advice)
    return Finding("service", "ok", f"It answers at {address}.")


async def _model(home: Home) -> Finding:
    advice = "Choose a model, or enter its key again, with: stead init"
    try:
        checked = await check_model(home.settings_for(None))
    except SteadError as error:
        return Finding("model", "broken", str(error), advice)
    if checked.ok:
        return Finding("model", "ok", f"{checked.model}: {checked.detail}")
    return Finding("model", "broken", checked.detail, advice)


async def _connectors(home: Home) -> list[Finding]:
    turns = asyncio.Semaphore(AT_ONCE)

    async def one(entry: Entry) -> Finding:
        area = f"connector {entry.name}"
        try:
            async with turns:
                found = await check(home, entry, "en")
        except SteadError as error:
            return Finding(area, "broken", str(error), "Correct its profile, or add it again with --replace.")
        if found.ok and not found.troubles:
            return Finding(area, "ok", f"{len(found.tools)} tools." + " The app accepts its secret." * found.proved)
        return Finding(
            area, "warning" if found.ok else "broken", " ".join(found.troubles) or "It does not work.", found.advice
        )

    none = Finding("connectors", "warning", "There are none.", "`stead connect presets` shows the apps to choose from.")
    return await asyncio.gather(*map(one, Registry(home.store()).all())) or [none]
