"""How a question, a suggestion and a result read in a chat."""

from stead.agent.errands import Errand
from stead.channels.chat import Chat, group_in
from stead.channels.outbox import Action, Content
from stead.channels.splitting import shortened
from stead.config.texts import Texts
from stead.guard.questions import NO, Asked, Choice
from stead.runtime.held_calls import is_from_gateway
from stead.runtime.suggestions import Suggestion

MOST_CHOICE_BUTTONS = 20
"""Further choices are listed, and can be typed."""
REQUEST_CHARS = 200
QUOTE_CHARS = 300


def question_card(chat: Chat, request: str, asked: Asked, edited: str | None = None) -> Content:
    """A button has room for only the start of a label, so the text has each in full."""
    question, texts = asked.question, chat.texts(request)
    paragraphs = [
        request and texts("regarding", request=shortened(request, REQUEST_CHARS)),
        question.text,
        edited and texts("in_its_place", text=edited),
        "\n".join(f"{choice.id}. {choice.label}" for choice in question.choices if choice.id != NO),
        question.call is None and texts("reply_to_answer"),
    ]
    edit = [Action(label=texts("edit"), deed="edit")] * (question.editable is not None)
    cancel = [Action(label=texts("cancel"), deed="cancel")] * (not is_from_gateway(chat.desk.store, asked))
    shown = [choice for at, choice in enumerate(question.choices) if at < MOST_CHOICE_BUTTONS or choice.id == NO]
    rows = [*(_choice_row(choice, texts) for choice in shown), (*edit, *cancel)]
    return chat.content(texts, "\n\n".join(each for each in paragraphs if each), *rows).but(edited=edited)


def suggestion_card(chat: Chat, suggestion: Suggestion) -> Content:
    texts = chat.texts(suggestion.title)
    quotes = [
        shortened(" · ".join(filter(None, (each.source, each.who, each.subject, each.quote))), QUOTE_CHARS)
        for each in suggestion.evidence
    ]
    buttons = Action(label=texts("accept"), deed="accept"), Action(label=texts("dismiss"), deed="dismiss")
    return chat.content(texts, "\n\n".join([texts("suggested", title=suggestion.title), *quotes]), buttons)


def result_card(chat: Chat, errand: Errand) -> Content:
    """Any reply may rest on the user's apps or memory, so only they can put it before a group."""
    texts, group = chat.texts(errand.request), group_in(errand.origin)
    heading = texts("regarding", request=shortened(errand.request, REQUEST_CHARS))
    text = f"{heading}\n\n{errand.reply}" if group or not errand.said else errand.reply
    share = (Action(label=texts("share"), deed="share"),) if group and errand.status == "done" else ()
    return chat.content(texts, text, share)


def _choice_row(choice: Choice, texts: Texts) -> tuple[Action, ...]:
    once = Action(label=choice.label if choice.id == NO else f"{choice.id}. {choice.label}", deed="choose")
    always = [Action(label=texts("always", id=choice.id), deed="always")] * bool(choice.binding)
    return tuple(action.model_copy(update={"value": choice.id}) for action in (once, *always))
