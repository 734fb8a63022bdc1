"""What a world has apart from its history: accounts, connections, address books and habits."""

from collections.abc import Iterator

from stead.sandbox.personas.cast import ME, Actor
from stead.sandbox.personas.plays.calendar import calendar_of
from stead.sandbox.personas.plays.mail import mailbox_for
from stead.sandbox.personas.stage import WORK_APPS, Stage
from stead.sandbox.records import Account, Connection, Contact, Habit, Workspace


def open_accounts(stage: Stage) -> None:
    persona = stage.persona
    for handle, box in persona.mailboxes.items():
        name, address = stage.me.person.name, box.address
        stage.put(
            Account(app=box.app, id=address, parent=ME, at=stage.founded, name=name, handle=handle, email=address)
        )
        stage.accounts.setdefault((box.app, stage.me), address)
    twins: dict[str, str] = {str(app): twin for app, twin in persona.twins.items()}
    for app in persona.apps:
        account, twin = stage.account(app, stage.me), twins.get(app, app)
        stage.put(Connection(app=app, id=app, parent=account, at=stage.founded, twin=twin, wide=app in persona.wide))
        if app in (*WORK_APPS, "google-calendar", mailbox_for(stage, "colleague").app):
            _enrol_staff(stage, app)


def _enrol_staff(stage: Stage, app: str) -> None:
    for actor in [stage.me, *stage.cast.among(["colleague"])]:
        stage.account(app, actor)
        if app in ("lark", "google-calendar"):
            calendar_of(stage, app, actor)
    if app in ("slack", "lark"):
        admins = tuple(stage.account(app, actor) for actor in stage.cast.among(["admins"]))
        id, name = stage.new_id(app, "workspace"), stage.persona.organisation
        stage.made["workspace", app] = stage.put(
            Workspace(app=app, id=id, at=stage.founded, name=name, admins=admins)
        ).id


def save_contacts(stage: Stage) -> None:
    """Everyone the user knows, but of the colleagues only those that the persona names."""
    for key, actor in stage.cast.actors.items():
        relation = actor.person.relation
        if relation in ("self", "stranger") or (relation == "colleague" and key not in stage.persona.people):
            continue
        if "contacts" in stage.persona.apps:
            stage.put(_card(stage, "contacts", actor))
        if ("telegram", actor) in stage.accounts:
            stage.put(_card(stage, "telegram", actor))


def _card(stage: Stage, app: str, actor: Actor) -> Contact:
    person = actor.person
    return Contact(
        app=app,
        id=stage.new_id(app, "contact"),
        parent=stage.account(app, stage.me),
        at=stage.founded,
        name=person.name,
        person=person.id,
        account=stage.accounts.get((app, actor), ""),
        nickname=next(iter(person.nicknames), ""),
        emails=(person.email,),
        phones=(person.phone,) if person.phone else (),
        organisation=person.organisation,
        title=person.title,
        address=person.address,
        birthday=person.birthday,
        notes=actor.character.notes,
        groups=(stage.language.relations[actor.character.relation],),
    )


def record_habits(stage: Stage) -> str:
    """Returns the user's profile, with a sentence for each habit that they would tell."""
    sentences = [stage.persona.profile.strip()]
    for key, value, wording in _habits(stage):
        kind = key.partition(".")[0]
        told = kind in stage.persona.habits.told
        stage.put(Habit(app="", id=key, parent=ME, at=stage.founded, value=value, told=told))
        if told:
            sentences.append(stage.language.told[kind].format(**{"value": value, **wording}))
    return "\n".join(sentences)


def _habits(stage: Stage) -> Iterator[tuple[str, str, dict[str, str]]]:
    habits, language = stage.persona.habits, stage.language
    yield "working_hours", "-".join(f"{time // 60:02}:{time % 60:02}" for time in habits.working_hours), {}
    yield "meeting_minutes", str(habits.meeting_minutes), {}
    yield "sign_off", habits.sign_off, {}
    for relation, label in language.relations.items():
        if relation != "stranger":
            yield f"mail_account.{relation}", mailbox_for(stage, relation).address, {"who": label}
    for key, actor in stage.cast.actors.items():
        if (code := actor.person.language) != stage.persona.language:
            yield f"language.{key}", code, {"who": actor.person.name, "value": language.languages.get(code, code)}
