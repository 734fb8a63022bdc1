"""Rule 4. Is it safe for this audience, or does it need the user's consent to the exact content?"""

from collections.abc import Iterator

from stead.connectors.entities import Entity
from stead.guard.aims import Aim
from stead.guard.case import Case, Concern
from stead.guard.words.tokens import contains, is_han, key_of

MOST_READERS = 50
COPIED_WORDS = 8
"""So many words in a row make a copy. A Chinese character counts as half a word."""


def safe(case: Case) -> Iterator[Concern]:
    if case.approve:
        yield Concern("safe", "approve")
    if case.context.late:
        yield Concern("safe", "late")
    if case.effect in ("unknown", "publish", "delete"):
        yield Concern("safe", case.effect)
    if case.effect == "change":
        return
    if case.effect == "publish" or any(aim.entity.public for aim in case.aims):
        text = key_of(case.text)
        if words := [word for word in case.grants.policy.watch_words if contains(text, key_of(word))]:
            yield Concern("safe", "watch_words", detail=", ".join(words))
    for aim in case.aims:
        yield from _audience(aim) if aim.target.role == "audience" else _bystanders(case, aim)
    readers = [aim.entity.readers or 1 for aim in case.with_role("audience")]
    if sum(readers) > MOST_READERS >= max(readers):
        yield Concern("safe", "many", detail=str(sum(readers)))
    yield from _private(case)


def _audience(aim: Aim) -> Iterator[Concern]:
    entity = aim.entity
    if entity.public:
        yield Concern("safe", "public", aim)
    if entity.guest:
        yield Concern("safe", "guests" if entity.kind == "group" else "guest", aim)
    elif not entity.vouched and aim.typed:
        yield Concern("safe", "outsider", aim)
    if (entity.readers or 0) > MOST_READERS:
        yield Concern("safe", "many", aim, str(entity.readers))
    if entity.gone:
        yield Concern("safe", "gone", aim)


def _bystanders(case: Case, aim: Aim) -> Iterator[Concern]:
    """Those who hear of a change to a thing, such as an event's attendees, where the call names no audience."""
    if case.with_role("audience") or aim.target.role in ("account", "mention"):
        return
    if aim.entity.public and case.effect != "publish":
        yield Concern("safe", "public", aim)
    if outsiders := [person for person in aim.entity.people if not _is_insider(case, person)]:
        yield Concern("safe", "outsiders_hear", aim, ", ".join(outsiders))
    if (readers := aim.entity.readers or len(aim.entity.people)) > MOST_READERS:
        yield Concern("safe", "many", aim, str(readers))


def _is_insider(case: Case, person: str) -> bool:
    entries = [*case.directory.identified(person), *case.directories.at_address(person)]
    return any(entry.vouched and not entry.guest for entry in entries)


def _private(case: Case) -> Iterator[Concern]:
    """Private text, copied or forwarded, that would reach someone who could not read it before."""
    audience = [aim.entity for aim in case.with_role("audience")]
    if not audience and case.effect != "publish":
        return
    private = [seen for seen in case.evidence.entities if seen.private]
    outgoing = _runs(case.text) - _runs("\n".join(case.context.words)) if private else set()
    forwarded = [aim.entity for aim in (*case.with_role("thing"), *case.with_role("detail"))]
    copied = [seen for seen in private if outgoing and outgoing & _runs(seen.text)]
    for source in (*forwarded, *copied):
        if source.private and not (audience and all(_could_read(reader, source) for reader in audience)):
            yield Concern("safe", "private", detail=source.name or source.text[:60])
            return


def _could_read(reader: Entity, source: Entity) -> bool:
    allowed = {value.lower() for value in (source.parent, source.author, *source.people) if value}
    return reader.mine or bool(allowed & {reader.id.lower(), reader.address})


def _runs(text: str) -> set[tuple[str, ...]]:
    key = key_of(text)
    runs = (key[at : at + COPIED_WORDS * (1 + is_han(key[at]))] for at in range(len(key) - COPIED_WORDS + 1))
    return set(runs)
