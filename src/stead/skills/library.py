"""The user's skills: every version under its hash, and which one of each skill is in use."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from stead.config.errors import BadInputError
from stead.config.files import Data
from stead.connectors.connector import Connector
from stead.skills.schemas import Schemas
from stead.skills.skill import Skill, is_shipped, label_of, parse_skill, shipped_skills
from stead.skills.snapshots import Snapshots
from stead.store import tables
from stead.store.database import Store

BUILT_IN = "built in"


class State(Data):
    version: Literal[1] = 1
    active: str = ""
    """The hash in use. With none, it is the version that Stead ships, if there is one."""
    earlier: tuple[str, ...] = ()
    disabled: bool = False
    pinned: bool = False


@dataclass(frozen=True)
class Version:
    name: str
    hash: str
    source: str
    at: datetime

    @property
    def label(self) -> str:
        return label_of(self.name, self.hash)


class Library:
    def __init__(self, store: Store, used_in: Store | None = None) -> None:
        """A sandbox, `used_in`, has the user's skills. It keeps its own notes of what their tools were and saw."""
        self._store, self._used_in = store, used_in or store
        self.schemas, self.snapshots = Schemas(self._used_in), Snapshots(self._used_in)
        self._parsed = {skill.hash: skill for skill in shipped_skills().values()}

    def names(self) -> list[str]:
        return sorted({*shipped_skills(), *(row.name for row in self._store.select(tables.skills))})

    def state(self, name: str) -> State:
        return next((State.model_validate(row.state) for row in self._store.select(tables.skills, name=name)), State())

    def current(self, name: str) -> Skill | None:
        """The version in use, if the skill is enabled."""
        state = self.state(name) if name in self.names() else State()
        return None if state.disabled else self._active(name, state)

    def offered(self) -> list[Skill]:
        states = {row.name: State.model_validate(row.state) for row in self._store.select(tables.skills)}
        found = dict(shipped_skills()) | {n: None if s.disabled else self._active(n, s) for n, s in states.items()}
        return [skill for skill in found.values() if skill and skill.offered]

    def status(self, name: str) -> str:
        skill = self.current(name)
        if skill and (tools := self.schemas.changed(skill)):
            return f"suspended: {', '.join(tools)} changed"
        return ("enabled" if skill else "disabled") + ", pinned" * self.state(name).pinned

    async def changed_tools(self, skill: Skill, connectors: Mapping[str, Connector]) -> list[str]:
        """Stead's own skills are tested with its profiles, and are not suspended."""
        return [] if is_shipped(skill) else await self.schemas.check(skill, connectors)

    def versions(self, name: str) -> list[Version]:
        rows = self._store.select(tables.skill_versions, tables.skill_versions.c.at, name=name)
        return [Version(row.name, row.hash, row.source, row.at) for row in rows]

    def version(self, hash: str) -> Skill | None:
        if hash not in self._parsed:
            for row in self._store.select(tables.skill_versions, hash=hash):
                self._parsed[hash] = parse_skill(row.files, Path(label_of(row.name, hash)))
        return self._parsed.get(hash)

    def find(self, label: str) -> Skill:
        """`NAME@HASH`, of which the start will do. `NAME` is the version last in use, or else the last one added."""
        name, _, start = label.partition("@")
        if name not in self.names():
            raise BadInputError(f"There is no skill {name!r}. `stead skills list` lists them.")
        if not start:
            return self._active(name, self.state(name)) or self.latest(name)
        shipped = [skill.hash for skill in shipped_skills().values() if skill.name == name]
        fitting = {hash for hash in (*shipped, *(v.hash for v in self.versions(name))) if hash.startswith(start)}
        if len(fitting) != 1 or (found := self.version(fitting.pop())) is None:
            raise BadInputError(f"{label!r} does not name one version. `stead skills history {name}` lists them.")
        return found

    def latest(self, name: str) -> Skill:
        added = [self.version(version.hash) for version in self.versions(name) if version.source != BUILT_IN]
        return next(filter(None, reversed(added)), None) or shipped_skills()[name]

    def with_inner(self, skill: Skill) -> dict[str, Skill]:
        """The skill, and those in use that it runs at any depth."""
        found, left = {skill.name: skill}, [skill]
        while left:
            program = left.pop().program
            for name in program.skills if program else ():
                if name not in found and (inner := self.current(name)):
                    found[name] = inner
                    left.append(inner)
        return found

    def lock(self, skill: Skill) -> dict[str, str]:
        """The hashes for an errand to go on with. Stead's own skills are stored too, to outlast an upgrade."""
        skills = self.with_inner(skill)
        for each in filter(is_shipped, skills.values()):
            self._keep(each, BUILT_IN)
        return {name: each.hash for name, each in skills.items()}

    def add(self, skill: Skill, source: str) -> None:
        """Store an admitted version. It is not used until it is enabled."""
        with self._store.database.transaction():
            self._keep(skill, source)
            self._store.update(tables.skill_versions, {"at": datetime.now(UTC)}, hash=skill.hash)
            self._save(skill.name)

    def enable(self, skill: Skill) -> None:
        with self._store.database.transaction():
            state = self.state(skill.name)
            active = self._active(skill.name, state)
            if active is None or active.hash != skill.hash:
                self._refuse_if_pinned(skill.name)
                earlier = (*state.earlier, state.active) if active else state.earlier
                self._save(skill.name, active="" if is_shipped(skill) else skill.hash, earlier=earlier)
            self._save(skill.name, disabled=False)

    def disable(self, name: str) -> None:
        self._save(self.find(name).name, disabled=True)

    def pin(self, name: str) -> Skill:
        """Hold a skill at the version in use, against later installs and Stead's own upgrades."""
        skill = self.find(name)
        if (current := self.current(skill.name)) is None or current.hash != skill.hash:
            raise BadInputError(f"{skill.label} is not in use. Enable it first.")
        with self._store.database.transaction():
            self._keep(skill, BUILT_IN)
            self._save(skill.name, active=skill.hash, pinned=True)
        return skill

    def unpin(self, name: str) -> None:
        skill = self.find(name.partition("@")[0])
        active = self.state(skill.name).active
        follows_stead = any((v.hash, v.source) == (active, BUILT_IN) for v in self.versions(skill.name))
        self._save(skill.name, active="" if follows_stead else active, pinned=False)

    def roll_back(self, name: str) -> Skill:
        with self._store.database.transaction():
            state = self.state(name := self.find(name).name)
            self._refuse_if_pinned(name)
            if not state.earlier:
                raise BadInputError(f"No earlier version of {name} has been in use.")
            self._save(name, active=state.earlier[-1], earlier=state.earlier[:-1])
        return self.find(name)

    def remove(self, name: str) -> None:
        """Drop all of its versions. One of Stead's own goes back to the version that Stead ships."""
        if name != self.find(name).name:
            raise BadInputError("A skill is removed with all of its versions. Give its name alone.")
        with self._store.database.transaction():
            for version in self.versions(name):
                self._used_in.delete(tables.skill_tools, hash=version.hash)
            self._used_in.delete(tables.skill_snapshots, skill=name)
            self._store.delete(tables.skill_versions, name=name)
            self._store.delete(tables.skills, name=name)
        self._parsed = {hash: skill for hash, skill in self._parsed.items() if is_shipped(skill)}

    def _active(self, name: str, state: State) -> Skill | None:
        return self.version(state.active) if state.active else shipped_skills().get(name)

    def _refuse_if_pinned(self, name: str) -> None:
        if self.state(name).pinned:
            raise BadInputError(f"{name} is pinned to {self.find(name).label}. Free it with: stead skills unpin {name}")

    def _keep(self, skill: Skill, source: str) -> None:
        with self._store.database.transaction():
            self._store.lock()
            if not self._store.select(tables.skill_versions, hash=skill.hash):
                row = {"name": skill.name, "at": datetime.now(UTC), "source": source, "files": dict(skill.files)}
                self._store.insert(tables.skill_versions, hash=skill.hash, **row)

    def _save(self, name: str, **changes: object) -> None:
        with self._store.database.transaction():
            self._store.lock()
            state = self.state(name).model_copy(update=changes).model_dump(mode="json")
            if not self._store.update(tables.skills, {"state": state}, name=name):
                self._store.insert(tables.skills, name=name, state=state)
