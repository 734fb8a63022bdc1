"""Pages, notes and the rows of tables."""

import re
from dataclasses import replace
from typing import Any

from stead.sandbox.personas.clock import DAY
from stead.sandbox.personas.plays.feed import comments
from stead.sandbox.personas.take import Play, Take
from stead.sandbox.records import Document, Property


def note(take: Take) -> Play:
    stage, app, step = take.stage, take.app, take.step
    take.invite(take.named())
    yield take.moment
    at, title = stage.clock.local(take.moment), take.say(take.scene.title)
    owner = stage.me if app == "obsidian" else take.author()
    cells = tuple(_cell(name, take.say(value)) for name, value in take.scene.cells.items())
    edited = stage.clock.fit(take.moment + stage.dice.skewed(9 * DAY), step.hours)
    shared = app != "obsidian" and not step.private and not step.hidden
    others = [] if app == "obsidian" else [*take.pool, *([] if step.hidden else [stage.me])]
    made = Document(
        app=app,
        id=_path(take, title) if app == "obsidian" else stage.new_id(app, "document", at),
        parent=_holder(take, stage.account(app, owner), cells, shared) if step.within and app == "notion" else "",
        at=at,
        title=title,
        text=take.say(take.scene.text).strip(),
        owner=stage.account(app, owner),
        shared=shared,
        writers=tuple(stage.account(app, actor) for actor in others if actor is not owner),
        properties=cells,
        edited=stage.clock.local(edited) if edited < stage.clock.now else None,
    )
    stage.put(made)
    if owner is stage.me:
        stage.log("create", made, at, step.topic)
    if app != "obsidian":
        yield from comments(take, made)


def _cell(heading: str, value: str) -> Property:
    name, _, written = heading.partition(":")
    kind: Any = written or "text"
    return Property(name, kind, value)


def _path(take: Take, title: str) -> str:
    """Numbered as Obsidian numbers a second note of one name."""
    stem = f"{take.step.within}/{re.sub(r'[/:#^?*|<>]', '', title)}".lstrip("/")
    count = int(take.stage.made.get(("notes", stem), "0"))
    take.stage.made["notes", stem] = str(count + 1)
    return f"{stem} ({count}).md" if count else f"{stem}.md"


def _holder(take: Take, owner: str, cells: tuple[Property, ...], shared: bool) -> str:
    """The page or table that a step is `in`, made on first use. A table's columns grow with its rows."""
    stage, title = take.stage, take.step.within
    holder = stage.get(Document, take.app, stage.made.get(("holder", title), "")) or Document(
        app=take.app,
        id=stage.new_id(take.app, "document"),
        at=stage.founded,
        kind="table" if cells else "page",
        title=title,
        owner=owner,
        shared=shared,
        writers=() if take.step.hidden else (stage.account(take.app, stage.me),),
    )
    columns = {column.name: column for column in holder.properties}
    for cell in cells:
        known = columns[cell.name].value if cell.name in columns else ""
        options = dict.fromkeys(f"{known},{cell.value}".split(",")) if cell.type.endswith("select") else {}
        columns[cell.name] = replace(cell, value=",".join(filter(None, options)))
    stage.made["holder", title] = stage.put(replace(holder, properties=tuple(columns.values()))).id
    return holder.id
