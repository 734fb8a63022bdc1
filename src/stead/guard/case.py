"""Everything that the rules look at for one call, gathered beforehand so that they are plain functions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from stead.config.texts import Language, Texts
from stead.connectors import paths
from stead.connectors.connector import Connector
from stead.connectors.entities import Entity
from stead.connectors.profile import Effect, ToolProfile
from stead.guard import journal
from stead.guard.aims import Aim
from stead.guard.bindings import Binding
from stead.guard.calls import Call, Context, RuleName
from stead.guard.directories import Directories
from stead.guard.directory import Directory
from stead.guard.evidence import Evidence
from stead.guard.grants import Grants
from stead.guard.words.addressees import Wording
from stead.guard.words.phrases import Addressee


@cache
def texts_in(language: Language) -> Texts:
    return Texts(__file__, language)


@dataclass(frozen=True)
class Concern:
    """A reason to ask the user."""

    rule: RuleName
    what: str
    """The key of its wording in `texts.yaml`."""
    aim: Aim | None = None
    detail: str = ""
    addressee: Addressee | None = None
    """The user's phrase that the aim is supposed to stand for."""
    rivals: tuple[Entity, ...] = ()
    """For a thing or an account, the others that it could be."""
    earlier: journal.Entry | None = None
    """The write that this one may repeat."""

    @property
    def is_choice(self) -> bool:
        """Whether the user has to pick a target, and not just to consent."""
        return self.rule == "meant" and self.aim is not None and self.aim.target.role != "mention"

    @property
    def key(self) -> str:
        """What an answer clears. Picking a target settles it, whatever the doubt was."""
        if self.earlier:
            return f"once:{self.earlier.errand}/{self.earlier.number}"
        about = self.aim.key if self.aim else ""
        return f"meant:{about}" if self.is_choice else f"{self.what}:{about}:{self.detail}"


@dataclass(frozen=True)
class Case:
    call: Call
    context: Context
    grants: Grants
    evidence: Evidence
    aims: tuple[Aim, ...] = ()
    wording: Wording = field(default_factory=Wording)
    bindings: Mapping[str, Binding] = field(default_factory=dict)
    earlier: Sequence[journal.Entry] = ()
    """This errand's writes, and this very call in other errands."""
    approve: bool = False
    """Whether the caller wants the user's consent in any case."""

    @property
    def directories(self) -> Directories:
        return self.grants.directories

    @property
    def connector(self) -> Connector:
        return self.directory.connector

    @property
    def tool(self) -> ToolProfile:
        return self.connector.profile.tool(self.call.tool)

    @cached_property
    def effect(self) -> Effect:
        return self.tool.effect_of(self.call.arguments)

    @property
    def directory(self) -> Directory:
        return self.directories.of[self.call.connector]

    @cached_property
    def texts(self) -> Texts:
        return texts_in(self.context.language)

    def with_role(self, role: str) -> list[Aim]:
        return [aim for aim in self.aims if aim.target.role == role]

    def is_there_already(self, aim: Aim) -> bool:
        """An attendee who is only kept on the list, where a change has to give the whole list."""
        kept = (
            thing.entity.people for thing in self.with_role("thing") if thing.entity.kind in ("event", "series", "task")
        )
        return any({aim.entity.id, aim.entity.address} & {person.lower() for person in people} for people in kept)

    @cached_property
    def content(self) -> list[tuple[paths.Place, object]]:
        """The arguments that are not targets."""
        places = {aim.place for aim in self.aims if aim.target.pattern is None}
        return [(place, value) for place, value in paths.leaves(self.call.arguments) if place not in places]

    @cached_property
    def text(self) -> str:
        return "\n".join(value for _, value in self.content if isinstance(value, str))
