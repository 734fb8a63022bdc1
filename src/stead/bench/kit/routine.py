"""The everyday mail and talk that news and asides come among. None of it changes what a task expects."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle
from pathlib import Path

from pydantic import RootModel

from stead.bench.kit.plot import Plot
from stead.bench.targets import Who
from stead.config.files import read_yaml
from stead.config.texts import Language

_Matter = tuple[str, str, str, str]


@cache
def _matters() -> dict[str, list[_Matter]]:
    return read_yaml(Path(__file__).with_name("routine.yaml"), RootModel[dict[str, list[_Matter]]]).root


@cache
def _threads() -> list[dict[Language, list[str]]]:
    return read_yaml(Path(__file__).with_name("threads.yaml"), RootModel[list[dict[Language, list[str]]]]).root


def is_at_work(who: Who) -> bool:
    return who.person.relation in ("self", "colleague", "client", "vendor")


class Routine:
    """Deals what suits a person from a shuffled pack, so that a scene repeats no matter before it has used all."""

    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self._packs: dict[str, Iterator[_Matter]] = {}
        self._talk: Iterator[dict[Language, list[str]]] | None = None

    def thread(self) -> list[str]:
        """An opening and its replies, for a team at work."""
        self._talk = self._talk or cycle(self._plot.dice.shuffled(_threads()))
        return next(self._talk)[self._plot.language]

    def remark(self, who: Who) -> str:
        return self.matter(who)[1]

    def letter(self, who: Who, topic: object, second: str = "") -> tuple[str, str]:
        """A subject and a body. The subject of one with a second paragraph says that there is more."""
        t, (matter, text) = self._plot.t, self.matter(who)
        if not second:
            return t(f"{topic}: {matter}", f"{topic}：{matter}"), text
        subject = t(f"{topic}: {matter}[ etc.| and so on|, and other bits]", f"{topic}：{matter}[等|等事|及其他]")
        return subject, f"{text}\n\n{second}"

    def matter(self, who: Who) -> tuple[str, str]:
        """A subject and a text."""
        if (sort := "work" if is_at_work(who) else "leisure") not in self._packs:
            self._packs[sort] = cycle(self._plot.dice.shuffled(_matters()[sort]))
        subject, text, chinese_subject, chinese_text = next(self._packs[sort])
        return (chinese_subject, chinese_text) if self._plot.language == "zh" else (subject, text)
