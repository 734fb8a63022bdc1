"""Rule 3. Do the user's words name each target, and fit no other as well?"""

import re
from collections.abc import Iterator

from stead.connectors.entities import Entity
from stead.guard.aims import Aim
from stead.guard.bindings import Binding
from stead.guard.case import Case, Concern
from stead.guard.directories import same_party
from stead.guard.rules.things import doubt_of_account, doubt_of_thing
from stead.guard.rules.threads import doubt_of_thread
from stead.guard.words.phrases import Addressee
from stead.guard.words.tokens import ADDRESS, contains, key_of, terms

JOINED = ("group", "event", "series", "task")


def meant(case: Case, *, chosen: bool = False) -> Iterator[Concern]:
    if case.wording.withheld:
        yield Concern("meant", "withheld")
    checks = {
        "audience": _audience,
        "mention": _mention,
        "thing": doubt_of_thing,
        "detail": doubt_of_thread,
        "account": doubt_of_account,
    }
    for role, doubt in checks.items():
        if role == "mention" or not chosen:
            yield from filter(None, (doubt(case, aim) for aim in case.with_role(role)))


def _audience(case: Case, aim: Aim) -> Concern | None:
    addressee = _addressee_for(case, aim)
    if (aim.entity.connector, aim.entity.id) in case.evidence.made or case.is_there_already(aim):
        return None
    if aim.source == "absent":
        return Concern("meant", "no_target", aim, addressee=addressee)
    if any(same_party(aim.entity, entry) for entry in case.wording.excluded):
        return Concern("meant", "excluded", aim, addressee=addressee)
    if not case.context.words:
        is_bound = any(_holds(binding, aim, case, None) for binding in case.bindings.values())
        return None if is_bound else Concern("meant", "unbound", aim)
    if any(same_party(aim.entity, entry) for entry in case.directories.redirected(case.context.earlier)):
        return Concern("meant", "redirected", aim, addressee=addressee)
    if case.wording.corrected:
        return Concern("meant", "corrected", aim, addressee=addressee)
    if addressee and _in_other_app(case, addressee):
        return Concern("meant", "other_app", aim, addressee.app, addressee)
    if addressee and (_is_bound(case, aim, addressee) or _is_spelt(aim, addressee)):
        return _if_unclear(aim, addressee)
    if not (addressee and _fits(aim, addressee)):
        is_vague = addressee and addressee.lasting and not addressee.fits
        return Concern("meant", "vague" if is_vague else "not_named", aim, addressee=addressee)
    if rivals(case, aim, addressee) or _gives_another_address(case, aim, addressee):
        return Concern("meant", "vague", aim, addressee=addressee)
    if gap := case.directory.gaps.get(aim.entity.kind):
        return Concern("meant", "unlisted", aim, gap, addressee)
    return _if_unclear(aim, addressee)


def _if_unclear(aim: Aim, addressee: Addressee) -> Concern | None:
    return Concern("meant", "unclear", aim, addressee.unclear, addressee) if addressee.unclear else None


def _addressee_for(case: Case, aim: Aim) -> Addressee | None:
    """The phrase that the aim stands for: one that names it, or else the likeliest that no other aim answers."""
    latest = reversed(case.wording.addressees)  # A typed answer comes after the request, and corrects it.
    addressees = [a for a in latest if (_adds(case) or not a.joins) and not (a.includes and _is_message(case))]
    if naming := [a for a in addressees if _names(case, aim, a)]:
        return min(naming, key=lambda a: (_in_other_app(case, a), len(rivals(case, aim, a)), a.unclear))
    written = {target.id for entry in case.earlier for target in entry.write.targets if entry.status == "done"}
    taken = written | {other.entity.id for other in case.with_role("audience")}
    free = [a for a in addressees if not any(fit.id in taken for fit in a.fits)]
    own = set(terms(aim.entity.name))
    return max(
        free, key=lambda a: (len(own & set(terms(a.phrase))), a.group == (aim.entity.kind == "group")), default=None
    )


def _adds(case: Case) -> bool:
    """Whether the call adds people to a group, event or the like, and so is no message."""
    joined = any(aim.entity.kind in JOINED for aim in case.with_role("thing"))
    return joined or (case.tool.idempotent and len(case.with_role("audience")) > 1)


def _is_message(case: Case) -> bool:
    return any(action.tool == case.call.tool for action in case.connector.profile.actions.get("send", ()))


def _names(case: Case, aim: Aim, addressee: Addressee) -> bool:
    return _fits(aim, addressee) or _is_bound(case, aim, addressee) or _is_spelt(aim, addressee)


def _fits(aim: Aim, addressee: Addressee) -> bool:
    return any(same_party(aim.entity, fit) for fit in addressee.fits)


def _is_spelt(aim: Aim, addressee: Addressee) -> bool:
    """The user gave the very address or id."""
    return aim.typed and addressee.key in (key_of(aim.entity.address), key_of(aim.entity.id))


def _gives_another_address(case: Case, aim: Aim, addressee: Addressee) -> bool:
    """ "Sarah, whose address is sarah.connor@…" is not the Sarah whom the directory happens to have."""
    typed = re.findall(ADDRESS, " ".join(case.context.words)) if aim.is_address and not aim.typed else []
    return any(set(addressee.key) & set(key_of(address.partition("@")[0])) for address in typed)


def _is_bound(case: Case, aim: Aim, addressee: Addressee) -> bool:
    binding = case.bindings.get(" ".join(addressee.key))
    return binding is not None and _holds(binding, aim, case, addressee)


def _holds(binding: Binding, aim: Aim, case: Case, addressee: Addressee | None) -> bool:
    """A binding holds until its target is renamed, gains outsiders or is gone, or a new rival appears."""
    if (binding.target, binding.name) != (aim.key, aim.entity.name) or aim.entity.gone:
        return False
    return binding.guest >= aim.entity.guest and set(rival_keys(case, aim, addressee)) <= set(binding.rivals)


def _in_other_app(case: Case, addressee: Addressee) -> bool:
    """Whether the user asked for a message to go another way. An invitation is not a message."""
    if not addressee.app or _adds(case) or "send" not in case.connector.profile.actions:
        return False
    called = [name for name in case.directories.of if case.directories.is_called(name, addressee.app)]
    return case.call.connector not in called and (not called or any(_can_send(case, name) for name in called))


def rivals(case: Case, aim: Aim, addressee: Addressee) -> list[Entity]:
    """Others whom the phrase fits as well: in this app, and in any that the user could as well have meant."""

    def could_be(entry: Entity) -> bool:
        if entry.connector == case.call.connector:
            return True
        if aim.is_address:
            return entry.vouched and bool(entry.address)
        named_here = case.directories.is_called(case.call.connector, addressee.app)
        return entry.vouched and not named_here and _can_send(case, entry.connector)

    return [fit for fit in addressee.fits if not fit.gone and could_be(fit) and not same_party(aim.entity, fit)]


def rival_keys(case: Case, aim: Aim, addressee: Addressee | None) -> tuple[str, ...]:
    """What a binding has to watch: the phrase's rivals, and entries that have the target's own name."""
    namesakes = case.directory.names.whole.get(key_of(aim.entity.name), ())
    others = [
        *(rivals(case, aim, addressee) if addressee else ()),
        *(entry for entry in namesakes if not same_party(aim.entity, entry)),
    ]
    return tuple(sorted({f"{entry.connector}/{entry.id}" for entry in others}))


def _can_send(case: Case, connector: str) -> bool:
    return "send" in case.directories.of[connector].connector.profile.actions


def _mention(case: Case, aim: Aim) -> Concern | None:
    """A mention alerts someone, so the request has to speak of them, if not to them, and of no namesake."""
    words, names = key_of(" ".join(case.context.words)), case.directory.names
    whole = key_of(aim.entity.name)
    spoken = [key for key in (whole, whole[:1], *map(key_of, aim.entity.aliases)) if contains(words, key)]
    alone = any(
        {entry.id for entry in (*names.whole.get(key, ()), *names.part.get(key, ()))} == {aim.entity.id}
        for key in spoken
    )
    return None if alone or aim.typed else Concern("meant", "mentions", aim)
