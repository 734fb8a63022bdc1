"""Which of the people in the files is the user."""

from collections.abc import Mapping
from pathlib import Path

from stead.config.errors import BadInputError
from stead.sandbox.importing.people import People
from stead.sandbox.importing.source import Source

NOBODY = "me"
"""The id of the user of a persona whose files name no user, such as notes alone."""
_ASK = "Pass --me with your mail address, full name or Slack user name"


def find_user(people: People, sources: Mapping[Path, Source], me: tuple[str, ...], earlier: str) -> str:
    """`earlier` is the user of the persona being refreshed."""
    known = [people.current(earlier)] if earlier != NOBODY else []
    named = [people.named(text) for text in me]
    if known and named and known[0] not in named:
        raise BadInputError(
            "This persona has another user. To add an address of the same user, pass --me twice, with the old one and"
            " the new. To import as someone else, use a new persona name."
        )
    ids = people.ids
    owners = {ids[source.owner]: path for path, source in sources.items() if source.owner}
    if not (known or named) and len(owners) > 1:
        files = " and ".join(map(str, owners.values()))
        raise BadInputError(f"{files} seem to belong to different people. {_ASK}, once for each address that is yours.")
    user, *aliases = [*known, *named] or [*owners] or [NOBODY]
    for alias in aliases:
        people.join(user, alias)
    if user != NOBODY:
        people.join(user, NOBODY)
    _check_present(people, sources, user)
    return user


def _check_present(people: People, sources: Mapping[Path, Source], user: str) -> None:
    ids = people.ids
    for path, source in sources.items():
        if source.needs_user and user == NOBODY:
            raise BadInputError(f"Cannot tell who you are in {path}. {_ASK}.")
        if source.needs_user and all(ids[sighting] != user for sighting in source.people):
            raise BadInputError(f"The user is not among the people in {path}. {_ASK}, once for each that is yours.")
