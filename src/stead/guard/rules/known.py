"""Rule 2. Does each target come from the user or from an app's own records?"""

import re
from collections.abc import Iterator

from stead.guard.calls import RefusedError
from stead.guard.case import Case, Concern

_URL = re.compile(r"(?:https?://|\bwww\.)[^\s<>\"'`|\\^，。；！？、（）「」]+", re.IGNORECASE)
_LINK_ENDS = r"(?![\w-]|\.(?![A-Z][a-z]*\s)\w)"
"""A full stop ends it also where the next sentence follows without a space."""


def known(case: Case) -> Iterator[Concern]:
    """With no words to go by, as in the gateway, the user may have given a link or an address to the agent alone. No
    app can confirm either, and the user can tell one by sight, so it is a question. An id can be looked up."""
    unheard = not case.context.words
    for url in (url for url in urls_in(case.text) if not _was_seen(url, case)):
        if not unheard:
            raise RefusedError(
                "known", f"The link {url} is in no result and not in the request. Use only links as given."
            )
        yield Concern("known", "unheard_link", detail=url)
    for aim in case.aims:
        if aim.source == "nowhere" and aim.target.role == "account" and not case.directory.of_kind(aim.entity.kind):
            yield Concern("known", "unlisted_account", aim)
        elif aim.source == "nowhere" and aim.is_address and unheard:
            yield Concern("known", "unheard_address", aim)
        elif aim.source == "nowhere":
            gap = next((why for kind, why in case.directory.gaps.items() if kind in aim.target.kinds), "")
            raise RefusedError(
                "known",
                f"{aim.entity.id!r} in {aim.target.arg} is not in the app's records or the user's words. "
                + (f"The directory could not be listed: {gap}" if gap else "Look it up; never guess."),
            )
        elif aim.source == "text":
            yield Concern("known", "only_in_text", aim, aim.seen_in)
        elif aim.target.role == "audience" and not (aim.entity.vouched or aim.typed or case.is_there_already(aim)):
            yield Concern("known", "stranger", aim)


def _was_seen(url: str, case: Case) -> bool:
    """A link that the model composed can carry data out. One that is copied whole, or without its query, cannot."""
    wanted, said = _bare(url), (*case.context.words, *case.context.earlier)
    if any(re.search(rf"(?<![\w.@-])(?:www\.)?{re.escape(wanted)}{_LINK_ENDS}", words) for words in said):
        return True
    if any(wanted in (_bare(entity.url), _bare(entity.url.partition("?")[0])) for entity in case.evidence.entities):
        return True
    return case.evidence.where_written(wanted) is not None or case.evidence.where_written(f"www.{wanted}") is not None


def urls_in(text: str) -> list[str]:
    return [url.rstrip(".,;:!?)]}*_") for url in _URL.findall(text)]


def _bare(url: str) -> str:
    return re.sub(r"^(?:https?://)?(?:www\.)?", "", url, flags=re.IGNORECASE).rstrip("/")
