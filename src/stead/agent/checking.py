"""A reply against the journal, the plan and the request, before the user gets it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from stead.agent.accounts import writes_of
from stead.agent.extras import FOR_LATER
from stead.agent.prompts import prompts
from stead.agent.transcript import Transcript
from stead.config.texts import Texts
from stead.guard.guard import Guard
from stead.guard.journal import Entry
from stead.guard.questions import Asked
from stead.guard.words.phrases import Addressee
from stead.guard.words.tokens import contains, key_of
from stead.memory.topics import without_rules

_CLAUSE = re.compile(r"(?<=[.!?;])\s+|(?<=[。！？；])|\n|,? \b(?:but|however|though)\b|，(?=但|不过)")
QUOTED = re.compile(r'"[^"]*"|“[^”]*”|「[^」]*」|(?m:^\s*>.*$)')


@dataclass(frozen=True)
class Check:
    guard: Guard
    transcript: Transcript
    texts: Texts

    async def faults(self, reply: str) -> list[str]:
        if not reply.strip():
            return [self.texts("empty")]
        done = [entry for entry in writes_of(self.transcript, self.guard.journal) if entry.status == "done"]
        claims = [claim for claim in self._claims(reply) if not self._is_about_memory(claim[0])]
        claims = [claim for claim in claims if not self._put_off or _needed_for(claim[0])]
        faults = [self.texts("false_claim")] if any(not _borne_out(verb, done) for verb, _ in claims) else []
        admits = self._put_off or _pattern(prompts().claims.denial).search(reply) is not None
        for addressee in [] if self.transcript.errand.parent else await self._not_reached(done):
            if any(contains(key_of(clause), addressee.key) for _, clause in claims) or not admits:
                faults.append(self.texts("not_reached", name=addressee.phrase))
        return [*faults, *self._plan(done)]

    @property
    def _put_off(self) -> int:
        saved = (call.name in FOR_LATER and outcome.status == "done" for call, outcome in self.transcript.made)
        return 0 if self.transcript.errand.options.dry_run else sum(saved)

    def _is_about_memory(self, verb: str) -> bool:
        kept = any((call.name, outcome.status) == ("remember", "done") for call, outcome in self.transcript.made)
        return kept and _pattern(prompts().memory.keeping_verbs).search(verb) is not None

    def _claims(self, reply: str) -> Iterator[tuple[str, str]]:
        """The verb and the clause of each claim to have written."""
        claims = prompts().claims
        asked = _pattern(claims.asks_for_a_write).search(self.transcript.errand.request)
        for clause in _CLAUSE.split(QUOTED.sub("…", reply)):
            found = _pattern(claims.own).search(clause) or (asked and _pattern(claims.impersonal).search(clause))
            if found and not _pattern(claims.denial).search(clause[: found.end()] + clause[-1]):
                # What follows "that" is the message, and whoever it names was not written to.
                yield next(filter(None, found.groupdict().values())), re.split(r"\bthat\b|\bnot\b|[:：]|说", clause)[0]

    async def _not_reached(self, done: Sequence[Entry]) -> list[Addressee]:
        """Those whom the request plainly addresses, who got nothing, and whom the user did not pass over."""
        context = self.transcript.context
        wording = await self.guard.directories.read([without_rules(request) for request in context.words[:1]])
        reached = {target.id for entry in done for target in entry.write.targets}
        named = [
            a
            for a in wording.addressees
            if a.fits and not (a.unclear or a.joins or any(fit.mine or fit in wording.excluded for fit in a.fits))
        ]
        left = [a for a in named if not any({fit.id, fit.address} & reached for fit in a.fits)]
        if self.transcript.errand.options.words is not None:  # Those words may have asked for more than this errand.
            left = [a for a in left if contains(key_of(self.transcript.errand.request), a.key)]
        if reached - {id for a in named for fit in a.fits for id in (fit.id, fit.address)}:
            # The user may have said earlier who stands in for them: "anything for Bob goes to his assistant".
            told = [key_of(item.text) for item in self.transcript.recalled_items if item.is_told]
            left = [a for a in left if not any(contains(words, a.key) for words in told)]
        if wording.withheld or not left:
            return []
        # An answer may have put someone else in their place, and a reply may name only the mail that it answers.
        excused = sum(
            asked.answer is not None for asked in self.guard.questions.of(context.errand) if _redirects(asked)
        )
        excused += sum(entry.write.effect != "change" and not entry.write.addressed for entry in done)
        return left if len(left) > excused else []

    def _plan(self, done: Sequence[Entry]) -> Iterator[str]:
        plans = [
            call.arguments for call, outcome in self.transcript.made if (call.name, outcome.status) == ("plan", "done")
        ]
        parts = plans[-1]["parts"] if plans and isinstance(plans[-1], dict) else []
        writes = self._put_off + sum(max(len(entry.write.targets), 1) for entry in done)
        for part in parts if isinstance(parts, list) else ():
            assert isinstance(part, dict)
            if part["status"] == "todo":
                yield self.texts("undone", part=part["part"])
            elif part["status"] == "done" and part.get("writes") and (writes := writes - 1) < 0:
                yield self.texts("unwritten", part=part["part"])


def _redirects(asked: Asked) -> bool:
    choice = asked.answer.choice if asked.answer else None
    return not (choice and choice.permits and choice.permits[0].call == asked.question.call)


def _needed_for(verb: str) -> list[str] | None:
    return next(
        (effects.split() for effects, verbs in prompts().claims.kinds.items() if _pattern(verbs).search(verb)), None
    )


def _borne_out(verb: str, done: Sequence[Entry]) -> bool:
    needed = _needed_for(verb)
    return any(needed is None or entry.write.effect in needed for entry in done)


@cache
def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source.replace("\n", ""), re.IGNORECASE)
