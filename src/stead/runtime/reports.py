"""An errand as its user is told of it."""

from dataclasses import dataclass
from typing import Any

from stead.agent.errands import Errand, Errands, Options
from stead.guard.gateway.errands import GatewayErrands
from stead.guard.questions import Asked, Questions
from stead.store.database import Store


@dataclass(frozen=True)
class Report:
    errand: Errand
    asked: Asked | None

    @classmethod
    def of(cls, store: Store, errand: Errand) -> "Report":
        return cls(errand, next(iter(open_questions(store, errand)), None) if errand.status == "waiting" else None)

    def as_json(self) -> dict[str, Any]:
        errand, question = self.errand, dict[str, Any]()
        if self.asked:
            choices = [{"id": c.id, "label": c.label} for c in self.asked.question.choices]
            question = {"id": self.asked.id, "text": self.asked.question.text, "choices": choices}
            question["editable"] = self.asked.question.editable
            question["always"] = [choice.id for choice in self.asked.question.choices if choice.binding]
        status = "failed" if errand.status == "cancelled" else errand.status
        return {"id": errand.id, "status": status, "reply": errand.reply, "question": question or None} | {
            "cancelled": errand.status == "cancelled",
            "origin": errand.origin,
            "request": errand.request,
            "at": errand.at.isoformat(timespec="seconds"),
        }


def open_questions(store: Store, errand: Errand) -> list[Asked]:
    """Those of its parts are among them."""
    return [asked for asked in Questions(store).of(errand.id) if asked.open]


def held_by_gateways(store: Store) -> list[Report]:
    """Each call that a gateway holds back, as an errand that waits."""
    return [
        Report(Errand(held.asked.errand, held.at, held.request, Options(), "waiting", ""), held.asked)
        for held in GatewayErrands(store).waiting()
    ]


def all_waiting(store: Store, limit: int | None = None) -> list[Report]:
    """A report for each open question. One part of an errand may ask while the others run on."""
    errands = Errands(store)
    found = [*errands.latest(limit, status="running"), *errands.latest(limit, status="waiting")]
    own = [Report(errand, asked) for errand in found for asked in open_questions(store, errand)]
    return [*held_by_gateways(store), *own]
