"""Groups, direct chats and what is said in them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from stead.sandbox.personas.cast import ME, Actor
from stead.sandbox.personas.clock import MINUTE
from stead.sandbox.personas.format import Room
from stead.sandbox.personas.grammar import Line
from stead.sandbox.personas.stage import WORK_APPS, Stage
from stead.sandbox.personas.take import Play, Take
from stead.sandbox.records import Conversation, Message, Reaction, Workspace


def open_room(stage: Stage, key: str, room: Room) -> None:
    if not (app := stage.first_app(room.app)):
        return
    others = stage.cast.among(room.members)
    present = [actor for actor in (others if room.hidden else [*others, stage.me]) if not actor.person.left]
    members = tuple(stage.account(app, actor) for actor in present)
    admins = tuple(stage.account(app, actor) for actor in present if actor.character.role in ("owner", "admin"))
    conversation = Conversation(
        app=app,
        id=stage.new_id(app, "conversation"),
        parent=_server(stage, room, members) if app == "discord" else stage.made.get(("workspace", app), ""),
        at=stage.founded,
        name=room.name,
        topic=room.about,
        members=members,
        admins=admins or members[:1],
        private=room.private or room.admin_only,
        admin_only=room.admin_only,
        read_only=room.read_only,
        external=app in WORK_APPS and any(actor.character.relation != "colleague" for actor in present),
        archived=room.archived is not None,
    )
    stage.made["room", key] = stage.put(conversation).id


def _server(stage: Stage, room: Room, members: tuple[str, ...]) -> str:
    name = room.server or room.name
    server = stage.get(Workspace, "discord", stage.made.get(("server", name), "")) or Workspace(
        app="discord", id=stage.new_id("discord", "workspace"), at=stage.founded, name=name, admins=members[:1]
    )
    stage.made["server", name] = server.id
    return stage.put(replace(server, members=tuple(dict.fromkeys(server.members + members)))).id


def chat(take: Take) -> Play:
    stage, key = take.stage, take.step.within
    room = stage.bank.rooms[key]
    conversation = stage.get(Conversation, take.app, stage.made["room", key])
    assert conversation is not None
    among = take.named() or stage.cast.among(room.members)
    if not take.invite(take.speakers(among) or among):
        return
    lines = take.lines()
    if room.hidden or room.read_only:
        take.parts[ME] = take.actor("e")
    elif all(line.who != ME for line in lines) and take.step.topic and stage.dice.chance(room.joins_in):
        take.parts["b"] = stage.me
    yield from _talk(take, conversation, lines, threaded=take.step.day is None and stage.dice.chance(0.35))


def direct(take: Take) -> Play:
    if take.invite(take.speakers(take.named())):
        yield from _talk(take, _direct_chat(take.stage, take.app, take.actor("a")), take.lines(), threaded=False)


def _direct_chat(stage: Stage, app: str, other: Actor) -> Conversation:
    if known := stage.get(Conversation, app, stage.made.get(("direct", app, other.person.id), "")):
        return known
    theirs = stage.account(app, other)
    conversation = Conversation(
        app=app,
        id=theirs if app == "telegram" else stage.new_id(app, "direct"),
        parent=stage.made.get(("workspace", app), ""),
        at=stage.founded,
        kind="direct",
        members=(stage.account(app, stage.me), theirs),
        private=True,
    )
    stage.made["direct", app, other.person.id] = conversation.id
    return stage.put(conversation)


def _talk(take: Take, conversation: Conversation, lines: Sequence[Line], *, threaded: bool) -> Play:
    stage, moment = take.stage, take.moment
    mine = stage.account(take.app, stage.me)
    last: Message | None = None
    for line in lines:
        yield moment
        reply_to = ""
        if last and take.app == "slack" and (threaded or line.reply):
            reply_to = last.reply_to or last.id
        elif last and line.reply:
            reply_to = last.id
        opens, last = last is None, _message(take, conversation, line, moment, reply_to)
        if opens and last.author != mine and mine in conversation.members:
            stage.log("browse", last, last.at, take.step.topic)
        moment += 15 + stage.dice.skewed((9 if take.step.day is None else 2) * MINUTE)
        if take.step.time is None:
            moment = stage.clock.fit(moment, take.step.hours)


def _message(take: Take, conversation: Conversation, line: Line, moment: int, reply_to: str) -> Message:
    stage, app, actor = take.stage, take.app, take.actor(line.who)
    at, author = stage.clock.local(moment), stage.account(app, actor)
    text, files = take.say_with_files(line.text)
    edited = (line.edited or stage.dice.chance(0.02)) and moment + MINUTE < stage.clock.now
    message = Message(
        app=app,
        id=stage.new_id(app, "message", at),
        parent=conversation.id,
        at=at,
        author=author,
        text=text,
        reply_to=reply_to,
        edited=at + timedelta(seconds=50) if edited else None,
        reactions=_reactions(stage, conversation, author),
        attachments=files,
        pinned=line.pinned,
    )
    if actor is stage.me:
        stage.log("share" if files or "https://" in text else "create", message, at, take.step.topic)
    elif any(stage.account(app, stage.me) in reaction.by for reaction in message.reactions):
        stage.log("react", message, at, take.step.topic)
    return stage.put(message)


def _reactions(stage: Stage, conversation: Conversation, author: str) -> tuple[Reaction, ...]:
    if conversation.app == "wecom" or not conversation.members or not stage.dice.chance(0.12):
        return ()
    drawn = dict.fromkeys(stage.dice.pick(conversation.members) for _ in range(stage.dice.between(1, 4)))
    by = tuple(member for member in drawn if member != author)
    return (Reaction(stage.dice.pick(stage.language.reactions), by),) if by else ()
