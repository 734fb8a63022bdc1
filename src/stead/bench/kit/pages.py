"""Planting posts and documents."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from stead.bench.kit.people import LONG_AGO, People
from stead.bench.kit.plot import Plot
from stead.bench.targets import Who
from stead.sandbox.records import Comment, Community, Document, Mark, Post, Property, mark_id


class Feeds:
    def __init__(self, plot: Plot, people: People) -> None:
        self._plot, self._people, self._world = plot, people, plot.world

    def post(self, app: str, by: Who, title: str, text: str, at: datetime, **fields: Any) -> Post:
        """`fields` are a `Post`'s. Instagram has no titles, so there the title opens the caption."""
        id, author = self._plot.new_id(app, "post", at), self._people.account(by, app)
        post = Post(app=app, id=id, parent=author, at=at, title=title, text=text, likes=self._plot.dice.between(3, 90))
        if app == "reddit":
            post = replace(post, community=fields.get("community") or self.community("CasualConversation").id)
        else:
            post = replace(post, images=(f"https://img.{app}.example/{id}/1.jpg",))
        if app == "instagram":
            post = replace(post, title="", text=f"{title}\n\n{text}")
        return self._plot.put(replace(post, **fields))

    def community(self, name: str, **fields: Any) -> Community:
        """The subreddit of that name, made if there is none, with these of a `Community`'s fields."""
        known = next((one for one in self._world.all(Community, "reddit") if one.name == name), None)
        id, at = self._plot.new_id("reddit", "community"), self._plot.now - LONG_AGO
        return self._plot.put(
            replace(known or Community(app="reddit", id=id, at=at, name=name, subscribers=8200), **fields)
        )

    def comment(self, on: Post | Document, by: Who, text: str, at: datetime, **fields: Any) -> Comment:
        id, author = self._plot.new_id(on.app, "comment", at), self._people.account(by, on.app)
        return self._plot.put(Comment(app=on.app, id=id, parent=on.id, at=at, author=author, text=text, **fields))

    def save(self, post: Post, at: datetime) -> Mark:
        me = self._people.account(self._people.me, post.app)
        id = mark_id(me, "save", post.id)
        return self._plot.put(Mark(app=post.app, id=id, parent=me, at=at, kind="save", target=post.id))

    def clear(self, since: datetime) -> None:
        """Take out the user's posts and saves since then, in every feed. Do it before planting there."""
        for app in filter(self._plot.has, self._world.apps(Post)):
            me = self._people.account(self._people.me, app)
            saves = (mark for mark in self._world.children(Mark, app, me) if mark.kind == "save")
            for record in (*self._world.children(Post, app, me), *saves):
                if record.at >= since:
                    self._plot.remove(record)


class Documents:
    def __init__(self, plot: Plot, people: People) -> None:
        self._plot, self._people = plot, people

    def page(self, app: str, title: str, text: str, at: datetime, *, by: Who | None = None, **fields: Any) -> Document:
        """The user's own, or one `by` someone else that everyone may read. `fields` are a `Document`'s.

        A Notion table is a page with `kind="table"` and `properties`, and its rows have it for their `parent`.
        """
        author = self._people.me if by is None or app == "obsidian" else by
        id = f"{title}.md" if app == "obsidian" else self._plot.new_id(app, "document", at)
        owner, shared = self._people.account(author, app), author is not self._people.me
        page = Document(app=app, id=id, at=at, title=title, text=text, owner=owner, shared=shared)
        return self._plot.put(replace(page, **fields))

    def table(self, title: str, at: datetime, *columns: Property, text: str = "") -> Document:
        """One of the user's own in Notion."""
        return self.page("notion", title, text, at, kind="table", properties=columns)

    def row(self, table: Document, title: object, *cells: object) -> Document:
        """With a cell for each column, in order."""
        filled = tuple(replace(column, value=str(cell)) for column, cell in zip(table.properties, cells, strict=True))
        return self.page("notion", str(title), "", table.at, parent=table.id, properties=filled)
