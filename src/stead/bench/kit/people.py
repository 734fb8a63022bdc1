"""People for a scene: the persona's own, and newcomers. Their accounts are opened as the scene needs them."""

from dataclasses import replace
from datetime import timedelta
from typing import Any, Literal

from stead.bench.errors import UnfitError
from stead.bench.ground import first_name
from stead.bench.kit.facts import Facts
from stead.bench.kit.plot import Plot
from stead.bench.targets import Who
from stead.sandbox.personas.cast import latin
from stead.sandbox.personas.stage import ADDRESSED_APPS, WORK_APPS
from stead.sandbox.records import Account, Calendar, Contact, Conversation, Person

Relation = Literal["colleague", "client", "vendor", "family", "friend", "stranger"]

LONG_AGO = timedelta(days=200)
_STAFF_APPS = (*WORK_APPS, "google-calendar")


class People:
    def __init__(self, plot: Plot, facts: Facts) -> None:
        self._plot, self._facts, self._world = plot, facts, plot.world
        self._cast: dict[str, Who] = {}
        self._names: dict[Who, tuple[list[str], list[str]]] = {}
        self.me = self.of(self._world.user)
        self._own = {connection.app: connection.parent for connection in reversed(plot.connections.values())}

    def of(self, person: Person) -> Who:
        if person.id not in self._cast:
            world, ids = self._world, {"address": person.email} if person.email else {}
            for app in world.apps(Account):
                for account in world.children(Account, app, person.id)[:1]:
                    ids[f"{app} id"], chats = account.id, world.all(Conversation, app)
                    ids |= {f"{app} chat": c.id for c in chats if c.kind == "direct" and account.id in c.members}
            if card := next((one for one in world.all(Contact, "contacts") if one.person == person.id), None):
                ids["card"] = card.id
            self._cast[person.id] = Who(person, first_name(person.name), ids)
        return self._cast[person.id]

    def pick(self, relation: Relation = "colleague") -> Who:
        """One of the persona's own, whose name fits nobody else and who shares the user's language and time zone.

        They get a contact card if they lack one. Where the persona has nobody like that, it is a newcomer.
        """
        me = self.me.person
        alike = [
            one for one in self._plot.ground.plainly_named if (one.language, one.timezone) == (me.language, me.timezone)
        ]
        free = [one for one in alike if one.relation == relation and one.id not in (*self._cast, me.manager)]
        if not free:
            return self.new(relation)
        return self._within_reach(self.of(self._plot.dice.pick(free)))

    def several(self, count: int, relation: Relation = "colleague") -> list[Who]:
        return [self.pick(relation) for _ in range(count)]

    def manager(self) -> Who:
        if (person := self._world.get(Person, "", self.me.person.manager)) is None:
            raise UnfitError("its user has no manager")
        return self._within_reach(self.of(person))

    def new(
        self,
        relation: Relation = "colleague",
        *,
        same_given: Who | None = None,
        same_family: Who | None = None,
        saved: bool = True,
        **fields: Any,
    ) -> Who:
        """Someone with no history, whose name is new unless it is shared with an earlier newcomer.

        `fields` are a `Person`'s. A client or vendor gets a firm of their own. Only the `saved` have a contact card.
        """
        given = self._names[same_given][0] if same_given else self._facts.entry("given")
        family = self._names[same_family][1] if same_family else self._facts.entry("family")
        me, chinese = self.me.person, self._plot.language == "zh"
        handle = f"{given[2]}.{family[2]}" if chinese else latin(f"{given[0]} {family[0]}")
        organisation, domain = self._employer(relation)
        taken = sum(who.email.startswith(handle) for who in self._cast.values())
        usual: dict[str, Any] = {
            "name": family[1] + given[1] if chinese else f"{given[0]} {family[0]}",
            "email": f"{handle}{taken + 1 if taken else ''}@{domain}",
            "organisation": organisation,
            "team": me.team * (relation == "colleague"),
            "timezone": me.timezone,
            "language": me.language,
        }
        id, at = self._plot.new_id("", "person"), self._plot.now - LONG_AGO
        who = self.of(self._plot.put(Person(app="", id=id, at=at, relation=relation, **usual | fields)))
        self._names[who] = given, family
        return self._within_reach(who, saved=saved and relation != "stranger")

    def account(self, who: Who, app: str) -> str:
        """The id of their account in an app, which is opened if they have none."""
        if who is self.me:
            return self._own[app]
        if f"{app} id" not in who.ids:
            who.ids[f"{app} id"] = self._open(who, app).id
            if app == "telegram":
                self.card(who, "telegram", account=who.ids["telegram id"])
        return who.ids[f"{app} id"]

    def card(self, who: Who, app: str = "contacts", **fields: Any) -> Contact:
        """Their contact card, made if there is none, with these of a `Contact`'s fields."""
        person, owner = who.person, self._own[app]
        saved = (card for card in self._world.children(Contact, app, owner) if card.person == person.id)
        card = next(saved, None) or Contact(
            app=app,
            id=self._plot.new_id(app, "contact"),
            parent=owner,
            at=self._plot.now - LONG_AGO,
            name=person.name,
            person=person.id,
            emails=(person.email,),
            phones=(person.phone,) if person.phone else (),
            organisation=person.organisation,
            title=person.title,
        )
        who.ids |= {"card": card.id} if app == "contacts" else {}
        return self._plot.put(replace(card, **fields))

    def _within_reach(self, who: Who, *, saved: bool = True) -> Who:
        if saved and self._plot.has("contacts"):
            self.card(who)
        for app in filter(self._plot.has, _STAFF_APPS if who.person.relation == "colleague" else ()):
            self.account(who, app)
        return who

    def _employer(self, relation: Relation) -> tuple[str, str]:
        if relation == "colleague":
            return self.me.person.organisation, self.me.email.partition("@")[2]
        if relation not in ("client", "vendor"):
            return "", "mail.example"
        en, zh = self._facts.entry("firm")
        return self._plot.t(en, zh), f"{en.split()[0].lower()}.example"

    def _open(self, who: Who, app: str) -> Account:
        plot, person, at = self._plot, who.person, self._plot.now - LONG_AGO
        handle, is_known = person.email.partition("@")[0], app in (*WORK_APPS, *ADDRESSED_APPS)
        account = Account(
            app=app,
            id=person.email if app in ADDRESSED_APPS else plot.new_id(app, "account", at),
            parent=person.id,
            at=at,
            name=person.name,
            handle=handle if is_known else handle.replace(".", "_"),
            role="guest" if app in WORK_APPS and person.relation != "colleague" else "member",
            email=person.email * is_known,
            active=not person.left,
        )
        if app in ("lark", "google-calendar"):
            id = plot.new_id(app, "calendar") if app == "lark" else account.id
            plot.put(
                Calendar(
                    app=app, id=id, parent=account.id, at=at, name=person.name, timezone=person.timezone, primary=True
                )
            )
        return plot.put(account)
