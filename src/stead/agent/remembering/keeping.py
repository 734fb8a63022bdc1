"""What is remembered of an errand: the request, the user's answers, the reply, and what it was made from."""

import re
from dataclasses import dataclass, replace
from itertools import accumulate

from stead.agent.accounts import account_of
from stead.agent.checking import QUOTED
from stead.agent.errands import Errand
from stead.agent.transcript import Transcript
from stead.config.texts import Texts
from stead.connectors.entities import Entity
from stead.connectors.paths import leaves
from stead.connectors.policy import Boundary
from stead.guard.guard import Guard
from stead.guard.words.tokens import contains, key_of
from stead.memory.apps import CONTENT, id_of, item_of, mark_of
from stead.memory.citing import news_in
from stead.memory.items import MAX_TEXT_CHARS, Author, Item, strictest
from stead.memory.memory import Added, Memory
from stead.memory.topics import fact_in, tells

MOST_FOUND = 5
SHARED_TERMS = 3
_BETWEEN_CLAUSES = re.compile(
    r"[.!;,](?:\s|$)|[。！；，\n]|(?:跟|和)你说一?[下声][：:]|\b(?:remember|note)(?: that\b|:)?|记住[:：]?|(?= and )",
    re.I,
)


@dataclass(frozen=True)
class Keeper:
    memory: Memory
    guard: Guard

    def request(self, errand: Errand) -> None:
        """A request that is only a fact is kept as that fact, so that a newer one replaces all of it."""
        if errand.said and not (errand.options.dry_run or fact_in(errand.said)):
            self.memory.keep([_request(errand, told=tells(errand.request, acted_on=True))])

    def fact(self, text: str, transcript: Transcript, replaces: str | None = None) -> Added:
        errand = transcript.errand
        if own := fact_in(errand.said) or (text if _is_clause_of(transcript.context.words, text) else None):
            return self.memory.add(own, errand=errand.id, replaces=replaces)
        return self.memory.add(text, author="agent", mark=self._mark(transcript), errand=errand.id, replaces=replaces)

    def ending(self, reply: str, transcript: Transcript, texts: Texts) -> None:
        errand = transcript.errand
        if errand.options.dry_run:
            return
        wrote = bool(self.guard.journal.of(errand.id))
        if (fact := fact_in(errand.said)) and not wrote:
            self.memory.add(fact, errand=errand.id)
            return
        told = "\n".join(dict.fromkeys([*reply.splitlines(), *self._writes(errand, texts)]))
        found = [item_of(entity, self.guard, entity.kind) for entity in self.found_for(told, errand)]
        held = {item.id for item in self.memory.shelf.among("id", (item.id for item in found)).values()}
        answers = [_turn(errand, f"answer{n}", "user", typed) for n, typed in enumerate(transcript.typed, 1)]
        last = _turn(errand, "reply", "agent", "\n".join([*self._choices(errand), told]))
        last = replace(last, mark=self._mark(transcript), details={"apps": self._apps(transcript)})
        request = _request(errand, told=tells(errand.request, acted_on=wrote))
        self.memory.keep([request, *answers, last, *(item for item in found if item.id not in held)])
        news = news_in(told, errand.request)
        drawn_on = [item for item in transcript.recalled_items if item.id in told or news & news_in(item.text, "")]
        self.memory.note_use(errand.id, (item.id for item in (*found, *drawn_on)), drawn_on=True)

    def found_for(self, told: str, errand: Errand) -> list[Entity]:
        """Those of the things that the apps showed that a reply names or repeats."""
        seen: dict[str, Entity] = {}
        for entity in self.guard.evidence(errand.id).entities:
            if entity.kind in CONTENT and entity.connector in self.guard.connectors:
                seen[id_of(entity)] = seen.get(id_of(entity), entity).merged(entity)
        news, key = news_in(told, errand.request), key_of(told)

        def shared(entity: Entity) -> int:
            named = contains(key, key_of(entity.name))
            return SHARED_TERMS * named + len(news & news_in(f"{entity.name}\n{entity.text[:MAX_TEXT_CHARS]}", ""))

        ranked = sorted(((shared(entity), id) for id, entity in seen.items()), reverse=True)[:MOST_FOUND]
        return [seen[id] for count, id in ranked if count >= max(SHARED_TERMS, ranked[0][0] / 3)]

    def _writes(self, errand: Errand, texts: Texts) -> list[str]:
        """What the journal says, and the longest text that each write carried."""
        entries = self.guard.journal.of(errand.id)
        carried = (
            [v for _, v in leaves(e.write.call.arguments) if isinstance(v, str)] for e in entries if e.status == "done"
        )
        longest = [max(values, key=len) for values in carried if values]
        return [*account_of(entries, texts).splitlines(), *longest] if entries else []

    def _choices(self, errand: Errand) -> list[str]:
        """A choice's label is not the user's wording, so it is kept with the reply."""
        chosen = ((asked.question, asked.answer.choice) for asked in self.guard.questions.of(errand.id) if asked.answer)
        return [f"{question.text.splitlines()[0]} → {choice.label}" for question, choice in chosen if choice]

    def _apps(self, transcript: Transcript) -> list[str]:
        read = {seen.call.connector for seen in self.guard.evidence(transcript.errand.id).sightings.values()}
        recalled = {app for item in transcript.recalled_items for app in item.apps}
        return sorted((read | recalled) & self.guard.connectors.keys())

    def _mark(self, transcript: Transcript) -> Boundary:
        """What a model wrote may hold anything that it was shown."""
        apps = (mark_of(self.guard, app) for app in self._apps(transcript))
        return strictest(*apps, *(item.mark for item in transcript.recalled_items))


def _request(errand: Errand, *, told: bool) -> Item:
    return replace(
        _turn(errand, "request", "user" if errand.said else "agent", errand.request),
        details={"told": True} if told else {},
    )


def _turn(errand: Errand, part: str, author: Author, text: str) -> Item:
    thread = errand.options.follows or errand.id
    item = Item(id=f"{errand.id}.{part}", text=text[:MAX_TEXT_CHARS], kind="errand", author=author, source="errand")
    return replace(item, at=errand.at, thread=thread, errand=errand.id)


def _is_clause_of(words: tuple[str, ...], text: str) -> bool:
    """Whole clauses only, and none that is quoted: "like window seats" is not said by "I don't like window seats"."""
    wanted = key_of(text)
    for said in words:
        if wanted == key_of(said):
            return bool(wanted)
        clauses = [key_of(clause) for clause in _BETWEEN_CLAUSES.split(QUOTED.sub("\n", said))]
        if any(wanted in accumulate(clauses[first : first + 8]) for first in range(len(clauses))):
            return bool(wanted)
    return False
