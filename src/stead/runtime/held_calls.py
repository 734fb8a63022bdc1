"""Answering a question about a call that a gateway holds back."""

from datetime import datetime

from stead.agent.errands import Errand, Options
from stead.config.errors import BadInputError
from stead.config.texts import Texts, language_of
from stead.guard import gateway
from stead.guard.gateway.errands import GatewayErrands
from stead.guard.questions import Asked, Questions
from stead.store import tables
from stead.store.changes import Changes
from stead.store.database import Store


def is_from_gateway(store: Store, asked: Asked) -> bool:
    return bool(store.select(tables.gateway_errands, id=asked.errand))


def answer_for_host(store: Store, asked: Asked, given: str, now: datetime, *, always: bool, text: str | None) -> Errand:
    """Only the answer is stored. The call is the host's to make again."""
    errands, questions = GatewayErrands(store), Questions(store)
    errands.drop_expired(now)
    waiting = next((each for each in errands.waiting() if each.asked.id == asked.id), None)
    if waiting is None:
        raise BadInputError(f"The question {asked.id} is no longer open.")
    with store.database.transaction():
        questions.answer(asked, given, now, always=always, text=text)
        Changes(store).note("question", asked.id)
    answered = questions.get(asked.id)
    declined = answered and answered.answer and answered.answer.declined
    reply = Texts(gateway.__file__, language_of(waiting.request))("declined" if declined else "answered")
    return Errand(asked.errand, waiting.at, waiting.request, Options(), "done", reply)
