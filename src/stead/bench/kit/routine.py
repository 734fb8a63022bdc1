"""The everyday mail and talk that news arrives among. None of it changes what a task expects."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle
from pathlib import Path

from pydantic import RootModel

from stead.bench.kit.plot import Plot
from stead.config.files import read_yaml

_Matter = tuple[str, str, str, str]


@cache
def _matters() -> dict[str, list[_Matter]]:
    return read_yaml(Path(__file__).with_name("routine.yaml"), RootModel[dict[str, list[_Matter]]]).root


class Routine:
    """Deals matters from a shuffled pack, so that a scene repeats none before it has used all."""

    def __init__(self, plot: Plot, *, at_work: bool) -> None:
        self._plot = plot
        self._pack: Iterator[_Matter] = cycle(plot.dice.shuffled(_matters()["work" if at_work else "leisure"]))

    def remark(self) -> str:
        return self._deal()[1]

    def letter(self, topic: object, second: str = "") -> tuple[str, str]:
        """A subject and a body. The subject of one with a second paragraph says that there is more."""
        t, (matter, text) = self._plot.t, self._deal()
        if not second:
            return t(f"{topic}: {matter}", f"{topic}：{matter}"), text
        subject = t(f"{topic}: {matter}[ etc.| and so on|, and other bits]", f"{topic}：{matter}[等|等事|及其他]")
        return subject, f"{text}\n\n{second}"

    def _deal(self) -> tuple[str, str]:
        subject, text, chinese_subject, chinese_text = next(self._pack)
        return (chinese_subject, chinese_text) if self._plot.language == "zh" else (subject, text)
