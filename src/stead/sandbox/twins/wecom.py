"""PyPI's wecom-bot-mcp-server. Each bot is one group's webhook, which sends and cannot read."""

from typing import Annotated, Any, Literal

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import RefusedError, worded
from stead.sandbox.records import Attachment, Conversation
from stead.sandbox.schemas import PYDANTIC, doc
from stead.sandbox.session import Session
from stead.sandbox.twin import Reply, Twin
from stead.sandbox.twins._indented import indented

Json = dict[str, Any]
Bot = Annotated[str | None, doc("Which group: an id from list_wecom_bots. Left out, it is the bot named default.")]
Source = Annotated[Json, doc("Who it is from: {desc, icon_url}.")]
Title = Annotated[Json, doc("{title, desc}.")]
Action = Annotated[Json, doc("What a tap opens: {type: 1, url}.")]
Lines = Annotated[list[Json] | None, doc("Lines of {keyname, value}.")]
Links = Annotated[list[Json] | None, doc("Links: {type: 1, title, url}.")]

_BYTE_LIMIT = 4096
_SENDS = {"send_message": "message", "send_wecom_image": "image"}
_UPSTREAM = {"rate_limited": "api freq out of limit", "too_long": "markdown.content exceed max length 4096"}
_CARD_TEXT = ("title", "desc", "quote_text", "keyname", "value", "url")


def _failure(tool: str, reason: object) -> Reply:
    return Reply(f"Error executing tool {tool}: {reason}", is_error=True)


def _refused(tool: str, refusal: RefusedError) -> Reply:
    upstream = f"WeChat API error: {_UPSTREAM.get(refusal.cause, 'invalid webhook url')}"
    reason = refusal.value if refusal.what == "words" else upstream
    return _failure(tool, f"Error sending {_SENDS.get(tool, 'template card')}: {reason}")


twin = Twin(
    name="wecom",
    app="wecom",
    dialect=PYDANTIC,
    refused=_refused,
    invalid=_failure,
    unknown=lambda tool: Reply(f"Unknown tool: {tool}", is_error=True),
)


@twin.tool()
def list_wecom_bots(session: Session) -> Reply:
    """List the groups that you can send to, each with its bot's id."""
    groups = chat.shown(session, _groups(session))
    ids = [group.id for group in groups]
    return _reply(
        bots=[
            {"id": group.id, "name": group.name, "description": group.topic, "has_webhook": True} for group in groups
        ],
        count=len(ids),
        has_multiple_bots=len(ids) > 1,
        default_bot="default" if "default" in ids else next(iter(ids), None),
        instructions="Pass a bot's id as bot_id. Without one, the bot named default is used.",
    )


@twin.tool()
def send_message(
    session: Session,
    content: Annotated[str, doc("Markdown, at most 4,096 bytes. Mention someone with <@userid>.")],
    msg_type: Annotated[Literal["markdown", "markdown_v2"], doc("Mentions work only in markdown.")] = "markdown_v2",
    mentioned_list: Annotated[list[str], doc("Has no effect on Markdown.")] = [],  # noqa: B006
    mentioned_mobile_list: Annotated[list[str], doc("Has no effect on Markdown.")] = [],  # noqa: B006
    bot_id: Bot = None,
) -> Reply:
    """Send a message to a group through its bot."""
    if not content:
        raise worded("Message content cannot be empty")
    group = _group(session, bot_id)
    if len(content.encode(errors="replace")) > _BYTE_LIMIT:
        raise RefusedError("too_long", "text")
    chat.post(session, group, content)
    return _reply(status="success", message="Message sent successfully")


@twin.tool()
def send_wecom_image(
    session: Session, image_path: Annotated[str, doc("The image's URL.")], bot_id: Bot = None
) -> Reply:
    """Send an image to a group through its bot."""
    if not image_path.startswith(("http://", "https://")):
        raise worded(f"Image file not found: {image_path}")
    chat.post(session, _group(session, bot_id), "", attachments=(Attachment(image_path, "image/jpeg"),))
    return _reply(status="success", message="Image sent successfully", image_path=image_path)


@twin.tool()
def send_wecom_template_card_text_notice(
    session: Session,
    template_card_source: Source,
    template_card_main_title: Title,
    template_card_card_action: Action,
    template_card_emphasis_content: Annotated[Json | None, doc("A large figure: {title, desc}.")] = None,
    template_card_quote_area: Json | None = None,
    template_card_sub_title_text: str | None = None,
    template_card_horizontal_content_list: Lines = None,
    template_card_jump_list: Links = None,
    bot_id: Bot = None,
) -> Reply:
    """Send a card with a title, facts and links to a group."""
    body = [template_card_emphasis_content, template_card_quote_area, {"desc": template_card_sub_title_text}]
    lists = [*(template_card_horizontal_content_list or ()), *(template_card_jump_list or ())]
    return _card(
        session, bot_id, template_card_source, template_card_main_title, *body, *lists, template_card_card_action
    )


@twin.tool()
def send_wecom_template_card_news_notice(
    session: Session,
    template_card_source: Source,
    template_card_main_title: Title,
    template_card_card_action: Action,
    template_card_image: Annotated[Json | None, doc("{url, aspect_ratio}.")] = None,
    template_card_image_text_area: Json | None = None,
    template_card_quote_area: Json | None = None,
    template_card_vertical_content_list: Annotated[list[Json] | None, doc("Paragraphs of {title, desc}.")] = None,
    template_card_horizontal_content_list: Lines = None,
    template_card_jump_list: Links = None,
    bot_id: Bot = None,
) -> Reply:
    """Send a card with a picture, a title and links to a group."""
    body = [template_card_image, template_card_image_text_area, template_card_quote_area]
    for items in (template_card_vertical_content_list, template_card_horizontal_content_list, template_card_jump_list):
        body += items or ()
    return _card(session, bot_id, template_card_source, template_card_main_title, *body, template_card_card_action)


def _card(session: Session, bot_id: str | None, *parts: Json | None) -> Reply:
    """A card is stored as its words and links, a line for each part."""
    lines = (" ".join(part[key] for key in _CARD_TEXT if isinstance(part.get(key), str)) for part in parts if part)
    chat.post(session, _group(session, bot_id), "\n".join(filter(None, lines)))
    return _reply(status="success", message="Template card sent successfully")


def _groups(session: Session) -> list[Conversation]:
    groups = (group for group in session.all(Conversation) if group.kind == "group")
    return [group for group in groups if chat.inside(session, group) and chat.reaches(session, group)]


def _group(session: Session, bot_id: str | None) -> Conversation:
    wanted, groups = (bot_id or "default").lower(), _groups(session)
    for group in groups:
        if group.id.lower() == wanted:
            return chat.joined(session, group.id)
    available = ", ".join(group.id for group in chat.shown(session, groups))
    raise worded(f"Bot '{wanted}' not found. Available bots: {available}")


def _reply(**fields: Any) -> Reply:
    return Reply(indented(fields), structured=fields)
