import json
import shutil
from types import SimpleNamespace

import pytest

from stead.connectors.profile import NO_PROFILE
from stead.connectors.results import Result
from stead.guard.calls import Call
from stead.guard.evidence import Sighting
from stead.runtime.watches.feeds import look_at_feed
from stead.runtime.watches.fetching import Fetched
from stead.runtime.watches.logs import look_at_log
from stead.runtime.watches.pages import look_at_page
from stead.runtime.watches.sources import Log, Page, SourceError
from stead.runtime.watches.things import things_in
from tests.support.timers import rss


def fetched(body, type="text/html"):
    return Fetched(body.encode() if isinstance(body, str) else body, type, None, {})


def page_news(old, new, selector=""):
    page = Page(url="", selector=selector)
    return look_at_page(page, fetched(new), look_at_page(page, fetched(old), None).seen).news


def feed_news(*bodies):
    look = None
    for body in bodies:
        look = look_at_feed(fetched(body, "application/xml"), look and look.seen)
    return look.news


@pytest.mark.parametrize(
    "same",
    [
        "<div class=x>Tea\r\n  <b>is</b>&nbsp;ready</div><!-- 7 --><p>5 min ago · 1,204 views",
        "\ufeff<p>Tea is ready<p hidden>9</p><p style='display: none'>x</p><style>a{}</style><p>just now · 9 views",
        "<div>" * 3_000 + "<p>Tea is ready</p><p>3分钟前 · 阅读 1.2万</p>",
    ],
    ids=["markup", "hidden", "nested"],
)
def test_a_page_changes_only_with_its_visible_text(same):
    assert page_news("<p>Tea is ready</p><p>2 hours ago · 3 views</p>", same) == []


def test_a_pages_change_is_told_with_the_line_above():
    [news] = page_news("<h1>Shop</h1><p>Kettle<p>£20<p>End", "<h1>Shop</h1><p>Kettle<p>£15<p>End")
    assert sorted(news.splitlines()) == ["  Kettle", "+ £15", "- £20"]


def test_a_selector_narrows_a_page_and_must_match():
    assert not page_news("<p id=a>3 stars</p><p>Ad 1</p>", "<p id=a>3 stars</p><p>Ad 2</p>", "#a")
    assert page_news("<p id=a>3 stars</p>", "<p id=a>4 stars</p>", "#a")
    with pytest.raises(SourceError, match="nothing_selected"):
        page_news("<p id=a>1</p>", "<p>1</p>", "#a")


def test_a_feed_tells_each_new_entry_once():
    assert feed_news(rss("a", "b"), rss("c", "b", "a")) == ["+ c"]
    assert feed_news(rss("a", "b"), rss("b"), rss("a", "b")) == []
    assert feed_news(rss("a"), rss("a").replace("id-a", "fresh")) == []
    assert feed_news(rss("a"), rss("a").replace(">a<", ">a, corrected<")) == []


@pytest.mark.parametrize(
    "body",
    [
        "\ufeff" + rss("茶", "a").replace("\n", "\r\n"),
        "\n\n" + rss("茶", "a"),
        rss("茶", "a").replace('"1.0"', '"1.0" encoding="gbk"').encode("gbk"),
        rss("茶", "a").replace("News", "R&D"),
    ],
)
def test_a_feed_is_read_however_it_was_saved(body):
    assert feed_news(rss("a"), body) == ["+ 茶"]


@pytest.mark.parametrize("body", ["<html><p>Sign in</p></html>", "", rss("a", "bcd")[:-35], __file__])
def test_what_is_no_whole_feed_is_a_failure(body):
    with pytest.raises(SourceError, match="not_a_feed"):
        feed_news(body)


class Tail:
    def __init__(self, path):
        self.path, self.seen = path, None
        self.news(b"ERROR old\n")

    def news(self, added=b""):
        with self.path.open("ab") as file:
            file.write(added)
        look = look_at_log(Log(path=str(self.path), pattern=r"^ERROR \w+$"), self.seen)
        self.seen = look.seen
        return "\n".join(look.news)


@pytest.fixture
def tail(tmp_path):
    return Tail(tmp_path / "app.log")


def test_a_log_tells_whole_new_lines_that_match(tail):
    assert tail.news(b"INFO a\r\nERROR b\r\n\xff\n\x1b[31mERROR\x1b[0m c\rERROR ha") == "ERROR b\nERROR c"
    assert [tail.news(b"lf\n"), tail.news()] == ["ERROR half", ""]


def test_a_last_line_with_no_end_is_told_once_it_has_settled(tail):
    assert [tail.news("ERROR\xa0cafe\u0301 ".encode()), tail.news(), tail.news(b"\n")] == ["", "ERROR café ", ""]


@pytest.mark.parametrize("rotate", [shutil.move, shutil.copy])
def test_no_line_is_lost_or_repeated_when_a_log_is_rotated(tail, rotate):
    tail.path.write_text("ERROR old\nERROR last\n")
    rotate(tail.path, tail.path.with_name("app.log.1"))
    tail.path.write_text("\ufeffERROR first\nINFO longer than the old one was\n")
    assert [tail.news(), tail.news()] == ["ERROR last\nERROR first", ""]


def test_an_emptied_log_is_read_from_its_start(tail):
    tail.path.write_text("")
    assert [tail.news(), tail.news(b"ERROR old\n")] == ["", "ERROR old"]


def test_a_log_in_utf16_is_refused_and_not_misread(tail):
    tail.path.write_text("ERROR a\n", encoding="utf-16")
    with pytest.raises(SourceError, match="not_utf8"):
        tail.news()


def test_a_result_with_no_profile_is_compared_by_its_records():
    def ids(value):
        seen = Sighting(Call(connector="x", tool="list", arguments={}), Result({}, json.dumps(value)), (), False)
        return {thing.id for thing in things_in(seen, SimpleNamespace(name="x", profile=NO_PROFILE))}

    one, two = {"id": 1, "state": "open", "viewCount": 3, "when": "2h ago"}, {"id": 2}
    before = ids({"requestId": "a", "items": [one, two]})
    assert before == ids({"items": [two, one | {"viewCount": 9, "when": "3 hours ago"}], "requestId": "b"})
    assert len(ids({"items": [one | {"state": "closed"}, two]}) - before) == 1
