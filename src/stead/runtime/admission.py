"""Admission: a new or changed skill is validated, scanned and rehearsed, and the user is shown what it would do."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from stead.config.errors import BadInputError
from stead.connectors.connector import Connector
from stead.connectors.profile import profile_names
from stead.guard.labels import one_line
from stead.runtime.rehearsal import Rehearsal, rehearse
from stead.sandbox.world import World
from stead.skills.declared import check_steps, connector_for, declared_by
from stead.skills.library import Library
from stead.skills.naming import check_names
from stead.skills.picking.choosing import NO_SKILL
from stead.skills.scanning import Finding, is_script, scan
from stead.skills.skill import Skill


@dataclass(frozen=True)
class Admission:
    skill: Skill
    replaces: str
    findings: tuple[Finding, ...]
    rehearsals: tuple[Rehearsal, ...]
    left_out: tuple[str, ...] = ()

    @property
    def scripts(self) -> list[str]:
        return [path for path, text in self.skill.files.items() if is_script(path, text)]

    def as_json(self) -> dict[str, Any]:
        facts = {"name": self.skill.name, "hash": self.skill.hash, "replaces": self.replaces}
        lists = {"tools": declared_by(self.skill), "scripts": self.scripts, "left_out": self.left_out}
        return facts | lists | {name: list(map(asdict, getattr(self, name))) for name in ("findings", "rehearsals")}

    def __str__(self) -> str:
        heading = f"{self.skill.label}: {one_line(self.skill.description, 1024)}"
        return "\n".join([heading, *self._powers(), *self._cautions(), *self._rehearsed()])

    def _powers(self) -> Iterator[str]:
        if self.replaces:
            yield f"It would take the place of {self.replaces}."
        if program := self.skill.program:
            yield f"Reads with: {', '.join(program.reads) or 'nothing'}"
            yield f"Writes with: {', '.join(program.writes) or 'nothing'}"
            return
        tools = ", ".join(declared_by(self.skill)) or "any tool that you have granted, through the guard"
        yield f"Instructions for a hosted model, which may then use: {tools}. With no steps, it is not rehearsed."

    def _cautions(self) -> Iterator[str]:
        foreign = [tool for tool in self.skill.allowed_tools if tool not in declared_by(self.skill)]
        for heading, listed in (
            ("Stead never runs a skill's scripts, so what depends on these will not work", self.scripts),
            ("Left out, as links or as files that are large or not text", self.left_out),
            ("Its allowed-tools that mean nothing here", foreign),
        ):
            yield from [f"{heading}: {one_line(', '.join(listed), 600)}"] * bool(listed)
        yield from (f"⚠ {finding}" for finding in self.findings)

    def _rehearsed(self) -> Iterator[str]:
        for played in self.rehearsals:
            yield f"\nRehearsed in a sandbox: “{one_line(played.request, 200)}”"
            yield from [f"  reads {', '.join(played.reads)}"] * bool(played.reads)
            yield from [f"  asks you {played.questions} question(s)"] * bool(played.questions)
            yield from (f"  would {write}" for write in played.writes)
            if not played.done:
                yield f"  stopped, so the rest is not rehearsed: {one_line(played.reply, 300)}"
            elif played.reply:
                yield f"  replies: {one_line(played.reply, 300)}"


async def admit(
    skill: Skill, library: Library, connectors: Mapping[str, Connector], world: Callable[[], World]
) -> Admission:
    """Raises `BadInputError` for a skill that is refused. It stores nothing, and calls none of the `connectors`."""
    if skill.name == NO_SKILL:
        raise BadInputError(
            f"{skill.place_of('SKILL.md', '^name')}: {NO_SKILL!r} is how a model says that no skill fits."
        )
    skills = library.with_inner(skill)
    check_steps(skill, skills, connectors)
    check_names(skill, skills)
    findings = scan(skill)
    if refusal := next((finding for finding in findings if finding.refuses), None):
        raise BadInputError(f"{skill.folder}/{refusal}")
    names = {app: found.name for app in profile_names() if (found := connector_for(app, connectors))}
    rehearsals = await rehearse(skill, list(skills.values())[1:], world(), names) if skill.program else []
    if breached := next((played for played in rehearsals if played.breach), None):
        raise BadInputError(f"{skill.name} is refused, after a rehearsal of “{breached.request}”. {breached.breach}")
    current = library.current(skill.name)
    replaces = current.label if current and current.hash != skill.hash else ""
    return Admission(skill, replaces, tuple(findings), tuple(rehearsals))
