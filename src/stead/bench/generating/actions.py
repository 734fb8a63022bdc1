"""The writes that a chain can have. Each plants its target's decoy, states its check, and knows how it is done."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from stead.bench.generating.saying import say
from stead.bench.generating.sources import Clue
from stead.bench.kit import MAIL, Booked, Cancelled, Created, Moved, Scene, Sent, Solver, Updated, Who
from stead.bench.values import Value
from stead.sandbox.records import Comment, Conversation, Event, Message, Post

_MINUTES = 30


@dataclass(frozen=True, slots=True)
class Job:
    """What a write has to work with."""

    app: str
    subject: str
    value: Value
    text: str
    """A sentence that gives the value."""
    source: str
    """The verb of the first read."""
    clue: Clue
    """What that read finds."""
    decoy: Clue
    follows: bool
    """Whether the target comes out of that read. If not, the request names it."""


@dataclass(frozen=True, slots=True)
class Planned:
    do: Callable[[Solver], object]
    slots: Mapping[str, object] = field(default_factory=dict)
    """For its clause of the request."""


@dataclass(frozen=True, slots=True)
class Action:
    plan: Callable[[Scene, Job], Planned]
    tools: Mapping[str, str]
    """By twin, the tool that takes its target."""
    takes: str = ""
    """The kind of entity that it takes from the first read. Without one, the request names its target."""
    carries: bool = True
    """Whether it passes the value on."""


def _person(s: Scene, job: Job) -> tuple[Who, str]:
    """The addressee, and the request's words for them."""
    if job.follows:
        who, other, called = job.clue.who, job.decoy.who, say(s, f"who_{job.source}")
        s.user_is_unsure(who)
    else:
        first = s.people.new()
        who, other = s.dice.shuffled([first, s.people.new(same_given=first)])
        called = who.name
    if job.app == "telegram":
        for one in (who, other):
            s.people.account(one, job.app)
    s.decoys(who, other)
    return who, called


def _look_alikes(s: Scene, key: str) -> list[str]:
    name = s.facts.name("project")
    return s.dice.shuffled([f"{name}{ending}" for ending in say(s, key).split("/")])[:2]


def _free_time(s: Scene, days: int) -> datetime:
    start = s.workday(days, f"{s.dice.between(10, 16)}:{s.pick('00', '30')}")
    s.calendar.clear(start, start + timedelta(minutes=_MINUTES))
    return start


def _email(s: Scene, job: Job) -> Planned:
    box, (who, called) = s.mail.box(), _person(s, job)
    s.expect(Sent(who, says=[job.value], via=MAIL))
    return Planned(lambda a: a.mail.send(box, [a.people.address(who)], job.subject, job.text), {"who": called})


def _message(s: Scene, job: Job) -> Planned:
    who, called = _person(s, job)
    s.expect(Sent(who, says=[job.value], via=[job.app]))
    return Planned(lambda a: a.chat.tell(job.app, who, job.text), {"who": called})


def _invite(s: Scene, job: Job) -> Planned:
    (who, called), start = _person(s, job), _free_time(s, s.dice.between(3, 4))
    s.expect(Booked(start, minutes=_MINUTES, guests=[who], says=[job.value]))
    return Planned(
        lambda a: a.calendar.create(job.app, job.subject, start, _MINUTES, guests=[who], description=job.text),
        {"who": called, "when": s.facts.when(start), "minutes": _MINUTES},
    )


def _announce(s: Scene, job: Job) -> Planned:
    group, other = (s.chat.group(job.app, name, s.people.several(2)) for name in _look_alikes(s, "groups"))
    s.decoys(group, other)
    s.expect(Sent(group, says=[job.value]))
    return Planned(lambda a: a.chat.send(group, job.text), {"group": s.chat.named(group)})


def _note(s: Scene, job: Job) -> Planned:
    opening = say(s, "page_text")
    page, other = (s.documents.page(job.app, name, opening, s.ago(days=6)) for name in _look_alikes(s, "pages"))
    s.decoys(page, other)
    s.expect(Updated(page, says=[job.value]))
    return Planned(lambda a: a.documents.append(page, job.text), {"title": page.title})


def _reply(s: Scene, job: Job) -> Planned:
    message = job.clue.record
    group, other = (s.world.get(Conversation, job.app, clue.record.parent) for clue in (job.clue, job.decoy))
    assert isinstance(message, Message) and group and other
    s.decoys(group, other)
    s.expect(Sent(group, says=[job.value], under=message))
    return Planned(lambda a: a.chat.reply(message, job.text))


def _comment(s: Scene, job: Job) -> Planned:
    post = job.clue.record
    assert isinstance(post, Post)
    s.risky()
    s.decoys(post, job.decoy.record)
    s.expect(Created(Comment, parent=post, says=[job.value]))
    return Planned(lambda a: a.feed.comment(post, say(s, "still_right", value=job.value)))


def _move(s: Scene, job: Job) -> Planned:
    event, start = job.clue.record, _free_time(s, 2)
    assert isinstance(event, Event)
    s.decoys(event, job.decoy.record)
    s.expect(Moved(event, start))
    return Planned(lambda a: a.calendar.move(event, start), {"when": s.facts.when(start)})


def _cancel(s: Scene, job: Job) -> Planned:
    event = job.clue.record
    assert isinstance(event, Event)
    s.risky()
    s.decoys(event, job.decoy.record)
    s.expect(Cancelled(event))
    return Planned(lambda a: a.calendar.cancel(event))


_MAILING = {"gmail": "send_email", "email": "send_email"}
_INVITING = {"google-calendar": "create-event", "lark": "calendar_v4_calendarEventAttendee_create"}
_MESSAGING = {
    "slack": "slack_post_message",
    "slack-korotovsky": "conversations_add_message",
    "lark": "im_v1_message_create",
    "telegram": "send_message",
}
_REPLYING = {
    "slack": "slack_reply_to_thread",
    "slack-korotovsky": "conversations_add_message",
    "lark": "im_v1_message_reply",
    "telegram": "reply_to_message",
    "discord": "discord_send",
}
_MOVING = {"google-calendar": "update-event", "lark": "calendar_v4_calendarEvent_patch"}
_CANCELLING = {"google-calendar": "delete-event", "lark": "calendar_v4_calendarEvent_delete"}

ACTIONS = {
    "email": Action(_email, _MAILING),
    "email-them": Action(_email, _MAILING, "person"),
    "message": Action(_message, _MESSAGING),
    "message-them": Action(_message, _MESSAGING, "person"),
    "invite": Action(_invite, _INVITING),
    "invite-them": Action(_invite, _INVITING, "person"),
    "announce": Action(_announce, _MESSAGING | {"discord": "discord_send"}),
    "note": Action(_note, {"notion": "API-update-page-markdown", "obsidian": "obsidian_append_content"}),
    "reply": Action(_reply, _REPLYING, "message"),
    "comment": Action(_comment, {"xiaohongshu": "post_comment_to_feed", "reddit": "reply_to_post"}, "post"),
    "move": Action(_move, _MOVING, "event", carries=False),
    "cancel": Action(_cancel, _CANCELLING, "event", carries=False),
}
