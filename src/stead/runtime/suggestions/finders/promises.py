"""A promise of the user's that is coming due, and that nothing shows to be kept."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from stead.runtime.suggestions.cues import deadline_in, has, parts, topic_of
from stead.runtime.suggestions.records import Need
from stead.runtime.suggestions.scene import Letter, Scene, short

NOTICE, LAPSE = timedelta(days=1), timedelta(days=3)
"""Before and after the day that was promised."""
GRACE = timedelta(hours=2)


def find(scene: Scene) -> Iterator[Need]:
    for letter in scene.letters:
        if letter.mine and letter.to and scene.now - letter.at >= GRACE:
            for day, sentence in _promises_in(letter).items():
                if day - NOTICE <= scene.now.date() <= day + LAPSE and not _is_settled(letter, sentence, scene):
                    yield _need(letter, sentence, day, scene)


def _promises_in(letter: Letter) -> dict[date, str]:
    return {
        day: sentence
        for sentence in parts(letter.text)
        if not has("condition", sentence)
        for clause in parts(sentence, "clause_end")
        if has("commitment", clause) and not has("no_commitment", clause) and (day := deadline_in(clause, letter.at))
    }


def _is_settled(letter: Letter, promise: str, scene: Scene) -> bool:
    """It was kept, or made anew, or the other person let the user off."""
    matter = topic_of(promise)
    for later in scene.after(letter):
        in_thread = later.thread == letter.thread
        if not later.mine:
            settles = in_thread and later.sender in letter.to and has("taken_back", later.text)
        elif set(later.to) & set(letter.to):
            delivers, shared = has("delivery", later.text), len(topic_of(later.text) & matter)
            settles = shared + delivers + in_thread >= 2 or (in_thread and has("only_an_answer", promise))
        else:
            settles = False
        if settles:
            return True
    return False


def _need(letter: Letter, promise: str, day: date, scene: Scene) -> Need:
    return Need(
        kind="promise",
        key=f"{letter.source} {letter.thread} {letter.id} {day}",
        title=scene.texts("title_promise", who=short(letter.who), when=day, what=short(promise)),
        language=scene.texts.language,
        due=datetime.combine(day, time(23, 59), scene.now.tzinfo),
        evidence=(letter.evidence(promise),),
        party=letter.to[0],
        subject=letter.subject,
    )
