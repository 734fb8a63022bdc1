"""At a limit an errand pauses, and asks whether to go on."""

from dataclasses import dataclass
from datetime import datetime

from stead.agent.control import Control
from stead.agent.errands import Errand, Errands, Paused, Unpaused
from stead.config.texts import Texts
from stead.guard.questions import NO, Choice, Question, Questions
from stead.models.budgets.amounts import NANO, Measure, Spend, in_dollars
from stead.models.budgets.budget import Spender
from stead.models.budgets.ledger import Ledger
from stead.models.budgets.prices import UNPRICED_TOKENS_A_DOLLAR
from stead.models.budgets.standing import Overrun
from stead.store.database import Store


def spender_of(errand: Errand) -> Spender:
    part = errand.options.part
    return Spender(errand.whole, errand.id, part.share) if part else Spender(errand.id)


@dataclass(frozen=True)
class Pausing:
    store: Store
    ledger: Ledger
    errand: Errand
    texts: Texts

    def ask(self, overrun: Overrun, at: datetime) -> Paused:
        texts, standing, measure = self.texts, overrun.standing, overrun.measure
        lines = [
            texts(f"limit_{standing.period}", limit=self._amount(measure, overrun.limit)),
            texts("spent", spent=self._spent(standing.spent)),
        ]
        if measure == "dollars" and standing.limits.tokens is None:
            lines += [texts("unpriced", tokens=UNPRICED_TOKENS_A_DOLLAR)] * bool(standing.spent.unpriced_tokens)
        more = overrun.more
        yes = texts("try_again") if more is None else texts("allow_more", limit=self._amount(measure, more))
        choices = Choice(id="yes", label=yes), Choice(id=NO, label=texts("stop_here"))
        id = Questions(self.store).ask(self.errand.id, Question(text="\n".join(lines), choices=choices), at)
        return Paused(question=id, scope=standing.scope, measure=measure, more=more)

    def go_on(self, paused: Paused) -> bool:
        """Act on the answer, and say whether another step is due. Words that are no choice allow nothing."""
        with self.store.database.transaction():
            self.store.lock()
            asked = Questions(self.store).get(paused.question)
            if asked is None or asked.answer is None:
                return not Control(self.store).wait(self.errand, paused.question)
            Errands(self.store).append(self.errand.id, Unpaused())
            if asked.answer.declined:
                Control(self.store).stop(self.errand, self.texts("stopped_at_limit"))
            elif asked.answer.choice and paused.more is not None:
                self.ledger.allow(paused.scope, paused.measure, paused.more)
        return not asked.answer.declined

    def _amount(self, measure: Measure, amount: float) -> str:
        return in_dollars(amount) if measure == "dollars" else self.texts(f"in_{measure}", count=round(amount))

    def _spent(self, spend: Spend) -> str:
        known = [in_dollars(spend.nanodollars / NANO)] * bool(spend.nanodollars or not spend.unpriced_tokens)
        counts = (self._amount(measure, amount) for measure, amount in spend.measures.items() if measure != "dollars")
        return " · ".join([*known, *[self.texts("unknown_cost")] * bool(spend.unpriced_tokens), *counts])
