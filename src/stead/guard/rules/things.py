"""Rule 3 for what is not an audience: which post, event or file, and from which account."""

from collections.abc import Iterable, Sequence

from stead.connectors.entities import Entity
from stead.guard.aims import Aim
from stead.guard.case import Case, Concern
from stead.guard.words.tokens import contains, is_han, key_of, terms

MOST_ALIKE = 8
SHORTEST_TYPED_ID = 6
"""A shorter one may be any number in the request."""


def doubt_of_thing(case: Case, aim: Aim) -> Concern | None:
    """It passes by its title, where no other that was seen has that title or a longer one in the request."""
    if is_given(case, aim):
        return None
    words, title, others = key_of(" ".join(case.context.words)), key_of(aim.entity.name), others_like(case, aim.entity)
    named = [other for other in others if contains(words, key := key_of(other.name)) and len(key) >= len(title)]
    if contains(words, title) and not named:
        return None
    return which(aim, [*named, *touched(others, terms(" ; ".join([aim.entity.name, *case.context.words])))])


def is_given(case: Case, aim: Aim) -> bool:
    is_typed = aim.typed and (aim.source == "user" or len(aim.entity.id) >= SHORTEST_TYPED_ID)
    return is_typed or (aim.entity.connector, aim.entity.id) in case.evidence.made


def others_like(case: Case, thing: Entity) -> list[Entity]:
    seen = (e for e in case.evidence.entities if (e.connector, e.kind) == (thing.connector, thing.kind))
    return list({other.id: other for other in seen if other.id != thing.id}.values())


def touched(things: Sequence[Entity], said: Iterable[str]) -> list[Entity]:
    """Those that have some of the telling terms, the most first."""
    telling = {term for term in said if len(term) > 3 or is_han(term)}
    shared = [(len(telling & set(terms(thing.name or thing.text))), thing) for thing in things]
    return [thing for count, thing in sorted(shared, key=lambda pair: -pair[0]) if count]


def which(aim: Aim, alike: Sequence[Entity]) -> Concern:
    rivals = {other.id: other for other in alike if other.id != aim.entity.id}
    return Concern("meant", "which_thing", aim, rivals=tuple(rivals.values())[:MOST_ALIKE])


def doubt_of_account(case: Case, aim: Aim) -> Concern | None:
    accounts = [entry for kind in aim.target.kinds for entry in case.directory.of_kind(kind)]
    others = tuple(entry for entry in accounts if entry.id != aim.entity.id)
    named = [entry.id for entry in accounts if _is_named(case, entry)]
    if len(accounts) <= 1 and not (aim.source != "absent" and others):
        return None
    if named == [aim.entity.id] or (not named and (aim.entity.usual or _knows_them(case) == {aim.entity.id})):
        return None
    return Concern("meant", "which_account", aim, rivals=others)


def _is_named(case: Case, account: Entity) -> bool:
    names = [key_of(name) for name in (account.id, account.name, account.address, *account.aliases) if name]
    return any(phrase[: len(name)] == name for phrase in case.wording.accounts for name in names if name)


def _knows_them(case: Case) -> set[str]:
    """The accounts that have had mail from, or sent mail to, every addressee who is known to any."""
    homes = [found for aim in case.with_role("audience") if (found := _homes(case, aim.entity))]
    return set.intersection(*homes) if homes else set()


def _homes(case: Case, person: Entity) -> set[str]:
    """A contact to whom the user never wrote belongs with the account at their own domain."""
    if known := case.directory.homes.get(person.address):
        return known
    domain = person.address.partition("@")[2]
    accounts = case.directory.of_kind("account") if person.vouched and not person.guest else []
    return {account.id for account in accounts if account.address.endswith(f"@{domain}")}
