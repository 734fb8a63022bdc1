"""The tools by which a model proposes a schedule, a watch or a follow-up. Only the user's answer saves one."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Generic, Literal

from pydantic import ValidationError

from stead.agent.errands import Event, Held, Returned
from stead.agent.extras import Extra
from stead.agent.loop import Loop
from stead.agent.transcript import Transcript
from stead.config.errors import BadInputError
from stead.config.files import Data, read_yaml
from stead.config.texts import Texts
from stead.connectors.connector import Tool
from stead.guard.calls import Call, Outcome, RefusedError
from stead.guard.questions import Asked
from stead.guard.validation import validate
from stead.models.chat import ToolOffer
from stead.runtime.desk import Desk
from stead.runtime.schedules.book import Schedule, Schedules
from stead.runtime.schedules.consent import ask_consent
from stead.runtime.schedules.kept_words import without, without_time
from stead.runtime.schedules.orders import Orders, R, service_warning
from stead.runtime.schedules.proposals import Proposer
from stead.runtime.watches.book import Watches
from stead.runtime.watches.follow_ups import Confirmation


class _Tool(Data):
    likely: str
    term: str = ""
    description: str
    parameters: dict[str, Any]


class _Tools(Data):
    version: Literal[1]
    tools: dict[str, _Tool]


@cache
def _tools() -> dict[str, _Tool]:
    return read_yaml(Path(__file__).with_name("tools.yaml"), _Tools).tools


def tools_for_later(desk: Desk) -> list[Extra]:
    return [
        _Proposal("schedule", Schedules(desk), Proposer.schedule),
        _Proposal("watch", Watches(desk), Proposer.watch),
        _Proposal("follow_up", Watches(desk), Proposer.follow_up),
        Confirmation(desk),
    ]


@dataclass(frozen=True)
class _Proposal(Generic[R]):
    name: str
    orders: Orders[R]
    propose: Callable[[Proposer, dict[str, Any]], tuple[R, str]]

    def offered(self, transcript: Transcript) -> list[ToolOffer]:
        tool, words = _tools()[self.name], "\n".join(transcript.context.words)
        is_likely = _is_attended(transcript) and re.search(tool.likely, words, re.IGNORECASE | re.MULTILINE)
        return [ToolOffer(self.name, tool.description, tool.parameters)] if is_likely else []

    async def use(self, arguments: dict[str, Any], transcript: Transcript, asked: Asked | None, loop: Loop) -> Event:
        try:
            if asked is None:
                return self._ask(arguments, transcript, loop)
            if asked.answer is None:
                return Held(question=asked.id)
            if asked.answer.declined or asked.question.call is None:
                return _returned("declined", "The user said no. Nothing was saved. Do not try this again.")
            saved = self.orders.save(self.orders.parsed(asked.question.call.arguments))
        except (BadInputError, RefusedError, ValidationError) as error:
            return _returned("failed", f"{error} Nothing was saved. If only the user can settle this, ask them.")
        warning = service_warning(self.orders.desk, saved.language)
        text = f"Saved as {saved.id}. Stead will do it then, so do not do it now."
        return Returned(outcome=Outcome(status="done", text=f"{text} {warning and 'Tell the user: '}{warning}".strip()))

    def _ask(self, arguments: dict[str, Any], transcript: Transcript, loop: Loop) -> Event:
        errand, context = transcript.errand, transcript.context
        if not _is_attended(transcript):
            return _returned("refused", "Only an errand that the user has just asked for can set up later ones.")
        schema = {self.name: Tool(self.name, "", _tools()[self.name].parameters)}
        validate(Call(connector="Stead", tool=self.name, arguments=arguments), schema)
        if errand.options.dry_run:
            return _returned("done", "Dry run: nothing was saved. Say what would have been.")
        texts = Texts(__file__, context.language)
        draft, shown = self.propose(Proposer(self.orders.desk, errand, loop, texts), arguments)
        record = draft.but(words=self._words_for(draft, context.words), origin=errand.origin).model_dump(mode="json")
        parts = shown, service_warning(self.orders.desk, context.language), texts("ask_to_save")
        about = Call(connector="Stead", tool=self.name, arguments=record)
        return ask_consent("\n\n".join(filter(None, parts)), texts("save"), about, transcript, loop)

    def _words_for(self, draft: R, words: tuple[str, ...]) -> tuple[str, ...]:
        if isinstance(draft, Schedule):
            return tuple(without_time(draft.when, each, self.orders.now()) for each in words)
        return tuple(without(_tools()[self.name].term, each) for each in words)


def _is_attended(transcript: Transcript) -> bool:
    return not (transcript.errand.options.unattended or transcript.errand.parent)


def _returned(status: Literal["done", "failed", "refused", "declined"], text: str) -> Returned:
    return Returned(outcome=Outcome(status=status, text=text))
