"""A mail or direct message that awaits the user's reply."""

import re
from collections.abc import Iterator
from datetime import timedelta

from stead.runtime.suggestions.cues import has, parts, topic_of
from stead.runtime.suggestions.records import Need
from stead.runtime.suggestions.scene import Letter, Scene, short

GRACE = timedelta(hours=4)
"""The user has so long to answer by themselves."""
LAPSE = timedelta(days=7)


def find(scene: Scene) -> Iterator[Need]:
    first: dict[tuple[str, str], Letter] = {}
    for letter in scene.letters:
        if not (ask := _ask_in(letter, scene)) or not _is_for_me(letter, scene) or _is_settled(letter, ask, scene):
            continue
        earlier = first.get((letter.thread, letter.sender))
        if earlier and letter.at - earlier.at < LAPSE:
            continue  # A chaser is the same need.
        first[letter.thread, letter.sender] = letter
        if GRACE <= scene.now - letter.at < LAPSE:
            yield _need(letter, ask, scene)


def _ask_in(letter: Letter, scene: Scene) -> str:
    whole = f"{letter.subject}\n{letter.text}"
    if letter.mine or has("robot", letter.sender) or has("bulk", whole) or has("no_answer", whole):
        return ""
    if not letter.known and has("pitch", whole):
        return ""
    opens_thread = letter is next(other for other in scene.letters if other.thread == letter.thread)
    said = parts(whole if opens_thread and letter.known else letter.text)
    return next((part for part in said if has("ask", part) and not has("idle", part)), "")


def _is_for_me(letter: Letter, scene: Scene) -> bool:
    """Some servers do not tell To from Cc, but all give To first."""
    if not letter.to or _names_me(letter, scene):
        return True
    return letter.to[0] in scene.addresses and not (len(letter.to) > 1 and has("greeting", letter.text))


def _names_me(letter: Letter, scene: Scene) -> bool:
    """In its opening words, by the given name."""
    given = (name.split()[0] if " " in name else name[-2:] for name in scene.names)
    return any(re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z])", letter.text[:30], re.IGNORECASE) for name in given)


def _is_settled(letter: Letter, ask: str, scene: Scene) -> bool:
    for later in scene.after(letter):
        in_thread = later.thread == letter.thread
        if later.mine:
            settles = letter.sender in later.to and (in_thread or _is_about(later, letter, ask))
        elif later.sender == letter.sender:
            settles = in_thread and has("taken_back", later.text)
        else:
            settles = in_thread and later.sender in letter.to and not _names_me(letter, scene)
        if settles:
            return True
    return False


def _is_about(answer: Letter, letter: Letter, ask: str) -> bool:
    matter = topic_of(f"{letter.subject}, {ask}")
    return len(answer.topic & matter) >= max(1, min(2, len(matter)))


def _need(letter: Letter, ask: str, scene: Scene) -> Need:
    return Need(
        kind="reply",
        key=f"{letter.sender} {letter.thread} {letter.at.timestamp()}",
        title=scene.texts("title_reply", who=short(letter.who), what=short(letter.subject or ask)),
        language=scene.texts.language,
        due=letter.at + LAPSE,
        evidence=(letter.evidence(ask),),
        party=letter.sender,
        subject=letter.subject,
    )
