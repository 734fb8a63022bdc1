"""Seeded calls to any twin, made from its tools' schemas and a world's own ids."""

import json
import re
from copy import copy
from dataclasses import replace
from datetime import UTC, timedelta

from stead.config.json_text import parse_json
from stead.sandbox import records as r
from stead.sandbox.session import Session
from stead.sandbox.twins.notion import twin as notion
from stead.sandbox.twins.notion.server import other_id
from stead.sandbox.twins.xiaohongshu.server import token_for

PARENTS = {
    r.Message: (r.Conversation,),
    r.Conversation: (r.Workspace,),
    r.Event: (r.Calendar,),
    r.Comment: (r.Post, r.Document),
    r.Post: (r.Account,),
}
CHILDREN = {r.Conversation: r.Message, r.Post: r.Comment, r.Calendar: r.Event}
KINDS = (
    *PARENTS,
    r.Workspace,
    r.Calendar,
    r.Account,
    r.Document,
    r.Community,
    r.Mail,
    r.Todo,
    r.Contact,
    r.Filter,
    r.Folder,
)

ODD_NUMBERS = [0, -1, 1, 2, -(2**31), 2**31, 2**63, 10**30, -(10**30), 10**400, 0.5, -0.5, 1e308, 253402300800]
ODD_TEXTS = [
    *(
        "",
        " ",
        "\n",
        "\0",
        "a\r\nBcc: b@c.example",
        "../..",
        "/",
        "#",
        "@",
        "*",
        "(",
        "[",
        '"',
        "\\",
        "%s{0}",
        "-",
        ":",
    ),
    *(
        "0",
        "-1",
        "²",
        "٣",
        "1e999",
        "nan",
        "9" * 30,
        "9" * 5000,
        "999999999d",
        "1.",
        "x" * 50_000,
        "张伟👩‍👩‍👧\u202e",
        "İß",
    ),
    *("0001-01-01", "9999-12-31", "2026-02-30", "0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-12:00"),
    *("0001-01-01T00:00:00", "9999-12-31T23:59:59", "2026-03-08T02:30:00", "2026-01-01T00:00:00+99:99"),
    *("null", "[]", "{}", "[1]", "[null]", '{"text":1}', '{"text":"\\ud800"}', '["\\ud800"]', "[" * 3000, "(" * 3000),
    *(
        "<a@b",
        "a@b@c",
        "=?x?b?=?=",
        "http://[",
        "---\n: [\n---\n",
        "---\na: &a [*a]\n---\n",
        "---\n1: 2026-13-45\n---\n",
    ),
    *(
        "RRULE:FREQ=SECONDLY",
        "FREQ=DAILY;INTERVAL=0",
        "RRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30",
        "older_than:9999999y",
    ),
]
ILL_TYPED = [None, True, False, 7, 1.5, "seven", [], [None], [[]], {}, {"": None}, {"type": []}, [{"id": {}}]]


class Calls:
    """Arguments for the tools of one connection. Each call is about one record and those around it.

    `odd` is the chance that a value is hostile or ill-typed, and `extra` that an optional argument is given.
    """

    def __init__(self, world, connection, dice):
        self.world, self.dice, self.written = world, dice, []
        self.me = world.get(r.Account, connection.app, connection.parent)
        self.shelves = {kind: world.all(kind, connection.app) for kind in KINDS}

    def follow(self, world):
        """Later calls often come back to what was just written, so that an odd write meets its reads."""
        self.world = world
        self.written = [*self.written, *(c.record for c in world.changes if c.record.app == self.me.app)][-8:]

    def arguments(self, tool, *, odd=0.0, extra=0.0):
        self.near, self.odd, self.extra, self.tool = {}, odd, extra, tool
        self.start = self.world.now.replace(microsecond=0) + timedelta(hours=self.dice.randint(-200, 200))
        if self.written and self.dice.random() < 0.4:
            self._gather(self.dice.choice(self.written))
        return self._object("", tool.schema)

    def bent(self, value):
        """The same arguments but for one odd value, which so gets past the checks on the others."""
        dice = self.dice
        if isinstance(value, dict | list) and value and dice.random() < 0.95:
            place, changed = dice.choice(list(value) if isinstance(value, dict) else range(len(value))), copy(value)
            changed[place] = self.bent(value[place])
            return changed
        if isinstance(value, str) and (inner := parse_json(value)) and dice.random() < 0.5:
            return json.dumps(self.bent(inner))
        if isinstance(value, str) and dice.random() < 0.9:
            odd, cut = dice.choice(ODD_TEXTS), dice.randint(0, len(value))
            return self.any(odd, odd, odd, value + odd, value[:cut] + odd, str(dice.choice(ODD_NUMBERS)))
        return dice.choice(ODD_NUMBERS if type(value) is int and dice.random() < 0.9 else ILL_TYPED)

    def pick(self, kind):
        """The call's record of this kind; where the app has none, any record stands in."""
        if kind not in self.near or self.dice.random() < self.odd:
            self._gather(self.dice.choice(self.shelves[kind] or [self.me]))
        return self.near.get(kind, self.me)

    def _gather(self, record):
        self.near[type(record)] = record
        child = CHILDREN.get(type(record))
        if child and child not in self.near and (below := self.world.children(child, record.app, record.id)):
            self.near[child] = self.dice.choice(below)
        above = [self.world.get(kind, record.app, record.parent) for kind in PARENTS.get(type(record), ())]
        for found in filter(None, (*above, self.world.get(r.Community, record.app, getattr(record, "community", "")))):
            self._gather(found)

    def _object(self, path, schema):
        required = schema.get("required", ())
        return {
            name: self._value(f"{path}.{name}", inner)
            for name, inner in schema.get("properties", {}).items()
            if (self.dice.random() >= self.odd / 8 if name in required else self._is_given(f"{path}.{name}"))
        }

    def _is_given(self, path):
        return self.dice.random() < (0.7 if NEEDED.search(self.tool.name + path) else self.extra)

    def _value(self, path, schema):
        dice, kind = self.dice, schema.get("type")
        if "$ref" in schema:
            return self._value(path, self.tool.schema["$defs"][schema["$ref"].rpartition("/")[2]])
        options = [one for one in schema.get("anyOf", schema.get("oneOf", ())) if one.get("type") != "null"]
        if options and "properties" not in schema:
            return self._value(path, dice.choice(options) if self.odd else options[0])
        if dice.random() < self.odd:
            fitting = {"string": ODD_TEXTS, "integer": ODD_NUMBERS, "number": ODD_NUMBERS}.get(str(kind), ILL_TYPED)
            return dice.choice(fitting if dice.random() < 0.85 else ILL_TYPED)
        if (usual := USUAL.get(path)) in schema.get("enum", ()) and dice.random() < 0.8:
            return usual
        if "enum" in schema or "const" in schema:
            return dice.choice(schema.get("enum") or [schema["const"]])
        if kind == "array":
            return [self._value(path, schema.get("items", {})) for _ in range(dice.randint(1, 2))]
        if schema.get("properties"):
            return self._object(path, schema)
        return dice.random() < 0.7 if kind == "boolean" else self._plausible(path, kind)

    def _plausible(self, path, kind):
        value = maker(f"{self.me.app}/{self.tool.name}{path}")(self)
        if kind in ("integer", "number"):
            return int(value) if re.fullmatch(r"-?\d+", str(value)) else self.dice.choice((1, 5, 10, 20))
        if kind == "object" and not isinstance(value, dict):
            return {"title": value, "type": 1, "url": "https://example.com/"}
        return self._spoilt(value) if isinstance(value, dict) else value

    def _spoilt(self, value):
        """For the objects whose shape no schema gives."""
        if self.dice.random() < self.odd:
            return self.dice.choice(self.dice.choice((ODD_TEXTS, ODD_NUMBERS, ILL_TYPED)))
        if isinstance(value, dict):
            return {key: self._spoilt(inner) for key, inner in value.items()}
        return [self._spoilt(inner) for inner in value] if isinstance(value, list) else value

    def word(self):
        """The start of the first word of a nearby record."""
        self.pick(self.any(*(kind for kind, found in self.shelves.items() if found)))
        texts = [
            getattr(near, name, "") for near in self.near.values() for name in ("text", "title", "subject", "name")
        ]
        return self.dice.choice([text for text in texts if text.strip()] or ["plan"]).split()[0][:10]

    def search(self):
        """A word, with the operators of Gmail's or Slack's search."""
        names = ("from", "to", "-in", "in", "is", "label", "has", "with", "on", "after", "older_than", "larger")
        values = ("me", "inbox", "2026/05/01", "2026-05-01", "7d", "1M", "thread", self.word(), self.any(*ODD_TEXTS))
        terms = [f"{self.any(*names)}:{self.any(*values)}" for _ in range(2) if self.dice.random() < self.extra * 2]
        return self.any(" ", " OR ").join([self.word(), *terms])

    def calendar(self):
        """Most calendars are empty, so this usually takes one that holds the call's event."""
        if self.dice.random() < 0.8:
            self.pick(r.Event)
        return self.pick(r.Calendar).id

    def event(self):
        """An event's id; in Google Calendar, often that of a series or of one of its occurrences."""
        if (
            self.me.app == "google-calendar"
            and self.extra
            and (series := [e for e in self.shelves[r.Event] if e.recurrence])
        ):
            self._gather(one := self.dice.choice(series))
            return self.any(one.id, f"{one.id}_{one.start.astimezone(UTC):%Y%m%dT%H%M%SZ}")
        return self.pick(r.Event).id

    def text(self):
        return f"Note {self.dice.randrange(10**6)}"

    def any(self, *values):
        return self.dice.choice(values)

    def time(self, hours):
        return self.start + timedelta(hours=hours)

    def token(self):
        target = r.Account if self.tool.name == "user_profile" else r.Post
        return token_for(Session(self.world, self.me), self.pick(target).id)

    def column(self):
        return self.any("Name", *(cell.name for cell in getattr(self.pick(r.Document), "properties", ())))

    def block(self):
        """Notion's blocks have no records, so their ids come from listing a page as its owner."""
        page = self.pick(r.Document)
        owner = r.Connection(app="notion", id="owner", parent=page.owner, at=page.at, twin="notion")
        listing = json.loads(notion.call(self.world, owner, "API-get-block-children", {"block_id": page.id}).text)
        return self.any(page.id, *(block["id"] for block in listing.get("results", ())))


def id_of(*kinds):
    return lambda c: c.pick(c.any(*kinds)).id


def one_of(*values):
    return lambda c: c.any(*values)


def field_of(kind, name):
    return lambda c: getattr(c.pick(kind), name, "") or c.text()


def rich(text):
    return [{"text": {"content": text}}]


NEEDED = re.compile(
    r"\.(data|useUAT|bot_id|search_query|image_url|contact_id|given_name|first_name|username|destination_mailbox|task"
    r"|summary|id_list|replace_content|update_content|comment_id|addLabelIds|time(Min|Max))$|freebusy.*user_id"
    r"|add_message\.text|_time\.timestamp|Attendee_create.*(attendees|user_id|type)$|update-a-block\.type|children\.(paragraph|type)|criteria\.from"
)
"""Optional arguments without which a call does little."""

USUAL = {
    ".params.user_id_type": "open_id",
    ".params.receive_id_type": "chat_id",
    ".params.type": "docx",
    ".data.member_type": "openid",
    ".data.attendees.type": "user",
}
"""Lark's choices that must fit the ids beside them."""

# What an argument probably holds, by `app/tool.argument`. The first pattern that fits its end counts.
MAKERS = {
    r"account_name|calendar/.*\.account": lambda c: (c.pick(r.Account) if c.odd else c.me).handle,
    r"user_google_email|account_id": lambda c: (c.pick(r.Account) if c.odd else c.me).id,
    r"xsec_token": Calls.token,
    r"lark/im.*\.content": lambda c: json.dumps(c._spoilt({"text": c.text()})),
    r"msg_type": one_of("text", "text", "text", "post", "interactive"),
    r"container_id_type": one_of("chat"),
    r"id_type": one_of("open_id"),
    r"emoji_type": one_of("THUMBSUP"),
    r"members\.role": one_of("assignee", "follower"),
    r"update_fields": one_of("summary", "summary", "due", "description", "completed_at"),
    r"department_id": one_of("0"),
    r"lark/task.*(timestamp|completed_at)": lambda c: str(int(c.time(0).timestamp()) * 1000),
    r"lark/.*(start_time|anchor_time|start_time\.timestamp)": lambda c: str(int(c.time(0).timestamp())),
    r"lark/.*(end_time|end_time\.timestamp)": lambda c: str(int(c.time(2).timestamp())),
    r"discord/.*\.(before|after|around|maxId|minId)": id_of(r.Message),
    r"\.(start|timeMin|time_min|since|schedule_at|futureStartDate)": lambda c: c.time(0).isoformat(),
    r"\.(end|timeMax|time_max|before)": lambda c: c.time(c.any(1, 24, 168)).isoformat(),
    r"originalStartTime": lambda c: getattr(c.pick(r.Event), "start", c.start).isoformat(),
    r"date|date_\w+|birthday": lambda c: c.start.date().isoformat(),
    r"time[zZ]one": one_of("UTC", "Asia/Shanghai", "America/New_York"),
    r"calendar/.*recurrence": one_of("RRULE:FREQ=WEEKLY;COUNT=3", "RRULE:FREQ=DAILY"),
    r"recurrence|repeat_rule": one_of("FREQ=WEEKLY;COUNT=3", "FREQ=DAILY"),
    r"(gmail|email)/.*(messageIds?|email_ids?|threadId)": id_of(r.Mail),
    r"message_id|[mM]essageId|thread_ts|timestamp": id_of(r.Message),
    r"receive_id|telegram/.*chat_id": id_of(r.Conversation, r.Conversation, r.Account),
    r"contacts/.*group_id": one_of("myContacts", "starred"),
    r"chat_ids?|channel_id|channelId|container_id|conversation_id|group_id|bot_id": id_of(r.Conversation),
    r"filter_in_\w+": lambda c: c.any(c.pick(r.Conversation).id, f"#{c.pick(r.Conversation).name}"),
    r"guildId": id_of(r.Workspace),
    r"contacts/.*contact_id": id_of(r.Contact),
    r"user_ids?|userId|authorId|id_list|member_id|owner_ids?|members\.id": id_of(r.Account),
    r"recipient_id|contact_id|filter_users_\w+": id_of(r.Account),
    r"username": field_of(r.Account, "handle"),
    r"calendarId": lambda c: c.any("primary", c.calendar()),
    r"search_emails\.query|criteria\.query|search_messages\.search_query": Calls.search,
    r"calendar_id|calendars\.id|calendarsToCheck": Calls.calendar,
    r"event_id|eventId": Calls.event,
    r"task_guid": id_of(r.Todo),
    r"-a-block\.block_id|children\.after": Calls.block,
    r"database_id": lambda c: other_id(c.pick(r.Document).id),
    r"move-page\.parent\.page_id": lambda c: c.dice.choice(c.shelves[r.Document]).id,
    r"document_id|path\.token|page_id|block_id|data_source_id|filepaths?": id_of(r.Document),
    r"dirpath": lambda c: c.pick(r.Document).id.partition("/")[0],
    r"(edit|delete)_comment\.thing_id|comment_ids?": id_of(r.Comment),
    r"reply_to_post\.post_id": lambda c: c.any(c.pick(r.Post).id, f"t1_{c.pick(r.Comment).id}"),
    r"post_id|feed_id|media_id|thing_id|link_id": id_of(r.Post),
    r"subreddit(_name)?": field_of(r.Community, "name"),
    r"filterId": id_of(r.Filter),
    r"_label\.id|[lL]abelIds": lambda c: c.any("STARRED", c.pick(r.Folder).id, c.pick(r.Folder).id),
    r"create_mailbox\.mailbox": Calls.text,
    r"destination_mailbox": one_of("Archive", "Trash"),
    r"mailbox": field_of(r.Mail, "folder"),
    r"\.(to|cc|bcc|from|forward|recipients|reply_to|emails?|\w+_address)": field_of(r.Account, "email"),
    r"file_id": lambda c: f"F{c.pick(r.Message).id.replace('.', '')}0",
    r"channel_types": one_of("public_channel", "public_channel,private_channel,im"),
    r"slack/.*(reaction|emoji)": one_of("thumbsup", "eyes"),
    r"emojis?": one_of("👍", "👀"),
    r"images|image_url|image_path|video_url|[uU]rl": one_of("https://example.com/a.jpg"),
    r"cursor|page_token|after|offset": one_of("0", "1", "MQ=="),
    r"\.page": one_of("1"),
    r"\.limit": one_of("5", "20"),
    r"complex_search\.query": lambda c: {c.any("in", "glob", "regexp", "=="): [c.word(), {"var": "content"}]},
    r"data-source\.filter": lambda c: {
        "property": c.column(),
        c.any("title", "select", "date", "number"): {c.any("equals", "contains", "after"): c.word()},
    },
    r"patch_content\.target": one_of("Plans", "status"),
    r"publish_with_video\.video": one_of("/videos/walk.mp4"),
    r"sorts\.property": Calls.column,
    r"notion/.*\.properties": lambda c: {"title": {"title": rich(c.text())}},
    r"update-a-block\.type": lambda c: {"paragraph": {"rich_text": rich(c.text())}},
    r"post-page\.children": lambda c: {"type": "paragraph", "paragraph": {"rich_text": rich(c.text())}},
    r"query|keyword|search_key|old_str|content_range|target|tag": Calls.word,
    r"(search|list)_\w+\.(content|body|text|subject)": Calls.word,
    r"": Calls.text,
}
_MAKERS = [(re.compile(f"(?:{pattern})$"), make) for pattern, make in MAKERS.items()]
_FOUND = {}


def maker(place):
    if place not in _FOUND:
        _FOUND[place] = next(make for pattern, make in _MAKERS if pattern.search(place))
    return _FOUND[place]


def call(twin, world, connection, tool, arguments):
    """The reply, and whether the call was carried out. Many twins' refusals have no `isError`, so this watches them."""
    refusals = []
    watched = replace(
        twin,
        refused=lambda *why: refusals.append(why) or twin.refused(*why),
        invalid=lambda *why: refusals.append(why) or twin.invalid(*why),
    )
    reply = watched.call(world, connection, tool, arguments)
    return reply, not (refusals or reply.is_error)
