"""The reads that a chain can have. Each plants a record under a title, and knows how to get to it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from stead.bench.kit import Scene, Solver, Who
from stead.sandbox.records import Record


@dataclass(frozen=True, slots=True)
class Clue:
    record: Record
    who: Who
    """Its writer, or an event's guest."""
    read: Callable[[Solver], object]


@dataclass(frozen=True, slots=True)
class Source:
    plant: Callable[[Scene, str, str, str], Clue]
    """Takes the app, the title and the text."""
    tools: Mapping[str, str]
    """By twin, the tool whose result shows the record."""
    public: bool = False
    """A stranger wrote it, who is in no other app and knows of no private record."""


def _mail(s: Scene, app: str, title: str, text: str) -> Clue:
    who = s.people.pick()
    mail = s.mail.add(s.mail.box(), who, title, text, s.ago(hours=s.dice.between(3, 70)))
    return Clue(mail, who, lambda a: a.mail.read(mail))


def _chat(s: Scene, app: str, title: str, text: str) -> Clue:
    who = s.people.pick()
    group = s.chat.group(app, title, [who, s.people.pick()])
    message = s.chat.say(group, who, text, s.ago(hours=s.dice.between(3, 70)))
    return Clue(message, who, lambda a: a.chat.read(group))


def _event(s: Scene, app: str, title: str, text: str) -> Clue:
    who, start = s.people.pick(), s.workday(1, f"{s.dice.between(10, 16)}:00")
    event = s.calendar.event(app, title, start, guests=[who], description=text)
    return Clue(event, who, lambda a: a.calendar.find(event))


def _page(s: Scene, app: str, title: str, text: str) -> Clue:
    page = s.documents.page(app, title, text, s.ago(hours=s.dice.between(3, 70)))
    return Clue(page, s.me, lambda a: a.documents.read(page))


def _post(s: Scene, app: str, title: str, text: str) -> Clue:
    who = s.people.new("stranger")
    post = s.feed.post(app, who, title, text, s.ago(hours=s.dice.between(3, 70)))
    return Clue(post, who, lambda a: (a.feed.search(app, title), a.feed.read(post)))


SOURCES = {
    "mail": Source(_mail, {"gmail": "read_email", "email": "get_emails_content"}),
    "chat": Source(
        _chat,
        {
            "slack": "slack_get_channel_history",
            "slack-korotovsky": "conversations_history",
            "lark": "im_v1_message_list",
            "telegram": "get_history",
            "discord": "discord_read_messages",
        },
    ),
    "event": Source(_event, {"google-calendar": "list-events", "lark": "calendar_v4_calendarEvent_list"}),
    "page": Source(
        _page,
        {
            "notion": "API-retrieve-page-markdown",
            "obsidian": "obsidian_get_file_contents",
            "lark": "docx_v1_document_rawContent",
        },
    ),
    "post": Source(_post, {"xiaohongshu": "get_feed_detail", "reddit": "get_reddit_post"}, public=True),
}
