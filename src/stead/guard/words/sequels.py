"""Whether a clause after an instruction is its message, or else has no bearing on it."""

from collections.abc import Sequence

from stead.guard.words.clauses import Clause
from stead.guard.words.tokens import key_of, word_count


def may_follow(last: Clause, clauses: Sequence[Clause], at: int, *, is_relayed: bool) -> bool:
    """`last` holds the instruction. A relayed clause is one too, but may be for the addressee to carry out."""
    clause, signs, is_next = clauses[at], last.signs, clauses[at - 1] is last
    if is_next and last.has_colon and last.sets_off and (last.is_bare or not clause.has(signs.advice)):
        return not clause.swaps_name
    if (is_next and _is_their_question(clause, last)) or _continues(clause):
        return _is_message(clause)
    if clause is clauses[-1] and clause.is_only(signs.closing):
        return True
    if clause.names_addressee and (clause.is_edit or clause.is_terse) and not clause.has(signs.source):
        return False  # "Leave Bob out."
    if _is_about_request(clause, last):
        return False
    if clause.is_edit or (clause.starts_with_other and clause.is_only(signs.in_the_know)):
        return not (clause.swaps_name or clause.has(signs.advice, signs.by_medium))
    if last.is_event and clause.has(signs.books) and not clause.turns:
        return _is_message(clause)
    if _is_to_the_agent(clause, last):
        return False
    if any(each.is_edit and each.sentence == clause.sentence > last.sentence for each in clauses[:at]):
        return _is_reason(clause)
    if is_relayed:
        return not (
            clause.turns or clause.has(signs.takes_back, signs.negation) or clause.opens_with(signs.sends_again)
        )
    if last.sentence < clause.sentence:
        return _is_afterword(clause, last, clauses[at - 1], clauses[at + 1 : at + 2])
    if clause.opens_with(signs.condition):
        return False
    if is_next and last.is_bare and last.order and last.order.cue.message:
        return _opens_message(clause)
    return _is_dictated(clause) if last.is_direct else _is_aside(clause)


def _is_message(clause: Clause) -> bool:
    """What is asked even of words that stand where the message does."""
    return not (clause.has(clause.signs.terms) or clause.swaps_name)


def _is_about_request(clause: Clause, last: Clause) -> bool:
    """An edit with a condition may be about the sending, and "bin the message" is no further thing to do."""
    signs = clause.signs
    if clause.opens_with(signs.edit):
        return clause.edits_request or (clause.has(signs.condition) and not clause.opens_with(signs.continues))
    return clause.sentence > last.sentence and clause.is_terse and clause.has(signs.about_request)


def _is_reason(clause: Clause) -> bool:
    """After "leave out the price," the rest of the sentence is about the price."""
    signs = clause.signs
    is_turn = clause.opens_with(signs.turn, signs.condition) or clause.has(signs.defers, signs.times_it)
    redirects = clause.others and clause.has(signs.stands_in, signs.sends, signs.takes_back)
    return _is_message(clause) and not (is_turn or redirects or clause.holds_back(pointing=False))


def _is_their_question(clause: Clause, last: Clause) -> bool:
    signs = clause.signs
    is_awaited = last.is_bare and (last.is_direct or last.has(signs.asks))
    if not is_awaited or clause.opens_with(signs.turn):
        return False
    if clause.sentence > last.sentence:
        return _asks(clause) and not clause.has(signs.advice)
    return _asks(clause) or clause.has(signs.enquiry)


def _continues(clause: Clause) -> bool:
    return clause.opens_with(clause.signs.continues) and not (clause.has(clause.signs.advice) or clause.edits_request)


def _asks(clause: Clause) -> bool:
    return clause.is_question or clause.opens_with(clause.signs.interrogative)


def _is_to_the_agent(clause: Clause, last: Clause) -> bool:
    """Whether it wants an opinion, says when or how to send, or is a question that is not the addressee's."""
    signs = clause.signs
    if clause.has(signs.advice) or (clause.is_only(signs.means) and not last.is_event):
        return True
    if last.is_direct or (last.order and last.order.cue.includes) or not _asks(clause):
        return False
    if clause.opens_with(signs.order) and clause.has(signs.asks):
        return False
    ends_request = last.has(signs.request) and not clause.opens_with(signs.interrogative)  # "Could you tell Bob …?"
    return clause.sentence > last.sentence or not (ends_request or last.has(signs.asks))


def _opens_message(clause: Clause) -> bool:
    """After "tell Bob," something has to be told, so these words are likelier that than a second thought."""
    if clause.turns or clause.holds_back(pointing=False):
        return False
    return _is_message(clause) and _has_news(clause)


def _is_dictated(clause: Clause) -> bool:
    """More of a message that is given word for word."""
    if clause.turns or clause.holds_back(pointing=False) or (clause.others and clause.has(clause.signs.sends)):
        return False
    return _is_message(clause) and (clause.substance >= 1 or (clause.is_question and word_count(clause.words) > 2))


def _is_aside(clause: Clause) -> bool:
    """More of the message, or a remark that neither takes it back nor points to someone else."""
    if _reconsiders(clause) or clause.holds_back(pointing=not clause.starts_with_other):
        return False
    return _has_news(clause) and not (clause.opens_with(clause.signs.sends_again) or clause.has(clause.signs.times_it))


def _is_afterword(clause: Clause, last: Clause, previous: Clause, following: Sequence[Clause]) -> bool:
    """A later sentence has to be an order, a statement, or too long for a mere second thought."""
    signs = clause.signs
    if _reconsiders(clause) or _may_be_about_request(clause) or clause.opens_with(signs.other_errand):
        return False
    if clause.opens_with(signs.condition):  # It needs a consequence of its own, or else it is the instruction's.
        return any(each.sentence == clause.sentence and each.opens_with(signs.order) for each in following)
    is_consequence = previous.sentence == clause.sentence and previous.opens_with(signs.condition)
    is_about_sending = clause.opens_with(signs.sends_again) or clause.has(signs.times_it)
    if clause.holds_back(pointing=clause.is_terse) or (is_about_sending and not is_consequence):
        return False
    is_statement = (clause.opens_with(signs.statement) and word_count(clause.words) >= 2) or not clause.is_terse
    return (last.is_direct or is_statement or clause.opens_with(signs.order)) and _has_news(clause)


def _may_be_about_request(clause: Clause) -> bool:
    """The less it says, the likelier a name in it is a correction, and an "I" or a "that" a second thought."""
    signs = clause.signs
    if clause.has(signs.source) or not (clause.others or clause.opens_with(signs.remark)):
        return False
    if clause.substance <= 1:
        return True
    if clause.others:
        return clause.substance <= 2 and not clause.starts_with_other
    return clause.has(signs.sends) or (clause.is_terse and clause.has(signs.points))


def _reconsiders(clause: Clause) -> bool:
    signs = clause.signs
    return (
        clause.turns
        or clause.has(signs.takes_back, signs.quotes, signs.defers, signs.identifies)
        or clause.has(signs.by_medium)
        or (clause.has(signs.medium) and not clause.has(signs.source))
        or bool(clause.others and clause.has(signs.stands_in))
    )


def _has_news(clause: Clause) -> bool:
    """Whether it says something, and of anyone else more than that they are, or are not, to get it."""
    if not clause.others or clause.has(clause.signs.source):
        return clause.substance >= 1
    if clause.signs.sends.search(clause.predicate):
        return False
    if clause.starts_with_other:
        return clause.substance > 0 and len(key_of(clause.predicate)) > 1
    return clause.substance > 1 and not clause.signs.negation.search(clause.predicate)
