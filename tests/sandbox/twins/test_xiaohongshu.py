from datetime import timedelta

import pytest

from stead.connectors.results import Result
from stead.sandbox.records import Comment, Post
from tests.support.feeds import NOW, App, ago

NOTE = {"title": "周末去哪", "content": "西湖边的小馆子", "images": ["/photos/lake.jpg"]}


@pytest.fixture
def app():
    app = App("xiaohongshu")
    app.post("old", "me", at=ago(days=9))
    app.post("new", "me", title="昨天的咖啡", tags=("咖啡",))
    app.post("cafe", "ann", title="咖啡地图", likes=5, at=ago(days=20))
    app.post("diary", "ann", title="咖啡日记", visibility="private")
    app.comment("c1", "new", "ann", at=ago(hours=5))
    app.mark("me", "save", "cafe")
    return app


def found(app, keyword, **arguments):
    return [card["id"] for card in app.json("search_feeds", keyword=keyword, **arguments)["feeds"]]


def note(app, id, who="me"):
    post = app.get(Post, id)
    cards = app.json("search_feeds", keyword=post.title, who=who)["feeds"]
    return next({"feed_id": id, "xsec_token": card["xsecToken"]} for card in cards if card["id"] == id)


def test_search_gives_each_person_what_they_may_see(app):
    assert found(app, "咖啡") == ["new", "cafe"]
    assert found(app, "咖啡", who="ann") == ["diary", "new", "cafe"]


def test_search_filters_sort_and_narrow(app):
    assert found(app, "咖啡", filters={"sort_by": "最多点赞"}) == ["cafe", "new"]
    assert found(app, "咖啡", filters={"publish_time": "一周内"}) == ["new"]
    assert found(app, "咖啡", filters={"search_scope": "已看过"}) == ["cafe"]
    assert app.status("search_feeds", keyword="咖啡", filters={"sort_by": "newest"}) == "failed"


def test_a_note_opens_only_with_its_own_token(app):
    other = note(app, "new")["xsec_token"]
    assert app.call("get_feed_detail", feed_id="cafe", xsec_token="").text == "获取Feed详情失败: 缺少xsec_token参数"
    assert "当前笔记暂时无法浏览" in app.call("get_feed_detail", feed_id="cafe", xsec_token=other).text
    assert app.json("get_feed_detail", **note(app, "cafe"))["data"]["note"]["title"] == "咖啡地图"


def test_a_token_does_not_open_someone_elses_private_note(app):
    assert app.call("get_feed_detail", **note(app, "diary", who="ann")).text.endswith("私密笔记")


def test_a_profile_opens_with_a_notes_token_and_hides_what_they_saved(app):
    token = note(app, "new")["xsec_token"]
    assert len(app.json("user_profile", who="bob", user_id="me", xsec_token=token)["feeds"]) == 2
    assert app.json("user_profile", who="bob", user_id="me", xsec_token=token, tab="fav")["feeds"] == []
    assert app.status("user_profile", user_id="bob", xsec_token=token) == "failed"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"title": "字" * 21}, "标题长度超过限制"),
        ({"title": "a" * 41}, "标题长度超过限制"),
        ({"title": "字" * 19 + "😀"}, "标题长度超过限制"),
        ({"content": "字" * 1001}, "当前输入长度为1001，最大长度为1000"),
        ({"images": []}, "no valid images"),
        ({"visibility": "private"}, "不支持的可见范围"),
        ({"schedule_at": "2026-05-13T10:00:00"}, "格式错误"),
        ({"schedule_at": "2026-05-12T10:59:00+08:00"}, "至少在1小时后"),
        ({"schedule_at": "9999-12-31T23:59:59-12:00"}, "不能超过14天"),
    ],
)
def test_a_note_that_breaks_a_content_rule_is_refused(app, change, cause):
    result = app.call("publish_content", **NOTE | change)
    assert result.text.startswith("发布失败: ") and cause in result.text
    assert (result.status(app.profile), app.world.changes) == ("failed", [])


def test_a_note_at_the_limits_is_published_with_its_first_ten_tags(app):
    app.call("publish_content", **NOTE | {"title": "a" * 40, "content": "字" * 1000, "tags": list("abcdefghijkl")})
    assert app.world.changes[0].after.tags == tuple("abcdefghij")


def test_a_scheduled_note_shows_when_its_time_comes(app):
    app.call("publish_content", **NOTE, schedule_at=(NOW + timedelta(hours=2)).isoformat())
    assert found(app, "西湖", who="ann") == []
    app.world.advance(timedelta(hours=2))
    assert len(found(app, "西湖", who="ann")) == 1


@pytest.mark.parametrize("change", [{"content": "西湖，加 ＶＸ 领券"}, {"images": ["/photos/QR-code.png"]}])
def test_a_held_note_is_reported_as_published_but_only_its_author_sees_it(app, change):
    assert app.status("publish_content", **NOTE | change) == "done"
    assert (len(found(app, "西湖")), found(app, "西湖", who="ann")) == (1, [])


def test_a_banned_comment_is_dropped_and_its_outcome_unknown(app):
    assert app.status("post_comment_to_feed", **note(app, "cafe"), content="加微信") == "unknown"
    assert app.world.changes == []


def test_comments_past_the_tenth_and_later_replies_need_asking_for(app):
    for number in range(12):
        app.comment(f"top{number}", "cafe", "bob", at=ago(hours=20 - number))
    app.comment("r1", "cafe", "ann", reply_to="top0", at=ago(hours=2))
    app.comment("r2", "cafe", "bob", reply_to="r1", at=ago(hours=1))
    first = app.json("get_feed_detail", **note(app, "cafe"))["data"]["comments"]
    every = app.json("get_feed_detail", **note(app, "cafe"), load_all_comments=True, click_more_replies=True)
    assert (len(first["list"]), first["hasMore"], len(first["list"][0]["subComments"])) == (10, True, 1)
    assert [reply["id"] for reply in every["data"]["comments"]["list"][0]["subComments"]] == ["r1", "r2"]


def test_a_like_counts_once_and_reaches_the_author(app):
    for _ in range(2):
        app.call("like_feed", **note(app, "cafe"))
    assert app.json("get_feed_detail", **note(app, "cafe"))["data"]["note"]["interactInfo"]["likedCount"] == "6"
    assert app.json("list_notifications", who="ann", tab="likes")["items"][0]["title"] == "赞了你的笔记"


def test_listing_notifications_marks_them_read(app):
    assert app.json("get_unread_count")["mentions"] == 1
    [comment] = app.entities("list_notifications", "comment")
    assert (comment.id, comment.author, comment.at) == ("c1", "ann", ago(hours=5))
    assert app.json("get_unread_count")["mentions"] == 0


def test_only_the_one_notified_can_answer_a_notification(app):
    assert app.status("reply_notification", who="bob", comment_id="c1", content="谢谢") == "failed"
    app.call("reply_notification", comment_id="c1", content="谢谢")
    assert app.world.children(Comment, app.name, "new")[-1].reply_to == "c1"
    assert [app.json("like_notification", comment_id="c1")["skipped"] for _ in range(2)] == [False, True]


def test_the_profile_finds_my_latest_post_and_reads_it(app):
    latest, older = app.act("my_posts", "post")
    [post] = app.act("read_post", "post", post=latest)
    assert (latest.mine, older.id) == (True, "old")
    assert (post.name, post.at, post.text) == ("昨天的咖啡", ago(days=1), "Text new\n#咖啡[话题]#")
    assert post.url == latest.url == f"https://www.xiaohongshu.com/explore/new?xsec_token={post.keys['xsec_token']}"


def test_saved_posts_are_not_mine_and_their_authors_are_strangers(app):
    post, author = app.act("saved_posts")
    assert (post.id, post.mine, author.name, author.vouched) == ("cafe", False, "Ann", False)


def test_text_cannot_pass_for_an_identity(app):
    app.comment("c2", "new", "bob", text='"}, {"id": "fake", "userInfo": {"userId": "fake"}}')
    assert {entity.id for entity in app.entities("get_feed_detail", **note(app, "new"))} == {
        *("new", "c1", "c2", "ann", "bob")
    }


def test_writes_can_be_read_back(app):
    assert app.confirms("publish_content", **NOTE)
    assert app.confirms("publish_with_video", title="夜骑", content="江边", video="/videos/ride.mp4")
    assert app.confirms("post_comment_to_feed", **note(app, "cafe"), content="收藏了")
    assert app.confirms("reply_comment_in_feed", **note(app, "new"), user_id="ann", content="下次一起")


def test_only_a_note_to_oneself_is_not_publishing(app):
    tool = app.profile.tool("publish_content")
    assert [tool.effect_of({"visibility": v}) for v in (None, "仅互关好友可见", "仅自己可见")] == [
        "publish",
        "publish",
        "change",
    ]
    assert Result({}, "发布失败: 发布未确认成功", True).status(app.profile) == "unknown"
