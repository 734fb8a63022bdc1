"""Errands and their questions."""

from collections.abc import AsyncIterable
from dataclasses import asdict
from typing import Annotated, Literal

from fastapi import APIRouter, Header, Query
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import Base64Bytes, BaseModel, Field

from stead.agent.errands import Errand, Options, Status
from stead.agent.undo import Undone
from stead.runtime.attachments import MOST_FILES, keep_file
from stead.runtime.desk import Desk
from stead.runtime.reports import Report, all_waiting
from stead.runtime.steps import steps_in
from stead.runtime.undoing import undo_errand
from stead.web.api.bodies import Body
from stead.web.callers import AtErrand, AtQuestion, Caller, IdPath, StillLetIn

router = APIRouter(tags=["errands"])

MAX_NUMBER = 2**31 - 1
Limit = Annotated[int, Query(ge=1, le=1_000)]
After = Annotated[int | None, Query(ge=0, le=MAX_NUMBER, description="The id of the last event that was seen.")]
LastSeen = Annotated[int | None, Header(alias="Last-Event-ID", ge=0, le=MAX_NUMBER)]


class ChoiceView(BaseModel):
    id: str
    label: str


class QuestionView(BaseModel):
    id: str
    text: str
    choices: list[ChoiceView]
    always: list[str] = Field(description="The choices that can be made for good.")
    editable: str | None = Field(description="The text that would be sent, where it can be changed.")


class ErrandView(BaseModel):
    id: str
    status: Literal["running", "waiting", "done", "failed"]
    reply: str
    question: QuestionView | None
    cancelled: bool
    origin: str
    request: str
    at: str


class Begun(ErrandView):
    events: int = Field(description="How many events it had, for `after`.")


class WithModel(Body):
    model: str | None = Field(None, max_length=500, description="For this errand alone. For administrators.")


class File(Body):
    name: str
    data: Base64Bytes


class NewErrand(WithModel):
    request: str
    files: list[File] = Field([], max_length=MOST_FILES)
    dry_run: bool = False
    unattended: bool = False
    continues: bool | None = Field(None, description="Whether it follows up on the last errand. Default: guess.")


class Answer(WithModel):
    choice: str = Field(description="A choice's id, `no`, or the user's own words where the agent itself asks.")
    always: bool = False
    text: str | None = Field(None, description="In place of the question's `editable`.")


@router.post("/errands", status_code=201)
async def start(
    desk: Caller, body: NewErrand, once: Annotated[str, Header(alias="Idempotency-Key", max_length=200)] = ""
) -> Begun:
    """Start an errand. Sent again with the same Idempotency-Key, it gives the first one."""
    files = tuple(keep_file(desk, file.name, file.data) for file in body.files)
    options = Options(model=_model(desk, body), dry_run=body.dry_run, unattended=body.unattended, files=files)
    return _begun(desk, desk.hear(body.request, options, continues=body.continues, once=once and f"api {once}"))


@router.get("/errands")
async def latest(desk: Caller, limit: Limit = 100, status: Status | None = None) -> list[ErrandView]:
    """The latest first."""
    found = desk.errands.latest(limit, status=status) if status else desk.errands.latest(limit)
    return [view_of(Report.of(desk.store, errand)) for errand in found]


@router.get("/errands/{errand}")
async def one(desk: AtErrand, errand: IdPath) -> ErrandView:
    return view_of(desk.report(errand))


@router.get("/errands/{errand}/events", response_class=EventSourceResponse)
async def follow(
    desk: AtErrand, errand: IdPath, after: After = None, seen: LastSeen = None
) -> AsyncIterable[ServerSentEvent]:
    """A `step` for each thing that it does, then an `errand` when it ends or waits."""
    async for number, event in desk.follow(errand, seen or after or 0):
        for step in steps_in(event):
            yield ServerSentEvent(event="step", id=str(number), data=asdict(step))
    if not desk.service.is_stopping:
        yield ServerSentEvent(event="errand", data=view_of(desk.report(errand)))


@router.post("/errands/{errand}/cancel")
async def cancel(desk: AtErrand, errand: IdPath) -> Begun:
    """One that is in the middle of a step may still be `running` for a moment."""
    return _begun(desk, desk.cancel(errand))


@router.post("/errands/{errand}/resume")
async def resume(desk: AtErrand, errand: IdPath, body: WithModel | None = None) -> Begun:
    return _begun(desk, desk.resume(errand, model=_model(desk, body)))


@router.post("/errands/{errand}/undo")
async def undo(desk: AtErrand, errand: IdPath) -> list[Undone]:
    return await undo_errand(desk, errand)


@router.get("/questions")
async def waiting(desk: Caller, limit: Limit = 100) -> list[ErrandView]:
    """Each open question, in its errand."""
    return list(map(view_of, all_waiting(desk.store, limit)[:limit]))


@router.post("/questions/{question}/answer")
async def answer(desk: AtQuestion, question: IdPath, body: Answer) -> Begun:
    return _begun(
        desk, desk.answer(question, body.choice, always=body.always, text=body.text, model=_model(desk, body))
    )


@router.get("/events", response_class=EventSourceResponse)
async def changes(
    desk: Caller, is_let_in: StillLetIn, after: After = None, seen: LastSeen = None
) -> AsyncIterable[ServerSentEvent]:
    """While the token lasts: the kind and id of whatever changes, from now or from `after`."""
    async for change in desk.changes(after if seen is None else seen):
        if not is_let_in():
            return
        yield ServerSentEvent(event=change.kind, id=str(change.number), data={"id": change.id})


def view_of(report: Report) -> ErrandView:
    return ErrandView.model_validate(report.as_json())


def _begun(desk: Desk, errand: Errand) -> Begun:
    return Begun(**Report.of(desk.store, errand).as_json(), events=len(desk.errands.events(errand.id)))


def _model(desk: Desk, body: WithModel | None) -> str | None:
    if body and body.model:
        desk.home.require_admin("choose a model")
    return body.model if body else None
