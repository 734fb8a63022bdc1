"""An errand's writes as steps, each after the reads that it drew on."""

import json
import re
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from stead.config.errors import BadInputError
from stead.config.json_text import parse_json
from stead.connectors.entities import Entity
from stead.connectors.paths import leaves
from stead.guard.actions import call_for
from stead.guard.calls import Call
from stead.guard.evidence import Sighting, readable
from stead.guard.guard import Guard
from stead.guard.journal import Entry
from stead.skills.learning.draft import Draft
from stead.skills.learning.parties import Parties
from stead.skills.learning.texts import Text, draws_on, shared_runs
from stead.skills.learning.times import time_expression
from stead.skills.picking.words import words_in
from stead.skills.running.dictation import is_own_message
from stead.skills.skill import Skill, parse_skill

MAX_REQUEST_CHARS = 1_500
SHORTEST_QUOTE = 6
"""A shorter value of a result counts only where it is a whole argument."""
_FREE_TEXT = re.compile(r"query|^q$|search|keyword|text|title|subject|content|body|message|summary|desc", re.IGNORECASE)
_DIRECTORY_KINDS = {"person", "group", "account", "calendar", "folder"}


async def learn(guard: Guard, errand: str, request: str, at: datetime, *, name: str, description: str) -> Skill:
    if len(request) > MAX_REQUEST_CHARS:
        raise BadInputError(f"A skill can be learned from a request of up to {MAX_REQUEST_CHARS:,} characters.")
    draft = Draft(request)
    parties = Parties(draft, guard.directories, await guard.directories.read([request]))
    seen = {
        handle: sighting
        for handle, sighting in guard.evidence(errand).sightings.items()
        if (connector := guard.connectors.get(sighting.call.connector))
        and sighting.result.status(connector.profile) == "done"
    }
    writes = [entry for entry in guard.journal.of(errand) if entry.status == "done" and entry.write.undoes is None]
    if gone := {entry.write.call.connector for entry in writes} - guard.connectors.keys():
        raise BadInputError(f"{errand} used the connector {min(gone)}, which has been removed.")
    Lesson(guard, draft, parties, at.astimezone(guard.now().tzinfo), seen, {}).draw(writes)
    if not draft.steps:
        raise BadInputError(f"{errand} used no app, so there is nothing to learn from it.")
    return parse_skill(draft.files(name, description), Path(name or "the learned skill"))


@dataclass(frozen=True)
class Lesson:
    guard: Guard
    draft: Draft
    parties: Parties
    now: datetime
    seen: dict[int, Sighting]
    results: dict[int, str]
    """The name of each call's result, once it is a step."""

    def draw(self, writes: list[Entry]) -> None:
        for entry in writes:  # First, so that no other argument takes the words that name them.
            for target in entry.write.targets:
                if party := self.parties.behind(target.id, entry.write.call.connector):
                    self.parties.argument(party, addressed=True)
        for entry in writes:
            self._write(entry.write.call, entry.write.handle or max(self.seen, default=0) + 1)
        if not writes and (sources := self._contents(max(self.seen, default=0) + 1) or list(self.seen)):
            self.draft.steps.append({"reply": self._written("Answer this request", sources)})

    def _write(self, call: Call, handle: int) -> None:
        step = self._as_message(call, handle) or self._as_call(call, handle)
        self.draft.writes.append(step.get("do") or step["call"])
        name = self.draft.value("made", step)
        if "call" in step:
            self.results[handle] = name

    def _as_message(self, call: Call, handle: int) -> dict[str, Any] | None:
        """A plain message becomes `send`, so that it reaches the next addressee in whichever app they are."""
        connector, values = self.guard.connectors[call.connector], [str(leaf) for _, leaf in leaves(call.arguments)]
        to = next(filter(None, (self.parties.behind(value, call.connector) for value in values)), None)
        if to is None or (who := self.parties.argument(to, addressed=True)) is None:
            return None
        for text, subject, account in ((t, s, a) for t in values for s in ("", *values) for a in (to.parent, *values)):
            same = call_for(
                connector, "send", {"to": to.as_data(), "text": text, "subject": subject, "account": account}
            )
            if same and same.tool == call.tool and dict(leaves(same.arguments)) == dict(leaves(call.arguments)):
                found = self.draft.value("found", {"find": who, "by": "mail" if to.address in values else "chat"})
                inputs = {"to": "{{ it }}", "text": self._message(text, call, handle)}
                inputs |= {"subject": self._value("subject", subject, call, handle)} if subject else {}
                return {"do": "send", "for": found, "with": inputs} | _approval(inputs["text"])
        return None

    def _as_call(self, call: Call, handle: int) -> dict[str, Any]:
        return {"call": call.name, "with": self._value("", call.arguments, call, handle)}

    def _result(self, handle: int) -> str:
        if handle not in self.results:
            self.draft.reads.append((call := self.seen[handle].call).name)
            self.results[handle] = self.draft.value("read", self._as_call(call, handle))
        return self.results[handle]

    def _message(self, text: str, call: Call, handle: int) -> Any:
        """Where the model only reworded what the user dictated, the next user's words go as they are."""
        request, shapes = self.draft.request, self.guard.directories.patterns.shapes
        tails = [request[word.start() :] for word in words_in(request)]
        dictated = [tail for tail in tails if is_own_message(request, {"text": tail}, self.parties.wording, shapes)]
        if dictated and not draws_on(text, request, self._texts_before(handle)):
            words = text if text in dictated else dictated[-1]
            if name := self.draft.argument(words, "text", "text", "what the message says"):
                return f"{{{{ {name} }}}}"
        return self._value("text", text, call, handle)

    def _value(self, key: str, value: Any, call: Call, handle: int) -> Any:
        if isinstance(value, dict):
            return {name: self._value(name, inner, call, handle) for name, inner in value.items()}
        if isinstance(value, list):
            return [self._value(key, inner, call, handle) for inner in value]
        if isinstance(value, str) and value[:1] in "{[" and isinstance(inner := parse_json(value), dict | list):
            name = f"json{len(self.draft.steps)}"
            self.draft.steps.append({"set": {name: self._value(key, inner, call, handle)}})
            return f"{{{{ to_json({name}) }}}}"
        if isinstance(value, bool) or not isinstance(value, str | int) or value == "":
            return value
        if whole := self._party(str(value), call) or self._reference(key, value, handle):
            return f"{{{{ {whole} }}}}" if isinstance(value, str) else f"{{{{ to_number({whole}) }}}}"
        if time := time_expression(value, self.draft, self.now):
            return f"{{{{ {time} }}}}"
        return self._text(key, value, handle) if isinstance(value, str) else value

    def _party(self, value: str, call: Call) -> str | None:
        party = self.parties.behind(value, call.connector)
        if party is None or (who := self.parties.argument(party, addressed=False)) is None:
            return None
        where = {"by": "address"} if value.lower() == party.address else {"in": call.connector}
        return self.draft.value("found", {"find": who, **where}) + ("[0].address" if "by" in where else "[0].id")

    def _reference(self, key: str, value: str | int, handle: int) -> str | None:
        """An id or token that an earlier result gave. What a directory lists is the same next time, and stays."""
        for earlier in self._before(handle) if re.search(r"id|ts$|token|path|source", key, re.IGNORECASE) else ():
            named = [e for e in self.seen[earlier].entities if str(value) in (e.id, *map(str, e.keys.values()))]
            if named and named[0].kind not in _DIRECTORY_KINDS:
                keys = (f"keys.{json.dumps(name)}" for name, held in named[0].keys.items() if str(held) == str(value))
                return f"{self._entity(named[0], earlier)}.{'id' if named[0].id == str(value) else next(keys)}"
            places = [place for place, leaf in leaves(self.seen[earlier].result.scope["result"]) if leaf == value]
            if places and not named and len(str(value)) >= SHORTEST_QUOTE:
                path = "".join(f"[{step}]" if isinstance(step, int) else f".{json.dumps(step)}" for step in places[0])
                return f"{self._result(earlier)}.result{path}"
        return None

    def _entity(self, entity: Entity, handle: int) -> str:
        """By the request's words for it, or as the first of its list. Any other was a judgement, and is asked."""
        listed = f"{self._result(handle)}.entities[?kind == '{entity.kind}']"
        peers = [other for other in self.seen[handle].entities if other.kind == entity.kind]
        runs = shared_runs(self.draft.request, entity.name, any_word=True) if len(peers) > 1 else []
        topic = runs and self.draft.argument(runs[0], "topic", "phrase", f"which {entity.kind}")
        if topic:
            listed = self.draft.value("fitting", {"search": topic, "among": listed})
        elif peers[0] == entity:
            listed = f"{listed} | [:1]"
        ask = {"en": f"Which {entity.kind}?", "zh": "哪一个？"}
        name = self.draft.value("chosen", {"choose": listed, "ask": ask})
        check = {
            "if": f"!{name}",
            "failed": True,
            "reply": {"en": f"I found no such {entity.kind}.", "zh": "没有找到。"},
        }
        self.draft.steps.extend([check] * (check not in self.draft.steps))
        return name

    def _text(self, key: str, value: str, handle: int) -> str:
        is_free = bool(_FREE_TEXT.search(key))
        if self._is_composed(value, handle) and is_free:
            return self._written(
                f"Write the {key} for this request, like this earlier one: “{Text(value).template()}”",
                self._contents(handle),
            )
        text = Text(value)
        for quote, entity, name, earlier in self._quotes(handle):
            text.take(quote, partial(self._field, entity, name, earlier))
        for party, who in self.parties.named:
            for words in (party.address, party.name, *party.name.split()[:1]):
                text.take(words, partial(self._called, party, who, words))
        for words in shared_runs(
            self.draft.request, text.own, any_word=is_free and value == text.own.strip() and " " not in value
        ):
            name = re.sub(r"[^a-z]", "", key.lower()) if is_free else "value"
            text.take(words, partial(self.draft.argument, words, f"the_{name}", "text", f"what goes in the {key}"))
        return text.template()

    def _called(self, party: Entity, who: str, words: str) -> str:
        found = self.draft.value("found", {"find": who, "by": "address" if words == party.address else "chat"})
        whole = {party.name: f"{found}[0].name", party.address: f"{found}[0].address"}
        return whole.get(words, rf"matches({found}[0].name, '(?P<first>\S+)')[0].first")

    def _field(self, entity: Entity, name: str, handle: int) -> str:
        return f"{self._entity(entity, handle)}.{name}"

    def _quotes(self, handle: int) -> list[tuple[str, Entity, str, int]]:
        """The fields of earlier results that a text may repeat, the longest first."""
        found = [
            (getattr(entity, name), entity, name, earlier)
            for earlier in self._before(handle)
            for entity in self.seen[earlier].entities
            for name in ("text", "url", "name")
            if entity.kind not in _DIRECTORY_KINDS and len(getattr(entity, name)) >= SHORTEST_QUOTE
        ]
        return sorted(found, key=lambda quote: -len(quote[0]))

    def _is_composed(self, value: str, handle: int) -> bool:
        for quote, *_ in self._quotes(handle):
            value = value.replace(quote, " ")
        names = " ".join(party.name for party, _ in self.parties.named)
        return draws_on(value, f"{self.draft.request} {names}", self._texts_before(handle))

    def _written(self, task: str, sources: list[int]) -> str:
        material = "\n\n".join(f"{{{{ {self._result(handle)}.text }}}}" for handle in sources)
        step = {"write": f"{task}\nThe request: {{{{ request }}}}", "from": material}
        return f"{{{{ {self.draft.value('written', step)} }}}}"

    def _before(self, handle: int) -> list[int]:
        """The latest first. A write's result is of use only where it was kept as a call."""
        return [n for n, seen in reversed(self.seen.items()) if n < handle and (n in self.results or not seen.wrote)]

    def _contents(self, handle: int) -> list[int]:
        """The earlier reads that did more than look someone up."""
        kinds = {n: {entity.kind for entity in self.seen[n].entities} for n in reversed(self._before(handle))}
        return [n for n, held in kinds.items() if not self.seen[n].wrote and (not held or held - _DIRECTORY_KINDS)]

    def _texts_before(self, handle: int) -> list[str]:
        return [readable(self.seen[earlier].result) for earlier in self._contents(handle)]


def _approval(template: str) -> dict[str, bool]:
    """Wording that the first errand's model chose may not suit the next, so the user sees it."""
    return {"approve": True} if re.search(r"\w", re.sub(r"(?s)\{\{ .+? \}\}", "", template)) else {}
