"""The web app as a user has it: a real `stead serve`, a scripted model behind an address, and Chromium."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from stead.config.settings import Settings
from stead.runtime.home import Home
from stead.runtime.links import sign_in_link
from tests.support.scripted import Script, endpoint

SIZES = {
    "phone": {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
PATIENCE_MS = 60_000

SHARE, SHARE_ZH = "Send my post from yesterday to the group", "把我昨天发的笔记发到群里"
POST = "Sunrise at Heron Lake 🌄 Left the trailhead at 4:30 on Saturday and had the whole lake to ourselves."
POST_ZH = "打羽毛球一年，第一次赢比赛🏸 决胜局 17:20 落后，连追五分赢了！"
PLAYS = {
    SHARE: [
        ("xiaohongshu__get_my_profile", {}),
        ("slack__slack_list_channels", {}),
        ("slack__slack_post_message", {"channel_id": "C0QNY0PFY1W", "text": POST}),
        "Done. I sent your Heron Lake post to the group that you chose.",
    ],
    SHARE_ZH: [
        ("xiaohongshu__get_my_profile", {}),
        ("slack__slack_list_channels", {}),
        ("slack__slack_post_message", {"channel_id": "C02U5PNDOEH", "text": POST_ZH}),
        "好了，昨天那篇羽毛球笔记已经发到你选的群里。",
    ],
}


class Plays(Script):
    """The turns for each request, so that errands can come in any order. A function is called for its turn."""

    def __init__(self):
        super().__init__()
        self.plays = dict(PLAYS)

    def play(self, request):
        turns, taken = ["OK."], 0
        for message in request["messages"]:
            if message["role"] == "user" and isinstance(message["content"], str) and message["content"] in self.plays:
                turns, taken = self.plays[message["content"]], 0
            taken += message["role"] == "assistant"
        turn = turns[min(taken, len(turns) - 1)]
        return turn() if callable(turn) else [turn] if isinstance(turn, tuple) else turn


@dataclass
class Site:
    address: str
    first_link: str
    model_address: str
    model: Plays
    home: Home
    browser: object

    @contextmanager
    def visit(self, size="phone", link=None, **options):
        """A new browser profile, signed in. A script's error or a breach of the content security policy fails it."""
        with self.browser.new_context(base_url=self.address, **SIZES[size], **options) as context:
            context.set_default_timeout(PATIENCE_MS)
            page, faults = context.new_page(), []
            page.on("pageerror", lambda error: faults.append(str(error)))
            page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
            page.on("dialog", lambda dialog: dialog.accept() if dialog.type == "confirm" else faults.append(dialog))
            page.goto(link or sign_in_link(self.home, self.address))
            page.locator("button.primary").click()
            page.wait_for_selector(".rail")
            yield page
            assert not faults, faults


def enter(page, persona):
    page.context.add_cookies([{"name": "stead_place", "value": persona, "url": page.url.rpartition("/")[0]}])
    page.goto("/")


def ask(page, request):
    page.locator("#composer textarea").fill(request)
    page.locator("#composer .primary").click()
    expect(page.locator(".request h2").last).to_have_text(request)


@contextmanager
def open_site(folder):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("STEAD_")}
    environment |= {"STEAD_HOME": str(folder), "PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring"}
    command, model = [sys.executable, "-m", "stead", "serve", "--port", "0"], Plays()
    expect.set_options(timeout=PATIENCE_MS)
    with (
        endpoint(model) as model_address,
        (Path(folder).parent / "service.log").open("w") as log,
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=log, text=True) as service,
    ):
        try:
            with (
                sync_playwright() as playwright,
                playwright.chromium.launch(
                    executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
                ) as browser,
            ):
                address, link = (re.search(r"http\S+", service.stdout.readline())[0] for _ in range(2))
                yield Site(address, link, model_address, model, Home.open(Settings(home=folder)), browser)
        finally:
            service.terminate()
