"""Takes the screenshots in this folder, and draws the app's icons: uv run python -m docs.images.make

The pages are those of a real `stead serve`. The model is scripted, and the apps are the demo personas' twins.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from stead.runtime.users import Preferences
from tests.support.browsing import SHARE, SHARE_ZH, Site, ask, enter, open_site

HERE = Path(__file__).parent
STATIC = HERE.parents[1] / "src/stead/web/pages/static"
STILL = {"reduced_motion": "reduce", "device_scale_factor": 1.5}


def draw_icons(browser: Browser) -> None:
    """Square, and with a wider margin, since a phone cuts its own shape out of them."""
    drawing = (STATIC / "icon.svg").read_text()
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="margin: 6%; background: #1f5c48; overflow: hidden">{drawing}')
        page.screenshot(path=STATIC / f"icon-{size}.png")


def come_to_the_question(page: Page, persona: str, request: str) -> None:
    enter(page, persona)
    ask(page, request)
    page.wait_for_selector(".question")


def take_screenshots(site: Site) -> None:
    with site.visit("phone", locale="zh-CN", color_scheme="dark", **STILL) as page:
        come_to_the_question(page, "demo-zh", SHARE_ZH)
        page.screenshot(path=HERE / "question-zh.png")
    with site.visit("phone", **STILL) as phone, site.visit("desktop", reduced_motion="reduce") as desktop:
        come_to_the_question(phone, "demo", SHARE)
        phone.screenshot(path=HERE / "question.png")
        phone.locator(".options button").first.tap()
        phone.wait_for_selector(".reply")
        phone.get_by_role("link", name="Details").tap()
        phone.wait_for_selector(".timeline")
        phone.screenshot(path=HERE / "errand.png")
        site.model.plays["Tell #general that the launch moves to Friday"] = [
            ("slack__slack_list_channels", {}),
            ("slack__slack_post_message", {"channel_id": "C0ZBXYQKQ7B", "text": "The launch moves to Friday."}),
        ]
        come_to_the_question(desktop, "demo", "Tell #general that the launch moves to Friday")
        desktop.screenshot(path=HERE / "desktop.png")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, open_site(Path(folder) / "home") as site:
        site.home.prefer(Preferences(model="script", base_url=site.model_address))
        draw_icons(site.browser)
        take_screenshots(site)
