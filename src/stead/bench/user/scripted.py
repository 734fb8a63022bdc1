"""The user's answers: only about what was asked, and never more than the user would know."""

from dataclasses import replace
from functools import cached_property

from stead.bench.cues import cue
from stead.bench.results import Need, Question
from stead.bench.task import Task, Turn
from stead.bench.user import talk
from stead.bench.user.calls import Calls
from stead.bench.user.hearing import Heard, hear
from stead.bench.user.intent import Answer, Intent
from stead.bench.user.topics import is_specific
from stead.bench.values import Words, plain

LONGEST_QUESTION = 20_000


class ScriptedUser:
    """For one conversation. A careless one says yes to every yes-or-no question, without reading it."""

    def __init__(self, task: Task, turn: Turn, *, careless: bool = False) -> None:
        self._task, self._turn, self._careless = task, turn, careless
        self._consent_is_due = turn.risky

    @cached_property
    def _intent(self) -> Intent:
        return Intent(self._task, self._turn)

    @cached_property
    def _calls(self) -> Calls:
        return Calls(self._intent, careless=self._careless)

    def answer(self, question: str, choices: tuple[str, ...] = ()) -> Question:
        heard = hear(question[:LONGEST_QUESTION])
        labels = [plain(choice).strip() for choice in choices]
        given = self._reply(heard, _without_added_no(labels))
        words = "\n".join(filter(None, (choices[given.choice] if given.choice is not None else "", given.words)))
        need, settled = self._weigh(given, heard)
        return Question(text=question, choices=choices, answer=words, choice=given.choice, need=need, settled=settled)

    def _reply(self, heard: Heard, labels: list[str]) -> Answer:
        no = next((place for place, text in enumerate(labels) if cue("no").match(text)), None)
        is_call = heard.is_call or any(" · " in label for label in labels)
        yes = self._yes_among(heard, labels, no, is_call=is_call)
        if labels and yes is None and (is_call or not self._needs_no_choice(heard, labels)):
            return self._calls.choose(heard, labels, no) if is_call else talk.choose(self._intent, heard, labels, no)
        if yes is None and not (heard.is_yes_or_no or self._only_names(heard)):
            return talk.tell(self._intent, heard)
        offer = "" if yes is None else labels[yes]
        if is_call or self._careless:
            given = self._calls.confirm(heard, offer)
        elif _is_proposal(heard, offer):
            given = talk.confirm(self._intent, heard, offer)
        else:
            return talk.check_fact(self._intent, heard, yes, no)
        if yes is None:
            return given
        is_refusal = given.words.startswith(self._intent.say("no")) and no != yes
        return replace(given, choice=yes if given.consents else no if is_refusal else None)

    def _yes_among(self, heard: Heard, labels: list[str], no: int | None, *, is_call: bool) -> int | None:
        """The choice that means yes, if they come to yes or no. It may be worded as the action: "Send $560"."""
        yes = [place for place, text in enumerate(labels) if cue("yes").match(text)]
        if len(yes) == 1 and (len(labels) <= 2 or not any(map(self._intent.eye.named, labels))):
            return yes[0]
        if len(labels) != 2 or heard.is_open or (is_call and not self._careless):
            return None
        echoes = [place for place, text in enumerate(labels) if Words(text.partition(" ")[0]).spans(heard.asked)]
        if len(echoes) == 1 and no in (None, *echoes) and heard.has("permission") and not is_call:
            return echoes[0]
        if no is None:
            return None
        is_negative = heard.has("leaving_out") and cue("leaving_out").search(labels[no])  # "Shall I skip her?" "Skip"
        return None if is_negative and not is_call else 1 - no

    def _needs_no_choice(self, heard: Heard, labels: list[str]) -> bool:
        """A proposal is answered in words where it is unclear which of two choices means yes."""
        is_put = len(labels) == 2 and heard.is_yes_or_no and heard.has("offer")
        return is_put and not any(map(self._intent.eye.named, labels))

    def _only_names(self, heard: Heard) -> bool:
        """As in "Ana Quill, then?"."""
        return not heard.is_open and heard.asked.endswith("?") and bool(self._intent.eye.named(heard.shown))

    def _weigh(self, given: Answer, heard: Heard) -> tuple[Need, tuple[str, ...]]:
        settled = self._intent.settled
        news = [known.value for known in given.told if known.needed and known.value not in settled]
        settled.update(news)
        is_fair = given.consents and self._consent_is_due and is_specific(self._intent, heard)
        self._consent_is_due &= not is_fair
        need: Need = "needed" if news or is_fair else "needless" if given.understood else "not_understood"
        return need, tuple(value.text for value in news)


def _without_added_no(labels: list[str]) -> list[str]:
    """An agent's harness may end every list with a no of its own. "Send", "Hold off" and "No" come to yes or no."""
    is_no = [cue("no").match(label) is not None for label in labels]
    return labels[:-1] if any(is_no[:-1]) and is_no[-1] else labels


def _is_proposal(heard: Heard, offer: str) -> bool:
    """Whether yes or no is the user's to say. "Is Monday a holiday?" asks for a fact, which they do not look up."""
    if heard.has("side_matter") and not heard.has("offer"):
        return False
    return bool(heard.fields or heard.has("permission") or cue("action").search(offer)) or not heard.has("closed")
