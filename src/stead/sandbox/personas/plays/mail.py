"""Mail threads between people, and mail from machines."""

from collections.abc import Sequence
from dataclasses import replace
from email.utils import parseaddr

from stead.sandbox.personas.cast import Actor
from stead.sandbox.personas.clock import DAY, HOUR, MINUTE
from stead.sandbox.personas.format import Mailbox
from stead.sandbox.personas.grammar import expand, parse
from stead.sandbox.personas.stage import Stage
from stead.sandbox.personas.take import Play, Take
from stead.sandbox.records import Account, Address, Folder, Mail

STANDARD_FOLDERS = ("INBOX", "Archive", "Junk", "Trash", "Drafts")


def mailbox_for(stage: Stage, relation: str) -> Mailbox:
    boxes = list(stage.persona.mailboxes.values())
    return next((box for box in boxes if relation in box.serves), boxes[0])


def mail(take: Take) -> Play:
    if take.scene.sender:
        yield take.moment
        _notice(take)
    elif take.invite(take.speakers(take.named())) or not take.step.people:
        yield from _thread(take)


def _notice(take: Take) -> None:
    box = mailbox_for(take.stage, "colleague" if take.step.hours == "work" else "stranger")
    name, email = parseaddr(take.say(take.scene.sender))
    to = (Address(box.address, take.stage.me.person.name),)
    letter = _letter(take, take.moment, Address(email, name), take.say(take.scene.title), take.scene.text)
    _file(take, box.app, box.address, replace(letter, to=to), None)


def _thread(take: Take) -> Play:
    stage, moment, lines = take.stage, take.moment, take.lines()
    speakers = [take.actor(line.who) for line in lines]
    others = list(dict.fromkeys(actor for actor in speakers if actor is not stage.me)) or [take.actor("a")]
    box = mailbox_for(stage, others[0].person.relation)
    party = {actor: Address(actor.person.email, actor.person.name) for actor in others}
    party[stage.me] = Address(box.address, stage.me.person.name)
    subject = take.say(take.scene.title)
    copies: dict[str, Mail] = {}
    for turn, (line, writer) in enumerate(zip(lines, speakers, strict=True)):
        yield moment
        reader = others[0] if writer is stage.me else stage.me
        letter = _letter(take, moment, party[writer], stage.language.reply_prefix * (turn > 0) + subject, line.text)
        cc = tuple(address for actor, address in party.items() if actor not in (writer, reader))
        letter = replace(letter, to=(party[reader],), cc=cc, body=_framed(stage, letter.body, writer, reader))
        for address in party.values():
            if app := _mail_app(stage, address.email):
                copies[address.email] = _file(take, app, address.email, letter, copies.get(address.email))
        moment = stage.clock.fit(moment + 8 * MINUTE + stage.dice.skewed(7 * HOUR), take.step.hours)


def _mail_app(stage: Stage, address: str) -> str:
    return next((app for app in ("gmail", "email") if stage.get(Account, app, address)), "")


def _letter(take: Take, moment: int, sender: Address, subject: str, text: str) -> Mail:
    at = take.stage.clock.local(moment)
    body, files = take.say_with_files(text)
    header = f"<{take.stage.new_id('', 'header')}@{sender.email.partition('@')[2]}>"
    return Mail(app="", id="", at=at, sender=sender, subject=subject, body=body, message_id=header, attachments=files)


def _framed(stage: Stage, body: str, writer: Actor, reader: Actor) -> str:
    """With a greeting and a closing, unless the two write in a language that the world's greetings are not in."""
    values = {"to": reader.called, "from": writer.called}
    values |= {field: getattr(writer.person, field) for field in ("name", "title", "organisation", "phone")}

    def one_of(options: Sequence[str]) -> str:
        native = writer.person.language == reader.person.language
        return expand(parse(stage.dice.pick(options)), stage.dice, values.__getitem__).strip() if native else ""

    closing = stage.persona.habits.sign_off if writer is stage.me else one_of(stage.language.closings)
    return "\n\n".join(part for part in (one_of(stage.language.greetings), body, closing) if part)


def _file(take: Take, app: str, account: str, letter: Mail, earlier: Mail | None) -> Mail:
    """Put one account's copy where it belongs."""
    stage, sent = take.stage, letter.sender.email == account
    mine = any(box.address == account for box in stage.persona.mailboxes.values())
    draft = take.step.within == "Drafts"
    if draft and not sent:
        return letter
    folder, labels = _place(stage, app, account, take.step.within if mine else "")
    recent = letter.at.timestamp() > stage.clock.now - 3 * DAY and take.step.day is None
    copy = replace(
        letter,
        app=app,
        id=stage.new_id(app, "mail", letter.at),
        parent=account,
        folder="Sent" if sent and not draft else folder,
        labels=labels,
        in_reply_to=earlier.message_id if earlier else "",
        thread=earlier.thread or earlier.id if earlier else "",
        seen=sent or not (take.step.unread or stage.dice.chance(0.5 if recent else 0.25 * bool(take.scene.sender))),
        flagged=not sent and not take.scene.sender and stage.dice.chance(0.05),
    )
    if earlier:
        stage.put(replace(earlier, seen=True, answered=sent and earlier.sender.email != account))
    if mine and copy.seen:
        stage.log("create" if sent else "browse", copy, copy.at, take.step.topic)
    return stage.put(copy)


def _place(stage: Stage, app: str, account: str, name: str) -> tuple[str, tuple[str, ...]]:
    """The folder and the labels. What is a folder of the user's own elsewhere is a label in Gmail."""
    if not name or name in STANDARD_FOLDERS:
        return name or "INBOX", ()
    if ("folder", account, name) not in stage.made:
        folder = Folder(app=app, id=stage.new_id(app, "folder"), parent=account, at=stage.founded, name=name)
        stage.made["folder", account, name] = stage.put(folder).id
    return ("INBOX", (name,)) if app == "gmail" else (name, ())
