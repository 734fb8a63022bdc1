"""What dismissals teach. It is worked out from the closed suggestions, so there is nothing else to keep in step."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Literal

from stead.config.errors import NotFoundError
from stead.memory.apps import digest
from stead.runtime.desk import Desk
from stead.runtime.suggestions.records import Kind, Need, Suggestion, Suggestions

About = Literal["subject", "sender", "kind"]
ENOUGH: dict[About, int] = {"subject": 1, "sender": 2, "kind": 5}
"""So many dismissals, with no acceptance since, hold others back."""
REMEMBERED = timedelta(days=30)

_Scope = tuple[Kind, About, str]


@dataclass(frozen=True)
class Lesson:
    id: str
    kind: Kind
    about: About
    value: str
    until: datetime | None
    """None where the user asked for it outright."""
    taught_by: tuple[str, ...]

    def holds_back(self, need: Need) -> bool:
        return (self.kind, self.about, self.value) in _scopes(need)


def lessons(desk: Desk) -> list[Lesson]:
    now, outright = desk.now(), []
    runs: dict[_Scope, list[tuple[datetime, str]]] = defaultdict(list)
    closed = ((each.closed, each) for each in Suggestions(desk.store).all() if each.closed and each.lesson)
    for at, each in sorted(closed, key=lambda pair: pair[0]):
        for scope in _scopes(each.need):
            if each.lesson == scope[1]:
                outright.append(_lesson(scope, None, (each.id,)))
            elif each.lesson == "accepted":
                runs.pop(scope, None)
            elif each.lesson == "unwanted" and now - at < REMEMBERED:
                runs[scope].append((at, each.id))
    return outright + [
        _lesson(scope, run[-ENOUGH[scope[1]]][0] + REMEMBERED, tuple(id for _, id in run))
        for scope, run in runs.items()
        if len(run) >= ENOUGH[scope[1]]
    ]


def unlearn(desk: Desk, id: str | None = None) -> int:
    """One lesson, or all. The dismissals behind it count for nothing from now on. Gives how many lessons went."""
    book = Suggestions(desk.store)
    with desk.store.database.transaction():
        desk.store.lock()
        before = lessons(desk)
        teachers = {teacher for lesson in before if lesson.id == id for teacher in lesson.taught_by}
        if id is not None and not teachers:
            raise NotFoundError(f"There is no lesson {id!r}.")
        for each in book.all(status="dismissed"):
            if id is None or each.id in teachers:
                book.put(replace(each, lesson=""))
        return len(before) - len(lessons(desk))


def is_for_good(suggestion: Suggestion) -> bool:
    return suggestion.lesson in ("sender", "kind")


def _scopes(need: Need) -> list[_Scope]:
    """A subject goes with its sender, since many people write "Question"."""
    subject = need.subject and " · ".join(filter(None, (need.subject.casefold(), need.party)))
    scopes: list[_Scope] = [(need.kind, "subject", subject), (need.kind, "sender", need.party)]
    return [*(scope for scope in scopes if scope[2]), (need.kind, "kind", "")]


def _lesson(scope: _Scope, until: datetime | None, taught_by: tuple[str, ...]) -> Lesson:
    return Lesson("l" + digest(scope), *scope, until, taught_by)
