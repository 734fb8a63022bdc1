import shutil
from datetime import UTC, date, datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from stead.config.errors import BadInputError
from stead.sandbox.apps.recurrence import occurrences
from stead.sandbox.connections import connect
from stead.sandbox.records import Account, Activity, Contact, Conversation, Event, Mail, Message
from stead.sandbox.twins import load_twin
from tests.support.importing import SAMPLES

EVENT = "BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:1\n{}\nEND:VEVENT\nEND:VCALENDAR\n"


@pytest.mark.parametrize("zipped", [False, True])
def test_slack_keeps_roles_threads_and_private_channels(home, zipped):
    path = SAMPLES / "slack"
    if zipped:
        path = home.path / shutil.make_archive(str(home.path / "export"), "zip", SAMPLES, "slack")
    world = home.load(path, keep_names=True)
    assert world.user.name == "Priya Nair"
    assert [a.role for a in world.all(Account, "slack")] == ["member", "admin", "member", "guest", "member", "bot"]
    assert world.get(Conversation, "slack", "G01").private
    first, reply, _ = world.children(Message, "slack", "C01")
    assert (reply.reply_to, first.reactions[0].emoji) == (first.id, "👍")


def test_the_twin_shows_a_private_channel_only_to_its_members(home):
    world = home.load(SAMPLES / "slack", keep_names=True)

    def history(who):
        connection = connect(world, "slack", who=who)
        return load_twin("slack").call(world, connection, "slack_get_channel_history", {"channel_id": "G01"}).text

    assert "Budget is frozen" in history("will")
    assert "channel_not_found" in history("")


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_mail_is_filed_and_threaded(home, line_end):
    raw = b"\xef\xbb\xbf" + (SAMPLES / "mail.mbox").read_bytes().replace(b"\n", line_end)
    got, sent = home.load(home.write("Inbox", raw), keep_names=True).all(Mail, "email")
    assert (got.folder, sent.folder, sent.thread) == ("INBOX", "Sent", got.id)
    assert (got.sender.name, sent.cc[0].name) == ("Will Okafor", "张晓明")
    assert got.body.endswith("\nFrom here on it is yours.")
    assert sent.body == "Done, Will.\nZhang Xiaoming has it."


def test_takeout_goes_to_gmail_with_its_labels(home):
    text = (SAMPLES / "mail.mbox").read_text().replace("Status: RO", "X-Gmail-Labels: Archived,Unread,Hiring")
    mail = home.load(home.write("all.mbox", text)).all(Mail, "gmail")[0]
    assert (mail.folder, mail.seen, mail.labels) == ("Archive", False, ("Hiring",))


def test_a_series_keeps_its_clock_and_exceptions(home):
    events = home.load(SAMPLES / "calendar.ics").all(Event, "google-calendar")
    span = datetime(2024, 1, 1, tzinfo=UTC), datetime(2025, 1, 1, tzinfo=UTC)
    starts = sorted(one.start.astimezone(UTC) for event in events for one in occurrences(event, *span))
    assert [f"{start:%d %H}" for start in starts] == ["05 15", "08 05", "12 14", "27 18"]
    assert [event.title for event in events if event.all_day] == ["Leave"]


def test_outlooks_zone_names_are_understood(home):
    file = home.write("a.ics", EVENT.format("DTSTART;TZID=China Standard Time:20240305T100000"))
    assert home.load(file).all(Event, "google-calendar")[0].start == datetime(2024, 3, 5, 2, tzinfo=UTC)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Email,Phone,Birthday\nAna Ruiz,ana@a.test,555 0123,1990-12-25\n",
        "\ufeffMy people\r\n\r\nNAME ;E-Mail;Mobile;DOB\r\n;;;\r\nAna Ruiz; ANA@a.test ;555 0123;25.12.1990\r\n",
        "姓名\t邮箱\t手机号\t生日\nAna Ruiz\tana@a.test\t555 0123\t1990年12月25日\n",
        "First Name,Last Name,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Value,Birthday\n"
        "Ana,Ruiz,* Home,ana@a.test,555 0123,1990-12-25\n",
        "Title,First Name,Last Name,Job Title,E-mail Address,Mobile Phone,Birthday\n"
        "Dr,Ana,Ruiz,,ana@a.test,555 0123,12/25/1990\n",
    ],
)
def test_contacts_are_read_however_they_were_saved(home, text):
    (card,) = home.load(home.write("people.csv", text), keep_names=True).all(Contact, "contacts")
    assert (card.name, card.emails, card.phones, card.title) == ("Ana Ruiz", ("ana@a.test",), ("555 0123",), "")
    assert card.birthday == date(1990, 12, 25)


@pytest.mark.parametrize(
    "time",
    ["2024-02-01T06:00Z", "01/02/2024 14:00", "1706767200000", "2024年2月1日 下午2:00", "Feb 1 2024 14:00 GMT+8"],
)
def test_spellings_of_a_time(home, time):
    log = home.write("log.csv", f"time,app,verb\n{time},Slack,Liked\n")
    (activity,) = home.load(log, date_order="dmy", timezone="Asia/Shanghai").all(Activity, "slack")
    assert (activity.at, activity.verb) == (datetime(2024, 2, 1, 6, tzinfo=UTC), "react")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "time,app,verb\n\n01/02/2024,slack,browse\n", "line 3: '01/02/2024'.*--date-order"),
        ("a.csv", "time,app,verb\n2024-02-01 10:00 CST,slack,browse\n", "line 2: the zone 'CST'"),
        ("a.csv", "time,app,verb\n2024-02-01,slack,dance\n", "line 2: 'dance'"),
        ("a.csv", 'Name,Phone\n"Ana,123\nBo,456\n', "line 2: a quotation mark"),
        ("a.csv", "Name,Phone\nAna,1.38E+10\n", "line 2: a spreadsheet has rounded"),
        ("a.csv", "Name,Notes\nRuiz, Ana,hello\n", "line 2: the row has more cells"),
        ("a.csv", "Name\n张伟\n".encode("gbk"), "line 2: .*--encoding"),
        ("a.jsonl", '{"app": "a"}\n{"app": }\n', "line 2: this is not valid JSON"),
        ("a.jsonl", '{"a":' * 100_000, "line 1: .*nested too deeply"),
        ("a.ics", EVENT.format("DTSTART:2024-13"), "line 4: DTSTART"),
        ("a.ics", EVENT.format("DTSTART;TZID=Mars:20240305T100000"), "line 4: the time zone 'Mars'"),
        ("a.vcf", "BEGIN:VCARD\nFN:Ana\n", "line 1: BEGIN:VCARD has no END"),
        ("a.vcf", "BEGIN:VCARD\nFN:Ana\nnonsense\nEND:VCARD\n", "line 3: this is not valid vCard"),
        ("a.mbox", "Subject: hello\n", "line 1: an mbox starts"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_file_is_named_and_changes_nothing(home, name, text, message):
    home.load(SAMPLES / "vault")
    before = home.files()
    with pytest.raises(BadInputError, match=f"{name}, {message}"):
        home.load(SAMPLES / "contacts.csv", home.write(name, text))
    assert home.files() == before


def test_a_zip_bomb_is_refused(home):
    with ZipFile(home.path / "bomb.zip", "w", ZIP_DEFLATED) as archive:
        archive.writestr("users.json", " " * 11_000_000)
    with pytest.raises(BadInputError, match="bytes unpacked"):
        home.load(home.path / "bomb.zip")


def test_files_that_a_vault_leaves_out_are_counted(home):
    home.write("notes/plugin/users.json", "{}")
    home.load(home.write("notes/a.md", "Hello").parent)
    assert list(home.report.sources.values()) == ["vault"]
    assert "not Markdown were not read (1)" in home.report.notes[0]
