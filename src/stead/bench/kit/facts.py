"""Typed slots. What is drawn here is nowhere in the persona's own records, and no two draws are the same."""

from collections.abc import Callable
from datetime import date, datetime, time
from typing import Literal, TypeVar

from stead.bench.errors import UnfitError
from stead.bench.kit.plot import Plot
from stead.bench.kit.stock import stock
from stead.bench.values import Amount, Clock, Day, Number, Phone, Value, Words

V = TypeVar("V", bound=Value)
Sort = Literal["firm", "project", "restaurant", "place", "room", "street", "pastime"]

_TRIES = 200
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"


class Facts:
    def __init__(self, plot: Plot) -> None:
        self._plot, self._dice, self._language = plot, plot.dice, plot.language
        self._drawn: set[object] = set()

    def entry(self, sort: str) -> list[str]:
        """An entry of the stock that is new in both languages."""
        for entry in self._dice.shuffled(stock()[sort]):
            telling = [form for form in entry[:2] if len(form) > 1]
            if entry[0] not in self._drawn and not any(map(self._plot.ground.says, telling)):
                self._drawn.add(entry[0])
                return entry
        raise UnfitError(f"it leaves no {sort} name unused")

    def name(self, sort: Sort) -> Words:
        en, zh = self.entry(sort)
        name = self.words(en, zh, en.removeprefix("The ").removesuffix(" room"), zh.removesuffix("厅"))
        name.planted = True
        return name

    def words(self, en: str, zh: str, *others: str) -> Words:
        """Words of your own, in either language or any of the other forms. To keep them unique, `hush` them too."""
        return Words(zh if self._language == "zh" else en, en, zh, *others)

    def code(self) -> Words:
        """A booking or order reference."""
        dice = self._dice
        return self._fresh(lambda: Words(f"{dice.pick(_LETTERS)}{dice.pick(_LETTERS)}-{dice.between(1000, 9999)}"))

    def amount(self, low: int, high: int, step: int = 10) -> Amount:
        return self._fresh(lambda: self.money(self._dice.between(-(-low // step), high // step) * step))

    def phone(self) -> Phone:
        def draw() -> Phone:
            area, line = self._dice.pick((212, 312, 415, 617, 702, 808)), self._dice.between(0, 99)
            return Phone(f"199 0{area} 01{line:02}" if self._language == "zh" else f"+1 {area} 555 01{line:02}")

        return self._fresh(draw)

    def count(self, low: int, high: int) -> Number:
        """Unlike any other of the scene. The persona's records are full of small numbers all the same."""
        unused = [number for number in range(low, high + 1) if number not in self._drawn]
        self._drawn.add(number := self._dice.pick(unused))
        return Number(number)

    def money(self, value: int) -> Amount:
        """A sum that is worked out, and so need not be written anywhere."""
        return Amount(value, self._language)

    def number(self, value: int) -> Number:
        return Number(value)

    def day(self, when: date) -> Day:
        """Seen from today, so make it after `later` if it belongs to a later conversation."""
        return Day(when.date() if isinstance(when, datetime) else when, self._plot.now.date(), self._language)

    def clock(self, when: datetime | str) -> Clock:
        return Clock(time.fromisoformat(when) if isinstance(when, str) else when.time(), self._language)

    def when(self, at: datetime) -> str:
        """The day and time in words, on the clock that `at` is on."""
        return self._plot.t(f"{self.day(at)} at {self.clock(at)}", f"{self.day(at)}{self.clock(at)}")

    def _fresh(self, draw: Callable[[], V]) -> V:
        for _ in range(_TRIES):
            value = draw()
            if value not in self._drawn and not self._plot.ground.says(value.text):
                self._drawn.add(value)
                value.planted = True
                return value
        raise UnfitError("it leaves no value of that range unused")
