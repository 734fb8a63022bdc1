"""The conversation: asking for an errand, and answering its questions."""

from secrets import token_hex
from typing import Annotated

from fastapi import File, Form, Response, UploadFile

from stead.agent.errands import MAX_REQUEST_CHARS, Options, checked_request
from stead.config.errors import BadInputError
from stead.guard.questions import NO, Questions
from stead.runtime.attachments import MAX_FILE_BYTES, MOST_FILES, keep_file
from stead.runtime.desk import Desk
from stead.web.callers import IdPath
from stead.web.pages.fields import Back, Flag, Most, Text
from stead.web.pages.rendering import go, page
from stead.web.pages.routing import page_router
from stead.web.pages.views.exchanges import exchange_of
from stead.web.pages.views.glimpse import glimpse_of
from stead.web.pages.views.starters import starters_for
from stead.web.pages.visits import Visitor

router = page_router()

ORIGIN = "web"


@router.get("/")
async def conversation(visit: Visitor, most: Most = 15) -> Response:
    desk = visit.desk
    if not (desk.sandbox or desk.around.connectors or desk.errands.latest(1) or "skip" in visit.request.query_params):
        return go("/welcome")
    errands = desk.errands.latest(most + 1, origin=ORIGIN)
    return page(
        visit,
        "conversation.html",
        exchanges=[exchange_of(desk, errand, visit.texts) for errand in reversed(errands[:most])],
        more=most * 2 if len(errands) > most else 0,
        starters=starters_for(desk),
        glimpse=glimpse_of(desk, 5),
        once=token_hex(8),
        most_chars=MAX_REQUEST_CHARS,
    )


@router.post("/errands")
async def ask(
    visit: Visitor, request: Text = "", once: Text = "", files: Annotated[list[UploadFile] | None, File()] = None
) -> Response:
    """`once` keeps a form that is sent twice from starting two errands."""
    desk, chosen = visit.desk, [file for file in files or () if file.filename]
    request = checked_request(request)
    if len(chosen) > MOST_FILES:
        raise BadInputError(visit.texts("too_many_files", most=MOST_FILES))
    kept = [keep_file(desk, file.filename or "", await file.read(MAX_FILE_BYTES + 1)) for file in chosen]
    desk.hear(request, Options(files=tuple(kept), stream=True), origin=ORIGIN, once=once and f"web {once} {request}")
    return go("/#end")


@router.post("/questions/{question}")
async def answer(
    visit: Visitor,
    question: IdPath,
    choice: Text,
    back: Back = "/",
    always: Flag = False,
    text: Annotated[list[str] | None, Form()] = None,
) -> Response:
    """`text` is a list so that an emptied field is told from a missing one, and is refused."""
    edited = _edit(visit.desk, question, text[0]) if text else None
    visit.desk.answer(question, choice, always=always and choice != NO, text=edited)
    return go(back + "#end" * (back == "/"))


def _edit(desk: Desk, question: str, text: str) -> str | None:
    """A browser respells line breaks, which is no edit."""
    asked = Questions(desk.store).get(question)
    return None if asked and (asked.question.editable or "").splitlines() == text.splitlines() != [] else text
