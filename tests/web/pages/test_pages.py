import re
from datetime import date, timedelta
from pathlib import Path
from string import Formatter

import pytest
import yaml

from stead.models.budgets.amounts import Spend
from stead.runtime.schedules.book import Schedules
from stead.runtime.spending import Spending, Spent
from stead.runtime.suggestions.looking import look
from stead.sandbox.records import Mail
from stead.web import pages
from stead.web.pages.views.chart import chart_of
from tests.support.oauth_server import browse, oauth_server
from tests.support.office import ANN, ME, post
from tests.support.pages import fields_of, signed_in

pytestmark = pytest.mark.anyio

PACKAGE = Path(pages.__file__).parent


async def test_a_form_sent_twice_starts_one_errand_with_its_files(served):
    reader = await signed_in(served)
    form = fields_of(reader.page.select_one("#composer")) | {"request": "Look at these"}
    files = [("files", ("a.png", b"picture")), ("files", ("b.svg", b"<svg/>"))]
    for _ in range(2):
        await reader.client.post("/errands", data=form, files=files)
    assert len(served.desk.errands.latest()) == 1
    got = [await reader.client.get(link["href"]) for link in (await reader.open("/")).page.select(".files a")]
    assert [(each.content, each.headers["content-type"]) for each in got] == [
        (b"picture", "image/png"),
        (b"<svg/>", "application/octet-stream"),
    ]


async def test_a_form_from_a_sandbox_tab_does_nothing_among_real_apps(served):
    reader = await (await signed_in(served)).press("Send", request="Tell Bob hello", place="demo")
    assert (reader.response.status_code, served.desk.errands.latest()) == (409, [])


async def test_an_errand_is_cancelled_resumed_and_undone(served):
    moving = {"calendarId": "primary", "summary": "Focus", "start": "2030-01-07T09:00:00", "end": "2030-01-07T10:00:00"}
    served.model.turns += [("google-calendar__create-event", moving), "Booked."]
    reader = await signed_in(served)
    await reader.open(f"/errands/{served.desk.start('Book an hour of focus').id}")
    assert "stead resume" not in (await reader.press("Cancel")).page.text
    await reader.press("Carry on")
    await served.worker.drain()
    assert "Allowed It can be taken back, and only you see it." in (await reader.open(reader.response.url)).texts(
        ".why"
    )
    assert (await reader.press("Undo")).texts(".badge") == ["Undone"]
    assert served.world.changes[-1].after is None


async def test_a_schedule_is_added_and_its_result_comes_to_the_inbox(served):
    served.model.turns += ["**Two** meetings. [Click](https://elsewhere.example) <b>now</b>"]
    reader = await (await signed_in(served)).open("/schedules")
    await reader.press("Add", when="every day at 8am", instruction="Brief me")
    await served.wait(days=1)
    waiting = (await reader.open("/")).texts(".count")
    [result] = (await reader.open("/inbox")).page.select("article .prose")
    assert (result.strong.text, result.select("a, b")) == ("Two", [])
    suggested = len(reader.texts("section.panel"))
    assert waiting == [f"{suggested + 1} waiting"] != (await reader.open("/")).texts(".count")
    await (await reader.open("/schedules")).press("Pause")
    assert [each.state for each in Schedules(served.desk).all()] == ["paused"]
    assert (await reader.press("Add", when="whenever", instruction="x")).response.status_code == 400


async def test_a_suggestion_shows_its_evidence_and_starts_an_errand(served):
    letter = {"sender": ANN, "to": (ME,), "subject": "Dates", "body": "Which day suits you?", "message_id": "<9@x>"}
    served.world.put(Mail(app="email", id="9", parent=ME.email, at=served.world.now - timedelta(hours=5), **letter))
    await look(served.desk)
    reader = await (await signed_in(served)).open("/inbox")
    before = len(reader.texts(".panel"))
    assert "Which day suits you?" in reader.texts("blockquote p")
    assert len((await reader.press("Do it")).texts(".request")) == 1
    assert len((await reader.open("/inbox")).texts(".panel")) == before - 1


async def test_a_narrowed_grant_holds_and_takes_away_the_errands_that_need_it(served):
    reader = await signed_in(served)
    assert "Summarise my unread mail" in reader.texts(".starters button")
    await (await reader.open("/connectors/email")).press("Save", allow="none")
    await (await reader.open("/connectors/slack")).press("Save", allow="read")
    assert "Summarise my unread mail" not in (await reader.open("/")).texts(".starters button")
    await served.do("Tell #hikers that I'm late", post("CHIKE"), "I could not.")
    assert (served.posts, (await reader.open("/audit")).texts(".badge")[0]) == ([], "Refused")


@pytest.mark.server
async def test_a_server_is_added_by_its_address_and_signed_in_to(served):
    served.service.home.users.add("ada", admin=True)
    reader = await (await signed_in(served, "ada")).open("/connectors")
    async with oauth_server() as authority:
        await reader.press("Add and test", name="notes", url=authority.url)
        form = fields_of(reader.page.select_one("form[action$='sign-in']"))
        begun = await reader.client.post("/connectors/notes/sign-in", data=form, follow_redirects=False)
        await reader.open((await browse(begun.headers["location"], follow=False)).headers["location"])
        assert (await (await reader.open("/connectors/notes")).press("Test")).texts(".badge") == ["It works"]
        assert not (await reader.press("Remove")).texts("a.row[href^='/connectors']")


async def test_memory_limits_skills_and_language_are_changed_by_their_forms(served):
    reader = await (await signed_in(served)).open("/memory")
    await reader.press("Remember", text="My sister Ana is vegetarian")
    assert (await reader.open("/memory?q=vegetarian")).texts(".lines") == ["My sister Ana is vegetarian"]
    assert (await reader.press("Forget")).texts(".lines") == []
    await (await reader.open("/spending")).press("Save", dollars="2.5", tokens="")
    limits = Spending(served.desk).budgets().errand
    assert (limits.dollars, limits.tokens) == (2.5, None)
    await (await reader.open("/skills/share-post")).press("Turn off")
    assert served.desk.home.library().current("share-post") is None
    assert (await (await reader.open("/settings")).press("Save", timezone="Mars/Base")).response.status_code == 400
    assert (await (await reader.open("/settings")).press("Save", language="zh")).texts("h1") == ["设置"]


async def test_a_follow_up_a_webhook_and_a_watch_are_added_and_listed(served):
    sent = await served.do(
        "Tell #hikers that I'm running late", ("slack__slack_list_channels", {}), post("CHIKE"), "OK."
    )
    reader = await (await signed_in(served)).open(f"/errands/{sent.errand.id}")
    await reader.press("Add", by="tomorrow at 5pm", instruction="Ask again")
    form = fields_of(reader.page.select_one("form[action='/watches']")) | {"instruction": "Tell me"}
    await reader.client.post("/watches", data=form | {"url": "https://news.example/"})
    assert "/hooks/" in (await reader.client.post("/webhooks", data=form)).text
    listed = {each.split(" · ")[0] for each in (await reader.open("/schedules")).texts("#watches .meta")}
    assert listed == {"An answer from", "Web page", "Webhook"}
    assert (await (await reader.open("/audit")).press("Check")).texts(".notice") == ["The hash chain is whole."]
    assert (await (await reader.open("/memory")).press("Read my apps")).texts(".notice") == [
        "Your apps have been read."
    ]


@pytest.mark.server
async def test_an_errand_becomes_a_skill_that_is_rehearsed_enabled_and_removed(served):
    sent = await served.do("Tell #hikers Running late", ("slack__slack_list_channels", {}), post("CHIKE"), "OK.")
    reader, library = await signed_in(served), served.desk.home.library()
    before = library.names()
    assert (await (await reader.open(f"/errands/{sent.errand.id}")).press("Make it a skill")).texts(".pairs")
    [name] = set(library.names()) - set(before)
    assert library.current(name) is None
    await (await reader.press("Use this version")).press("Pin")
    assert library.status(name) == "enabled, pinned"
    await reader.press("Remove")
    assert library.names() == before


def test_the_chart_is_in_dollars_only_where_every_price_is_known():
    today, priced = date(2026, 5, 13), Spent.of(Spend(nanodollars=3 * 10**8, input_tokens=700))
    chart = chart_of({today: priced}, today)
    assert (chart.in_dollars, chart.top, list(chart.days.values())[-2:]) == (True, 0.4, [0, 0.3])
    mixed = chart_of({today: priced, date(2026, 5, 12): Spent.of(Spend(input_tokens=5, unpriced_tokens=5))}, today)
    assert (mixed.in_dollars, mixed.top) == (False, 800)


def test_every_text_is_there_once_in_both_languages_with_the_same_blanks():
    files = [yaml.load(path.read_text(), yaml.CSafeLoader) for path in PACKAGE.glob("texts/*.yaml")]
    texts = {key: wording for file in files for key, wording in file.items()}
    assert len(texts) == sum(map(len, files))
    for key, wording in texts.items():
        en, zh = ({part[1].split(".")[0] for part in Formatter().parse(wording[x]) if part[1]} for x in ("en", "zh"))
        assert en == zh, key
    sources = "".join(path.read_text() for path in PACKAGE.rglob("*") if path.suffix in (".html", ".py"))
    assert set(re.findall(r"""\b(?:t|texts)\(["']([\w -]+)["'][,)]""", sources)) <= texts.keys()
