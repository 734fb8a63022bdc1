"""Posts, the comments under them, and what the user does on seeing them."""

from datetime import datetime
from typing import Literal

from stead.sandbox.personas.cast import Actor
from stead.sandbox.personas.clock import HOUR, MINUTE
from stead.sandbox.personas.format import Forum
from stead.sandbox.personas.stage import Stage
from stead.sandbox.personas.take import Play, Take
from stead.sandbox.records import Comment, Community, Mark, Post, Record, mark_id

XIAOHONGSHU_TITLE = 40
"""Its widest title, where a character outside ASCII counts as two."""


def open_community(stage: Stage, name: str, forum: Forum) -> None:
    moderators = tuple(stage.account("reddit", actor) for actor in stage.cast.among(["stranger"])[:2])
    community = Community(
        app="reddit",
        id=stage.new_id("reddit", "community"),
        at=stage.founded,
        name=name,
        description=forum.about,
        rules=forum.rules,
        subscribers=stage.dice.between(2_000, 900_000),
        access=forum.access,
        members=() if forum.access == "public" else moderators,
        moderators=moderators,
    )
    stage.made["community", name] = stage.put(community).id
    if forum.access != "private":
        _mark(stage, "reddit", stage.me, "follow", community.id, stage.founded)


def post(take: Take) -> Play:
    stage = take.stage
    take.invite(take.named() or stage.cast.among(["stranger"]))
    author = take.parts["a"] = take.author()
    yield take.moment
    made = stage.put(_post(take, author))
    if author is stage.me:
        stage.log("create", made, made.at, take.step.topic)
    if not take.step.private and not take.step.hidden:
        if author is not stage.me:
            _browse(take, made, author)
        yield from comments(take, made)


def _post(take: Take, author: Actor) -> Post:
    stage, scene, app = take.stage, take.scene, take.app
    at = stage.clock.local(take.moment)
    id, title, text = stage.new_id(app, "post", at), take.say(scene.title), take.say(scene.text).strip()
    reach = 0 if take.step.private else 60 if author.person.relation != "stranger" else 3000
    likes = stage.dice.skewed(reach)
    pictures = 0 if app == "reddit" else stage.dice.between(1, 4)
    return Post(
        app=app,
        id=id,
        parent=stage.account(app, author),
        at=at,
        community=stage.made["community", take.step.within] if app == "reddit" else "",
        title="" if app == "instagram" else _shortened(title) if app == "xiaohongshu" else title,
        text=f"{title}\n\n{text}".strip() if app == "instagram" else text,
        link=take.say(scene.link),
        images=tuple(f"https://img.{app}.example/{id}/{number + 1}.jpg" for number in range(pictures)),
        tags=() if app == "reddit" else tuple(map(take.say, scene.tags)),
        place="" if app == "reddit" else take.say(scene.place),
        visibility="private" if take.step.private else "public",
        likes=likes,
        saves=likes // stage.dice.between(3, 9),
    )


def _shortened(title: str) -> str:
    while sum(1 if letter.isascii() else 2 for letter in title) > XIAOHONGSHU_TITLE:
        title = title.rpartition(" ")[0].rstrip(",:") or title[:-1]
    return title


def _browse(take: Take, seen: Post, author: Actor) -> None:
    stage, dice = take.stage, take.stage.dice
    saves = dice.chance(take.step.save)
    if not saves and dice.chance(0.4):
        return
    at = stage.clock.local(min(take.moment + dice.between(MINUTE, HOUR), stage.clock.now))
    stage.log("browse", seen, at, take.step.topic)
    if saves:
        _mark(stage, seen.app, stage.me, "save", seen.id, at)
        stage.log("react", seen, at, take.step.topic)
    if dice.chance(0.35):
        _mark(stage, seen.app, stage.me, "like", seen.id, at)
        stage.log("react", seen, at, take.step.topic)
    if seen.app != "reddit" and (author.person.relation != "stranger" or dice.chance(0.1)):
        _mark(stage, seen.app, stage.me, "follow", seen.parent, at)
        if author.person.relation != "stranger":
            _mark(stage, seen.app, author, "follow", stage.account(seen.app, stage.me), at)


def _mark(
    stage: Stage, app: str, by: Actor, kind: Literal["like", "save", "follow"], target: str, at: datetime
) -> Mark:
    account = stage.account(app, by)
    id = mark_id(account, kind, target)
    return stage.get(Mark, app, id) or stage.put(Mark(app=app, id=id, parent=account, at=at, kind=kind, target=target))


def comments(take: Take, under: Record) -> Play:
    stage, app, moment, last = take.stage, take.app, take.moment, ""
    for line in take.lines():
        moment = stage.clock.fit(moment + 2 * MINUTE + stage.dice.skewed(3 * HOUR), take.step.hours)
        yield moment
        at, author = stage.clock.local(moment), take.actor(line.who)
        comment = Comment(
            app=app,
            id=stage.new_id(app, "comment", at),
            parent=under.id,
            at=at,
            author=stage.account(app, author),
            text=take.say(line.text),
            reply_to=last if line.reply else "",
            likes=stage.dice.skewed(under.likes // 4) if isinstance(under, Post) else 0,
            edited=at if line.edited else None,
        )
        last = stage.put(comment).id
        if author is stage.me:
            stage.log("create", comment, at, take.step.topic)
