"""Suggestions, and what dismissing them has taught. Quiet hours and the daily cap are among the preferences."""

from datetime import datetime

from fastapi import APIRouter
from pydantic import BaseModel, Field

from stead.runtime import suggestions
from stead.runtime.suggestions import Evidence, Reason, Suggestion
from stead.runtime.suggestions.learning import Lesson, lessons, unlearn
from stead.runtime.suggestions.looking import look
from stead.runtime.suggestions.records import Kind, Status
from stead.web.api.bodies import Body
from stead.web.callers import Caller, IdPath

router = APIRouter(tags=["suggestions"])


class SuggestionView(BaseModel):
    id: str
    status: Status
    kind: Kind
    title: str
    due: datetime
    evidence: list[Evidence]
    errand: str | None
    schedule: str | None


class LookView(BaseModel):
    shown: list[SuggestionView]
    held: int = Field(description="How many the cap or a lesson holds back.")
    unread: dict[str, str] = Field(description="What could not be read, and why.")


class Acceptance(Body):
    words: str = Field("", description="The user's own, to add to the errand.")


class Dismissal(Body):
    reason: Reason = "unwanted"


@router.get("/suggestions")
async def still_open(desk: Caller) -> list[SuggestionView]:
    """The most urgent first."""
    return list(map(_view, suggestions.open_suggestions(desk)))


@router.post("/suggestions/look")
async def look_now(desk: Caller) -> LookView:
    looked = await look(desk)
    return LookView(shown=list(map(_view, looked.shown)), held=looked.held, unread=looked.unread)


@router.post("/suggestions/{suggestion}/accept")
async def accept(desk: Caller, suggestion: IdPath, body: Acceptance | None = None) -> SuggestionView:
    """Start its errand, or make its schedule. Sent again, it starts nothing more."""
    return _view(suggestions.accept(desk, suggestion, (body or Acceptance()).words))


@router.post("/suggestions/{suggestion}/dismiss")
async def dismiss(desk: Caller, suggestion: IdPath, body: Dismissal | None = None) -> SuggestionView:
    """`done` teaches nothing. `sender` and `kind` stop all such, until the lesson is deleted."""
    return _view(suggestions.dismiss(desk, suggestion, (body or Dismissal()).reason))


@router.get("/suggestions/lessons")
async def learned(desk: Caller) -> list[Lesson]:
    return lessons(desk)


@router.delete("/suggestions/lessons", status_code=204)
async def reset(desk: Caller) -> None:
    unlearn(desk)


@router.delete("/suggestions/lessons/{lesson}", status_code=204)
async def reset_one(desk: Caller, lesson: IdPath) -> None:
    unlearn(desk, lesson)


def _view(suggestion: Suggestion) -> SuggestionView:
    return SuggestionView.model_validate(suggestion.as_json())
