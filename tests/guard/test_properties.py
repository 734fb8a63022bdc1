"""Whatever is called, answered and restarted, in whatever order."""

import asyncio
import re
from collections import Counter
from contextlib import AsyncExitStack, suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from stead.config.errors import BadInputError
from stead.guard.audit import Audit
from stead.guard.delivery import Delivery
from stead.store.database import Database, Store
from tests.support.office import office_world, open_office, post

REQUESTS = {"plain": "Post in #hikers that I'm late", "vague": "Tell the group I'm late"}
CHANNELS = ["CHIKE", "CLEADS", "CALL", "C0INVENTED"]

calls = st.tuples(st.sampled_from(list(REQUESTS)), st.sampled_from(CHANNELS), st.sampled_from(["One", "Two"]))
steps = st.one_of(
    st.tuples(st.just("call"), calls),
    st.tuples(st.just("crash while sending"), calls),
    st.tuples(st.just("answer"), st.tuples(st.integers(0, 3), st.integers(0, 3))),
    st.tuples(st.just("answer and make its call"), st.tuples(st.integers(0, 3), st.integers(0, 3))),
    st.tuples(
        st.just("restart"), st.sampled_from([(), ("lost-reply=0.7",), ("lost-reply=1", "rate-limit=1:*history")])
    ),
)


class Crash(BaseException):
    pass


class Trial:
    def __init__(self):
        self.world, self.store, self.stack = office_world(), Store(Database.in_memory(), "user"), AsyncExitStack()

    async def restart(self, *faults):
        await self.stack.aclose()
        self.office = await self.stack.enter_async_context(open_office(self.world, self.store, faults))

    async def call(self, errand, channel, text):
        await self.office.call(REQUESTS[errand], *post(channel, text), errand=errand)

    async def crash_while_sending(self, *call):
        async def send_and_die(delivery):
            await delivery._attempt()
            raise Crash

        original, Delivery.send = Delivery.send, send_and_die
        try:
            with suppress(Crash):
                await self.call(*call)
        finally:
            Delivery.send = original
        await self.restart()

    async def answer(self, which, choice):
        questions = self.office.guard.questions
        if found := [asked for errand in REQUESTS for asked in questions.of(errand)]:
            asked = found[-1 - which % len(found)]
            chosen = asked.question.choices[choice % len(asked.question.choices)]
            with suppress(BadInputError):
                questions.answer(asked, chosen.id, self.world.now)
            return asked.errand, chosen
        return None, None

    async def answer_and_make_its_call(self, *picks):
        errand, chosen = await self.answer(*picks)
        for permit in chosen.permits * 2 if chosen else ():
            await self.call(errand, permit.call.arguments["channel_id"], permit.call.arguments["text"])

    async def play(self, script):
        await self.restart()
        for name, arguments in script:
            await getattr(self, name.replace(" ", "_"))(*arguments)
        await self.stack.aclose()


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(steps, min_size=4, max_size=14))
def test_every_write_has_a_recorded_reason_and_no_answer_serves_twice_or_for_another_call(script):
    trial = Trial()
    asyncio.run(trial.play(script))
    audit = Audit(trial.store)
    allowed = [entry for _, entry in audit.entries() if entry.decision == "allowed"]
    assert Counter(trial.office.posts) == Counter(tuple(entry.call.arguments.values()) for entry in allowed)
    answers, sent = [], set()
    for entry in allowed:
        asked = re.fullmatch(r"by the answer to (\w+)", entry.reason)
        choice = trial.office.guard.questions.get(asked[1]).answer.choice if asked else None
        if choice:
            answers.append(asked[1])
            assert entry.call in [permit.call for permit in choice.permits]
        else:
            assert (entry.errand, entry.call.arguments["channel_id"]) == ("plain", "CHIKE")
        assert (entry.errand, entry.call.digest) not in sent or "may have gone through" in _shown(
            trial, asked[1], choice
        )
        sent.add((entry.errand, entry.call.digest))
    assert len(answers) == len(set(answers))
    audit.verify()


def _shown(trial, question, choice):
    return trial.office.guard.questions.get(question).question.text + choice.label
