"""A browser with no script, on a service in this process. It can only do what a page's own forms offer."""

from dataclasses import dataclass

import httpx2
from bs4 import BeautifulSoup

from stead.runtime.links import sign_in_link
from stead.store.database import USER

ORIGIN = "http://localhost"


@dataclass
class Reader:
    client: httpx2.AsyncClient
    response: httpx2.Response | None = None
    page: BeautifulSoup | None = None

    @classmethod
    def of(cls, app, origin=ORIGIN):
        transport, headers = httpx2.ASGITransport(app), {"Origin": origin}
        return cls(httpx2.AsyncClient(transport=transport, base_url=origin, headers=headers, follow_redirects=True))

    async def open(self, path):
        return self._show(await self.client.get(path))

    async def press(self, label, files=None, **typed):
        """The first button whose text starts so."""
        button = next(each for each in self.page.select("form button") if _words(each).startswith(label))
        form = button.find_parent("form")
        pressed = {button["name"]: button["value"]} if button.has_attr("name") else {}
        return self._show(await self.client.post(form["action"], data=fields_of(form) | pressed | typed, files=files))

    def texts(self, selector):
        return [_words(each) for each in self.page.select(selector)]

    def _show(self, response):
        self.response, self.page = response, BeautifulSoup(response.text, "html.parser")
        return self


def fields_of(form):
    inputs = form.select("input[name]:not([type=file], [type=checkbox]), input[checked]")
    areas = {area["name"]: area.text.removeprefix("\n").replace("\n", "\r\n") for area in form.select("textarea")}
    chosen = {each["name"]: (each.select_one("[selected]") or each.option)["value"] for each in form.select("select")}
    return {each["name"]: each.get("value", "") for each in inputs} | areas | chosen


async def signed_in(served, user=USER):
    reader = await Reader.of(served.app).open(sign_in_link(served.service.home.of(user), ORIGIN))
    return await reader.press("Sign in")


def _words(element):
    return " ".join(element.text.split())
