"""Reserving before spending.

A reservation is added to the tallies in the transaction that checks them, and corrected when the cost is known. So two
that race cannot both take the last of a budget, and one whose process dies stays counted.
"""

import asyncio
import time
from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import date

from stead.models.budgets.amounts import Limits, Period, Spend
from stead.models.budgets.ledger import Ledger, day_scope, errand_scope, month_scope
from stead.models.budgets.prices import Tariff
from stead.models.budgets.standing import OverLimitError, Overrun, Standing

POLL_SECONDS = 0.25


@dataclass(frozen=True)
class Spender:
    errand: str
    part: str = ""
    share: float = 1


@dataclass(frozen=True)
class Reservation:
    id: str
    scopes: list[str]
    spend: Spend
    began: float
    short: Overrun | None
    """Why less output was reserved than was asked for."""


class Budget:
    """For one run of an errand, with its parts."""

    def __init__(self, ledger: Ledger, tariff: Tariff, today: Callable[[], date]) -> None:
        self.ledger, self.tariff, self._today = ledger, tariff, today
        self._line, self._settled = asyncio.Lock(), asyncio.Event()
        self._taken_up: set[str] = set()
        self._unsaved: dict[Spender, Spend] = {}

    @property
    def errand_limits(self) -> Limits:
        return self.ledger.limits()["errand"]

    async def reserve(self, spender: Spender, read: int, least: int, most: int) -> Reservation:
        """For a request, with `least` to `most` tokens of output. It waits while those under way may leave room."""
        async with self._line:
            while (reservation := self._try(spender, read, least, most)) is None:
                self._settled.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(POLL_SECONDS):
                        await self._settled.wait()
        return reservation

    def settle(self, reservation: Reservation, spent: Spend) -> None:
        with self.ledger.locked():
            self.ledger.add(
                reservation.scopes, self.tariff.model, spent + _since(reservation.began) - reservation.spend
            )
            self.ledger.let_go(id=reservation.id)
        self._settled.set()

    @contextmanager
    def calling(self, spender: Spender, *, is_counted: bool = False) -> Iterator[None]:
        """Around a tool call, which `is_counted` if a question held it up. Its time waits for `save_time`."""
        if not is_counted:
            with self.ledger.locked():
                standings = self._standings(spender)
                if overrun := _first_overrun(standings, Spend(tool_calls=1)):
                    raise OverLimitError(overrun)
                self.ledger.add(self._scopes(spender, standings), "", Spend(tool_calls=1))
        began = time.monotonic()
        yield
        self._unsaved[spender] = _since(began)

    def save_time(self, spender: Spender) -> None:
        """Call it in a transaction that is made anyway, since each commit waits for the disk."""
        if spend := self._unsaved.pop(spender, None):
            self.ledger.add([*self._periods(spender).values(), *_own_scope(spender)], "", spend)

    def _try(self, spender: Spender, read: int, least: int, most: int) -> Reservation | None:
        wanted = self.tariff.request(read, most)
        with self.ledger.locked():
            if spender.errand not in self._taken_up:  # Any that it has are of a run that died.
                self.ledger.let_go(errand=spender.errand)
            standings = self._standings(spender)
            if self._must_wait(spender, standings, wanted):
                return None
            if short := _first_overrun(standings, wanted):
                wanted = self._shrunk(standings, read, range(least, most), short)
            scopes = self._scopes(spender, standings)
            self.ledger.add(scopes, self.tariff.model, wanted)
            id = self.ledger.hold(spender.errand, self.tariff.timeout)
        self._taken_up.add(spender.errand)
        return Reservation(id, scopes, wanted, time.monotonic(), short)

    def _must_wait(self, spender: Spender, standings: list[Standing], wanted: Spend) -> bool:
        errands = self.ledger.under_way()
        counts = {"month": len(errands), "day": len(errands), "errand": errands.count(spender.errand), "part": 0}
        return any(
            count >= (standing.limits.at_once or count + 1) or any(standing.overruns(wanted))
            for standing in standings
            if (count := counts[standing.period])
        )

    def _shrunk(self, standings: list[Standing], read: int, outputs: range, short: Overrun) -> Spend:
        def overrun(written: int) -> Overrun | None:
            return _first_overrun(standings, self.tariff.request(read, written))

        if fitting := bisect_left(outputs, True, key=lambda written: overrun(written) is not None):
            return self.tariff.request(read, outputs[fitting - 1])
        # What is offered must make room for a whole answer, in the limit that leaves none for a short one.
        tightest = (overrun(outputs.start) or short).standing
        raise OverLimitError(next(tightest.overruns(self.tariff.request(read, outputs.stop))))

    def _periods(self, spender: Spender) -> dict[Period, str]:
        """The month is first, so that the user is not offered more where an administrator allows none."""
        today = self._today()
        return {"month": month_scope(today), "day": day_scope(today), "errand": errand_scope(spender.errand)}

    def _standings(self, spender: Spender) -> list[Standing]:
        periods, own = self._periods(spender), _own_scope(spender)
        limits, totals = self.ledger.limits(*periods.values()), self.ledger.totals([*periods.values(), *own])
        found = [Standing(period, scope, limits[scope], totals[scope]) for period, scope in periods.items()]
        return [*found, *(replace(found[-1], period="part", spent=totals[s], share=spender.share) for s in own)]

    def _scopes(self, spender: Spender, standings: list[Standing]) -> list[str]:
        """Those that were checked, even if midnight has passed since."""
        return [*(standing.scope for standing in standings if standing.period != "part"), *_own_scope(spender)]


def _own_scope(spender: Spender) -> list[str]:
    return [errand_scope(spender.part)] if spender.part else []


def _first_overrun(standings: list[Standing], wanted: Spend) -> Overrun | None:
    return next((overrun for standing in standings for overrun in standing.overruns(wanted)), None)


def _since(began: float) -> Spend:
    return Spend(millis=round((time.monotonic() - began) * 1000))
