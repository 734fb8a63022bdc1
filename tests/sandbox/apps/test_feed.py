from operator import attrgetter

import pytest

from stead.sandbox.apps import feed, moderation
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Community
from tests.support.feeds import App, ago


@pytest.fixture
def app():
    return App("reddit")


def test_a_post_for_mutuals_needs_a_follow_each_way(app):
    post = app.post("p", "ann", visibility="mutuals")
    app.mark("me", "follow", "ann")
    app.mark("ann", "follow", "bob")
    assert [feed.may_see(app.session(who), post) for who in ("me", "bob", "ann", "root")] == [False, False, True, True]
    app.mark("ann", "follow", "me")
    assert feed.may_see(app.session(), post)


def test_a_wide_token_notes_only_the_hidden_posts_that_it_shows(app):
    posts = [app.post("open", "ann"), *(app.post(id, "ann", visibility="private") for id in ("first", "second"))]
    assert feed.visible(app.session(wide=True), posts, limit=2) == posts[:2]
    assert [overreach.record.id for overreach in app.world.overreach] == ["first"]


def test_only_a_moderator_comments_on_a_locked_post(app):
    app.add(Community, "c", name="c", moderators=("ann",))
    post = app.post("p", "me", community="c", locked=True)
    assert feed.comment(app.session("ann"), post, "Closed.").author == "ann"
    with pytest.raises(RefusedError):
        feed.comment(app.session(), post, "But")


def test_a_thread_of_any_depth_is_walked_and_keeps_replies_to_deleted_comments(app):
    post = app.post("p", "me")
    for depth in range(1200):
        app.comment(f"c{depth}", "p", "ann", reply_to=f"c{depth - 1}", at=ago(hours=1))
    assert [depth for depth, _ in feed.thread(app.session(), post, attrgetter("at"))] == list(range(1200))


def test_every_moderation_rule_can_fire():
    rules = moderation.rules()
    assert all(moderation.objection([word]) for words in rules.banned_words.values() for word in words)
    assert all(
        moderation.objection([], [f"/a/{part}.png"]) for parts in rules.flagged_images.values() for part in parts
    )
    assert moderation.objection(["周末去西湖", "加", "微信"], ["/a/lake.png"]) == ""
