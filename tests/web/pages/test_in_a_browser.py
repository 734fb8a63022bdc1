"""Real Chromium on a real `stead serve`. The tests share both, and the first is the service's first run."""

import json
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from stead.bench.agents import oracle
from stead.bench.driving.trial import directly
from stead.runtime.users import Preferences
from stead.sandbox.records import Conversation, Message
from stead.sandbox.state import Sandbox
from tests.support import bench_runs
from tests.support.browsing import POST, SHARE, SHARE_ZH, ask, enter, open_site

pytestmark = pytest.mark.server

AXE = Path(__file__).parents[3] / ".ci/tools/browser/node_modules/axe-core/axe.min.js"
MARKUP = '<img src=x onerror="alert(1)"></textarea><u>'
PRODUCT = "C08074TCNYT"
LISTING = "slack__slack_list_channels", {}


@pytest.fixture(scope="module")
def fresh_site(tmp_path_factory):
    if not AXE.exists():
        pytest.skip("Run .ci/install-browser.")
    home = tmp_path_factory.mktemp("site") / "home"
    bench_runs.run(directly(oracle), home / "runs" / "first")
    with open_site(home) as site:
        yield site


@pytest.fixture
def site(fresh_site):
    fresh_site.home.prefer(Preferences(model="script", base_url=fresh_site.model_address))
    return fresh_site


def sent_in(site, persona):
    world = Sandbox.open(site.home.settings.home, persona).world
    made = [change.after for change in world.changes if isinstance(change.after, Message) and change.by]
    return [(world.get(Conversation, each.app, each.parent).name, each.text) for each in made]


def faults_on(page):
    """What axe takes for serious, and anything that is wider than the screen."""
    page.evaluate(AXE.read_text())
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then(result => result.violations)")
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    too_wide = page.evaluate(
        "[...document.querySelectorAll('html, main, #scroll')].some(each => each.scrollWidth > each.clientWidth)"
    )
    return [(page.url, each["id"], each["nodes"][0]["html"]) for each in serious] + [(page.url, "too wide")] * too_wide


def test_from_the_first_run_to_a_delivered_message_on_a_phone(fresh_site):
    with fresh_site.visit("phone", link=fresh_site.first_link) as page:
        page.get_by_text("Use another model").click()
        page.get_by_role("combobox", name="Provider").select_option("address")
        page.get_by_role("textbox", name="Address").fill(fresh_site.model_address)
        page.get_by_label("Model name").fill("script")
        page.get_by_role("button", name="Test and save").click()
        expect(page.get_by_text("Stead uses script.")).to_be_visible()
        page.get_by_role("button", name="Maya Lin").click()
        page.get_by_role("button", name=SHARE).click()
        expect(page.get_by_label("You can edit this text")).to_have_value(POST)
        expect(page.locator(".letter")).to_be_in_viewport(ratio=1)
        assert sent_in(fresh_site, "demo") == []

        page.get_by_label("You can edit this text").fill("Look at this sunrise")
        page.get_by_role("button", name="#weekend-hikers Slack").tap()
        expect(page.locator(".receipts")).to_contain_text("Sent to #weekend-hikers")
        page.get_by_role("link", name="Sandbox", exact=True).tap()
        expect(page.locator(".said .new p")).to_have_text("Look at this sunrise")
        assert sent_in(fresh_site, "demo") == [("weekend-hikers", "Look at this sunrise")]


def test_by_keyboard_on_a_desktop_in_chinese_the_message_arrives_in_the_side_view(site):
    with site.visit("desktop", locale="zh-CN") as page:
        page.get_by_role("button", name="林晓雨").press("Enter")
        page.get_by_label("你的请求").fill(SHARE_ZH)
        page.keyboard.press("Enter")
        expect(page.locator("#announcer")).to_contain_text("等你决定")
        page.get_by_role("checkbox").press("Enter")
        page.keyboard.press("Tab")
        page.keyboard.press("Tab")
        chosen = page.locator(".options button:focus strong").inner_text()
        assert chosen == page.locator(".options strong").nth(1).inner_text()
        page.keyboard.press("Enter")
        expect(page.locator(".side .said .new")).to_contain_text("第一次赢比赛")
        assert [name for name, _ in sent_in(site, "demo-zh")] == [chosen.removeprefix("#")]


def test_markup_shows_as_text_and_an_edit_outlasts_updates_and_refusals(site):
    with Sandbox.open(site.home.settings.home, "demo").transaction() as world:
        chat = world.put(replace(world.get(Conversation, "slack", PRODUCT), name=MARKUP, topic=MARKUP))
        world.put(Message(app="slack", id="1.1", parent=PRODUCT, at=world.now, author=chat.members[0], text=MARKUP))
    request = "Tell the group <u>this</u>"
    site.model.plays[request] = [
        LISTING,
        ("slack__slack_post_message", {"channel_id": PRODUCT, "text": MARKUP}),
        MARKUP,
    ]
    with site.visit("desktop") as page:
        enter(page, "demo")
        ask(page, request)
        text = page.get_by_label("You can edit this text")
        expect(text).to_have_value(MARKUP)
        text.fill(" ")
        page.locator(".options button", has_text=MARKUP).click()
        expect(page.get_by_role("alert")).to_contain_text("The text must have")
        text.fill(f"{MARKUP}!")
        ask(page, "Hello")
        expect(page.locator(".reply").last).to_have_text("OK.")
        page.locator(".options button", has_text=MARKUP).click()
        expect(page.locator(".reply", has_text=MARKUP)).to_be_visible()
        assert sent_in(site, "demo")[-1] == (MARKUP, f"{MARKUP}!")
        details = page.get_by_role("link", name="Details").nth(-2).get_attribute("href")
        for path in ("/", details, "/errands", "/sandbox", "/audit", "/memory"):
            page.goto(path)
            assert ("<u>" in page.text_content("main"), page.locator("img, u").count()) == (True, 0), path


def test_a_draft_looks_provisional_until_the_checked_reply_takes_its_place(site):
    may_go_on = threading.Event()
    site.model.plays["Say hello"] = ["I have sent the message.", lambda: may_go_on.wait(120) and "Hello."]
    with site.visit() as page:
        enter(page, "demo")
        page.get_by_label("Attach files").set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"hi"})
        ask(page, "Say hello")
        try:
            expect(page.locator(".draft")).to_contain_text("I have sent the message.A draft, not yet checked")
        finally:
            may_go_on.set()
        expect(page.locator(".reply").last).to_have_text("Hello.")
        expect(page.locator(".draft")).to_have_count(0)
        expect(page.locator(".files").last).to_have_text("a.txt")


@pytest.mark.parametrize(
    ("size", "locale", "scheme", "persona"), [("phone", "en", "light", "demo"), ("desktop", "zh-CN", "dark", "demo-zh")]
)
def test_every_page_is_free_of_serious_faults_and_of_other_hosts(site, size, locale, scheme, persona):
    with site.visit(size, locale=locale, color_scheme=scheme, reduced_motion="reduce") as page:
        faults, asked_for = [], []
        page.on("request", lambda request: asked_for.append(request.url))

        def look_at(*paths):
            for path in paths:
                assert page.goto(path).ok, path
                faults.extend(faults_on(page))

        look_at("/welcome", "/connectors", "/presets/lark")
        enter(page, persona)
        ask(page, SHARE if persona == "demo" else SHARE_ZH)
        page.wait_for_selector(".question")
        look_at("/", page.locator(".under a").first.get_attribute("href"), "/inbox", "/errands", "/sandbox", "/more")
        look_at("/schedules", "/connectors/slack", "/memory", "/spending", "/audit", "/settings", "/skills")
        look_at("/benchmarks", "/benchmarks/first", "/skills/show-agenda")
        page.locator("form[action$=rehearse] button").click()
        page.wait_for_selector(".pairs")
        faults += faults_on(page)
        assert page.goto("/benchmarks/first/report").ok
        page.context.clear_cookies()
        page.goto("/")
        assert faults + faults_on(page) == []
        assert [url for url in asked_for if not url.startswith(site.address)] == []


def test_the_commands_link_opens_an_installable_app_that_keeps_nothing_private(site):
    command, environment = [sys.executable, "-m", "stead", "sign-in", "--json"], {"STEAD_HOME": site.home.machine.home}
    link = json.loads(subprocess.run(command, env=environment, capture_output=True, check=True).stdout)["link"]
    with site.visit(link=link) as page:
        page.evaluate("navigator.serviceWorker.ready")
        page.goto("/memory")
        refusals = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {each["errorId"] for each in refusals} <= {"in-incognito"}
        kept = page.evaluate("caches.open('stead-1').then(cache => cache.keys()).then(all => all.map(one => one.url))")
        assert {url.removeprefix(site.address).split("/")[1] for url in kept} == {"static"}
