"""How long something lasts."""

from datetime import timedelta

from stead.config.when.vocabulary import cut, number, vocabulary


def duration(words: str) -> timedelta | None:
    terms = [(term, groups) for term, groups in cut(words, vocabulary().lengths) or () if term.minutes]
    units = [term.minutes for term, _ in terms]
    if len(units) > 1 and units != [60, 1]:  # only hours and then minutes add up
        return None
    minutes = sum(term.minutes * number(groups.get("count", "1")) + term.extra for term, groups in terms)
    return timedelta(minutes=minutes) if minutes else None
