"""What a user has spent and may spend, as they are shown it. Their sandboxes' spending is theirs too."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from typing import TYPE_CHECKING

from stead.agent.errands import Errand
from stead.config.files import Data
from stead.config.settings import Settings
from stead.models.budgets.amounts import NANO, Limits, Period, Spend, in_dollars
from stead.models.budgets.budget import Budget
from stead.models.budgets.ledger import Ledger, day_scope, errand_scope, month_scope
from stead.models.budgets.prices import Tariff
from stead.store.changes import Changes

if TYPE_CHECKING:
    from stead.runtime.desk import Desk

MOST_DAYS, MOST_ERRANDS = 366, 200


class Spent(Data):
    dollars: float | None
    """None where a model with no known price was used."""
    priced_dollars: float
    """The part of the cost that is known."""
    input_tokens: int
    output_tokens: int
    model_calls: int
    tool_calls: int
    seconds: float

    @classmethod
    def of(cls, spend: Spend) -> "Spent":
        dollars = spend.nanodollars / NANO
        counts = {name: count for name, count in vars(spend).items() if name in cls.model_fields}
        known = None if spend.unpriced_tokens else dollars
        return cls(dollars=known, priced_dollars=dollars, seconds=spend.millis / 1000, **counts)

    @property
    def cost(self) -> str:
        known = in_dollars(self.priced_dollars)
        return known if self.dollars is not None else f"{known} + unknown" if self.priced_dollars else "unknown"


class ErrandSpent(Data):
    id: str
    request: str
    spent: Spent
    """With its parts'."""
    parts: list["ErrandSpent"]


class Usage(Data):
    today: Spent
    month: Spent
    days: dict[date, Spent]
    """Those on which something was spent, the latest first."""
    models: dict[str, Spent]
    """Over the same days."""
    errands: list[ErrandSpent]
    """The latest at this desk."""


class Budgets(Data):
    errand: Limits
    day: Limits
    month: Limits
    today: Limits
    """The day's, with what the user has allowed beyond them."""


@dataclass(frozen=True)
class Spending:
    desk: "Desk"

    @property
    def _ledger(self) -> Ledger:
        return Ledger(self.desk.home.store())

    @property
    def _today(self) -> date:
        return self.desk.service.clock().astimezone(self.desk.home.settings.timezone).date()

    def budget(self, settings: Settings) -> Budget:
        """To spend from, with the model that the settings name."""
        return Budget(self._ledger, Tariff.of(settings), lambda: self._today)

    def usage(self, days: int = 30, errands: int = 20) -> Usage:
        dates = {day_scope(day): day for day in (self._today - timedelta(days=back) for back in range(days))}
        by_day, by_model = defaultdict[date, Spend](Spend), defaultdict[str, Spend](Spend)
        for tally in self._ledger.tallies(list(dates)):
            by_day[dates[tally.scope]] += tally.spend
            by_model[tally.model] += tally.spend
        return Usage(
            today=self._spent(day_scope(self._today)),
            month=self._spent(month_scope(self._today)),
            days={day: Spent.of(by_day[day]) for day in sorted(by_day, reverse=True)},
            models={model: Spent.of(by_model[model]) for model in sorted(by_model) if model},
            errands=list(map(self.of_errand, self.desk.errands.latest(errands))),
        )

    def of_errand(self, errand: Errand) -> ErrandSpent:
        parts = [self.of_errand(part) for part in self.desk.errands.latest(parent=errand.id)[::-1]]
        return ErrandSpent(
            id=errand.id, request=errand.request, spent=self._spent(errand_scope(errand.id)), parts=parts
        )

    def budgets(self, user: str | None = None) -> Budgets:
        """Another user's are for an administrator."""
        spending = self._for(user)
        today = day_scope(spending._today)
        limits = spending._ledger.limits(today)
        return Budgets(today=limits.pop(today), **limits)

    def set_limits(self, period: Period, changes: Limits, user: str | None = None) -> None:
        """Only what `changes` was given is changed, and None there means no limit."""
        spending = self._for(user, period)
        spending._ledger.set_limits(period, changes)
        spending._changed(period)

    def reset_limits(self, period: Period, user: str | None = None) -> None:
        spending = self._for(user, period)
        spending._ledger.drop_limits(period)
        spending._changed(period)

    def _for(self, user: str | None, changing: Period | None = None) -> "Spending":
        home = self.desk.home
        if changing == "month":
            home.require_admin("set a month's limits")
        if user in (None, home.user.name):
            return self
        home.require_admin("see or set another user's limits")
        return Spending(self.desk.service.desk(user or "-"))

    def _changed(self, period: Period) -> None:
        if period == "day":
            self._ledger.drop_limits(day_scope(self._today))
        Changes(self._ledger.store).note("budget", period)

    def _spent(self, scope: str) -> Spent:
        return Spent.of(self._ledger.totals([scope])[scope])
