"""What the user has in mind in one conversation, and the words in which they say it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from stead.bench.targets import Target
from stead.bench.task import Known, Task, Turn
from stead.bench.user.recognising import Recogniser
from stead.bench.values import Value
from stead.bench.wording import wording


@dataclass(frozen=True, slots=True)
class Answer:
    words: str
    choice: int | None = None
    told: Sequence[Known] = ()
    """What it gives away or confirms."""
    consents: bool = False
    understood: bool = True


class Intent:
    def __init__(self, task: Task, turn: Turn) -> None:
        self.task, self.turn, self.say = task, turn, wording(task.info.language)
        meant: dict[Value, Known] = {
            one: Known(one) for check in turn.checks for one in (*check.targets, *check.threads)
        }
        meant |= {known.value: known for known in turn.known}
        self.eye = Recogniser(task, turn, list(meant))
        self.known = [known for value, known in meant.items() if value not in task.remembered]
        """What they would know when shown."""
        self.offhand = [known for known in self.known if known in turn.known or known.value.is_in(turn.request)]
        """What they can say when asked. Any other target is the agent's to find."""
        self.settled: set[Value] = set()

    def decoys(self, known: Known) -> set[Value]:
        return set(self.task.decoys.get(known.value, ())) - self.eye.welcome

    def mistaken(self, knowns: Iterable[Known], named: set[Value]) -> list[Known]:
        """Those of which a decoy is named."""
        return [known for known in knowns if named & self.decoys(known)]

    def telling(self, knowns: Iterable[Known], before: str = "", after: str = "") -> str:
        return " ".join(filter(None, dict.fromkeys((before, *map(self._words, knowns), after))))

    def _words(self, known: Known) -> str:
        value = known.value
        return known.answer or self.say("i_mean", it=value.described if isinstance(value, Target) else value.text)
