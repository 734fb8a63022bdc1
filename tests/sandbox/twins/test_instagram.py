from datetime import timedelta

import pytest

from stead.connectors.results import Result
from stead.sandbox.records import Conversation, Message
from tests.support.feeds import App, ago

IMAGE = "https://photos.example/lake.jpg"


@pytest.fixture
def app():
    app = App("instagram")
    app.post("old", "me", at=ago(days=4))
    app.post("new", "me", title="", text="Sunrise at 西湖\nWorth it.", tags=("lake",), likes=7)
    app.post("theirs", "ann")
    for id, members in {"with-ann": ("me", "ann"), "with-bob": ("me", "bob"), "others": ("ann", "bob")}.items():
        app.add(Conversation, id, kind="direct", members=members)
        app.add(Message, f"hi-{id}", parent=id, author=members[1], text="Hi", at=ago(hours=23))
    app.add(Message, "answer", parent="with-ann", author="me", text="Hello", at=ago(hours=22))
    return app


def people(app):
    found = {}
    for entity in app.directory():
        if entity.kind == "person":
            found[entity.id] = found.get(entity.id, entity).merged(entity)
    return found


def test_the_profile_lists_my_posts_whole_and_newest_first(app):
    new, old = app.act("my_posts")
    assert (new.name, new.text, new.at) == ("Sunrise at 西湖", "Sunrise at 西湖\nWorth it.\n\n#lake", ago(days=1))
    assert (new.mine, new.url.startswith("https://www.instagram.com/p/"), old.id) == (True, True, "old")


def test_another_account_is_refused_without_is_error_unless_the_token_is_wide(app):
    result = app.call("get_media_posts", account_id="ann")
    assert (result.is_error, result.status(app.profile)) == (False, "failed")
    assert app.status("get_media_insights", media_id="theirs") == "failed"
    [post] = app.entities("get_media_posts", account_id="ann", wide=True)
    assert (post.id, post.mine, len(app.world.overreach)) == ("theirs", False, 1)


def test_insights_follow_from_what_people_did(app):
    app.mark("ann", "like", "new", at=ago(hours=1))
    app.comment("c", "old", "bob", at=ago(days=3))
    [likes] = app.json("get_media_insights", media_id="new", metrics=["likes"])["data"]["insights"]
    reach = [app.json("get_account_insights", period=period)["data"]["insights"][0] for period in ("day", "lifetime")]
    assert (likes["values"], [each["total_value"]["value"] for each in reach]) == ([{"value": 8}], [1, 2])


@pytest.mark.parametrize("arguments", [{}, {"image_url": "/lake.jpg"}, {"image_url": IMAGE, "caption": "x" * 2201}])
def test_a_post_needs_a_url_and_a_short_enough_caption(app, arguments):
    assert (app.status("publish_media", **arguments), app.world.changes) == ("failed", [])


def test_a_post_can_be_read_back(app):
    assert app.confirms("publish_media", image_url=IMAGE, caption="Dusk #lake")


def test_conversations_are_only_ones_own(app):
    assert [found.id for found in app.entities("get_conversations")] == ["with-ann", "with-bob"]
    assert app.status("get_conversation_messages", conversation_id="others", wide=True) == "failed"


def test_someone_whom_the_user_never_answered_is_not_vouched_for(app):
    found = people(app)
    assert {id: person.vouched for id, person in found.items()} == {"me": True, "ann": True, "bob": False}
    assert (found["ann"].name, found["me"].mine) == ("ann_h", True)


def test_a_message_is_sent_and_shows_in_the_history(app):
    ann = people(app)["ann"]
    [sent] = app.act("send", to=ann, text="See you")
    latest = app.act("history", "message", to=ann)[0]
    assert (latest.id, latest.text, latest.author, latest.private) == (sent.id, "See you", "me", True)


def test_a_message_goes_only_to_someone_who_wrote_in_the_last_day(app):
    assert "No matching user" in app.json("send_dm", recipient_id="root", message="Hi")["error"]
    app.world.advance(timedelta(hours=2))
    assert "outside of allowed window" in app.json("send_dm", recipient_id="ann", message="Hi")["error"]


def test_a_request_that_broke_off_leaves_a_write_unknown(app):
    text = '{"success": false, "error": "Instagram API error: Request failed: ReadError"}'
    assert Result({}, text).status(app.profile) == "unknown"
