"""A small world for the feed and document twins, and a client that also reads replies through the twin's profile."""

import json
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from stead.connectors.entities import read_entities
from stead.connectors.expressions import evaluate, render
from stead.connectors.profile import load_profile
from stead.connectors.results import Result
from stead.sandbox.records import Account, Comment, Connection, Mark, Post, mark_id
from stead.sandbox.session import Session
from stead.sandbox.twins import load_twin
from stead.sandbox.world import Identity, World

NOW = datetime(2026, 5, 12, 10, tzinfo=ZoneInfo("Asia/Shanghai"))
ROLES = {"me": "member", "ann": "member", "bob": "member", "guest": "guest", "root": "admin"}


def ago(**span):
    return NOW - timedelta(**span)


class App:
    """One app, with an account for each of `ROLES`."""

    def __init__(self, name):
        self.name, self.twin, self.profile = name, load_twin(name), load_profile(name)
        accounts = [
            Account(app=name, id=id, at=ago(days=400), name=id.title(), handle=f"{id}_h", role=role)
            for id, role in ROLES.items()
        ]
        self.world = World(Identity(persona="test", user="me", language="en", timezone="Asia/Shanghai"), NOW, accounts)

    def add(self, type, id, at=None, **fields):
        record = self.world.put(type(app=self.name, id=id, at=at or ago(days=1), **fields))
        self.world.changes.clear()
        return record

    def post(self, id, by, **fields):
        return self.add(Post, id, parent=by, **{"title": f"Title {id}", "text": f"Text {id}", **fields})

    def comment(self, id, post, by, **fields):
        return self.add(Comment, id, parent=post, author=by, **{"text": f"Text {id}", **fields})

    def mark(self, by, kind, target, at=None):
        return self.add(Mark, mark_id(by, kind, target), at, parent=by, kind=kind, target=target)

    def get(self, type, id):
        return self.world.get(type, self.name, id)

    def session(self, who="me", wide=False):
        return Session(self.world, self.get(Account, who), wide)

    def call(self, tool, who="me", wide=False, **arguments):
        connection = Connection(app=self.name, id=self.name, parent=who, at=NOW, twin=self.name, wide=wide)
        reply = self.twin.call(self.world, connection, tool, arguments)
        return Result(arguments, reply.text, reply.is_error)

    def json(self, tool, **arguments):
        return json.loads(self.call(tool, **arguments).text)

    def status(self, tool, **arguments):
        return self.call(tool, **arguments).status(self.profile)

    def entities(self, tool, kind=None, rules=None, **arguments):
        result = self.call(tool, **arguments)
        assert result.status(self.profile) == "done", result.text
        found = read_entities(self.name, rules or self.profile.tool(tool).names, result.scope, self.world.zone)
        return [entity for entity in found if kind in (None, entity.kind)]

    def act(self, action, kind=None, **inputs):
        request = self.profile.actions[action][0]
        scope = {name: value if isinstance(value, str) else value.as_data() for name, value in inputs.items()}
        return self.entities(request.tool, kind, **render(request.args, scope))

    def directory(self):
        """The first page of each listing."""
        found = []
        for listing in self.profile.directory:
            for it in [entity.as_data() for entity in found if entity.kind == listing.each] if listing.each else [None]:
                found += self.entities(listing.tool, rules=listing.names, **render(listing.args, {"it": it}))
        return found

    def reads_back(self, tool, **arguments):
        """Whether the profile's read-back finds that write."""
        back, scope = self.profile.tool(tool).read_back, {"args": arguments}
        wanted = {field: evaluate(expression, scope) for field, expression in back.match.items()}
        found = self.entities(back.tool, **render(back.args, scope))
        return any(all(getattr(entity, field) == value for field, value in wanted.items()) for entity in found)

    def confirms(self, tool, **arguments):
        """Whether the read-back finds the write after it is made, and not before."""
        before = self.reads_back(tool, **arguments)
        assert self.status(tool, **arguments) == "done"
        return not before and self.reads_back(tool, **arguments)
