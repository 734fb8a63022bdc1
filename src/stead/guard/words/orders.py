"""Whether a clause with a cue and a name says to send here and now, and does not ask, report or set terms."""

from collections.abc import Sequence

from stead.guard.words.clauses import Clause, Order
from stead.guard.words.tokens import is_han


def is_command(clause: Clause, order: Order, earlier: Sequence[Clause]) -> bool:
    signs, rest = clause.signs, clause.passage.text[order.named : clause.end]
    if not (_leads_to_them(clause, order) and _is_the_users(clause, order, earlier)):
        return False
    is_put_to_group = order.cue.groups and clause.has(signs.asks)  # "Ask in #design who has the key."
    if signs.not_an_order.match(clause.passage.text, order.named) and not is_put_to_group:
        return False
    if clause.passage.swaps_name(order.named, clause.end):
        return False
    if signs.terms.search(rest) or (any(each.order for each in earlier) and _amends(clause, rest)):
        return False
    if clause.end == len(clause.passage.text) and signs.trails_off.search(clause.passage.text):
        return False
    is_requested = any(each.has(signs.request) for each in earlier if each.sentence == clause.sentence)
    return order.cue.direct or (_is_here_and_now(clause, order) and _is_unqualified(clause, order, is_requested))


def _amends(clause: Clause, rest: str) -> bool:
    """Whether a later instruction takes the place of an earlier one, or says how that is to go."""
    return clause.signs.replaces.search(rest) is not None or clause.has(clause.signs.by_medium)


def _leads_to_them(clause: Clause, order: Order) -> bool:
    """Whether the words up to the name make it the addressee."""
    signs, cue = clause.signs, clause.passage.without_addressees(order.verb, order.named)
    if signs.not_to_them.search(cue) or signs.hedge.search(cue) or signs.quotes.search(cue):
        return False
    if signs.gerund.match(cue) and not _is_marked(clause, order):
        return False
    named = clause.passage.others(order.verb, order.named) if is_han(cue) else []
    return not any(each.is_person and each.start == order.verb for each in named)  # They may be the sender.


def _is_the_users(clause: Clause, order: Order, earlier: Sequence[Clause]) -> bool:
    """After "I will finish it", the words "and tell Bob" order nothing."""
    signs = clause.signs
    if not signs.joined.match(clause.passage.text, order.start) or clause.has(signs.request):
        return True
    spoken = [each for each in earlier if each.sentence == clause.sentence and not each.is_only(signs.courtesy)]
    return not spoken or any(each.order or each.opens_with(signs.order, signs.imperative) for each in spoken)


def _is_here_and_now(clause: Clause, order: Order) -> bool:
    cue, signs, text = order.cue, clause.signs, clause.passage.text
    if cue.invites or cue.includes or cue.joins:
        return True
    if signs.adjunct.match(text, order.end):
        return False
    if cue.message:
        return True
    sent = _before_message(clause, order)
    onward = {found.end() for found in signs.onward.finditer(text, order.named, order.named + len(sent))}
    if onward and any(each.start in onward for each in clause.others):
        return False
    return order.named + len(sent) < clause.end or not signs.last_adjunct.search(sent)


def _is_unqualified(clause: Clause, order: Order, is_requested: bool) -> bool:
    """Outside of what they are to be asked, an "if" or a question mark is about the sending."""
    signs, rest = clause.signs, clause.passage.text[order.named : clause.end]
    if signs.verdict.search(rest + clause.closed_by) and not (is_requested or _is_marked(clause, order)):
        return False
    if clause.has(signs.asks):
        return not signs.condition.search(signs.question_marked.split(_before_message(clause, order))[0])
    if signs.condition.search(_before_message(clause, order)) or signs.advice.search(rest):
        return False
    return not signs.question.search(rest + clause.closed_by) or is_requested or clause.has(signs.request)


def _is_marked(clause: Clause, order: Order) -> bool:
    return clause.signs.commands.search(clause.passage.text, order.start, order.end) is not None


def _before_message(clause: Clause, order: Order) -> str:
    return clause.signs.message_marked.split(clause.passage.text[order.named : clause.end], maxsplit=1)[0]
