"""Each built-in skill that a model is offered does its job for the `demo` persona. A new one needs a case here."""

import pytest

from stead.sandbox import personas
from stead.sandbox.records import Community, Connection, Event, Mail, Mark, Message, Person, Post
from stead.skills.skill import builtin_skills
from tests.support.file_servers import fetch_connector, files_connector
from tests.support.skills import Small, open_desk

CASES = {
    # The arguments; and what it makes in the world, or what its reply says.
    "send-message": ({"to": "{who}", "text": "hello"}, Message),
    "follow-up": ({"who": "{who}"}, Mail),
    "share-post": ({"to": "{who}", "about": "{post}"}, Message),
    "cross-post": ({"to": "r/{subreddit}", "about": "{post}"}, Post),
    "set-up-meeting": ({"who": "{who}", "when": "tomorrow at 3pm"}, Event),
    "request-approval": ({"approver": "{who}", "what": "the budget"}, Message),
    "find-saved": ({"query": "{saved}"}, "From your saved posts:\n\n{saved}"),
    "show-agenda": ({"when": "today"}, "Team sync"),
    "find-meeting-time": ({"who": "{who}", "when": "next week"}, "Free with {who}"),
    "triage-mail": ({}, "From people you know"),
    "summarise-mail": ({}, "The gist.\n\nWritten by the model, from:\n- "),
    "chase-todos": ({}, "overdue since"),
    "daily-brief": ({}, "Unread mail\nFrom people you know"),
    "check-logs": ({"path": "{folder}/app.log"}, "errors 1, warnings 0"),
    "organise-documents": ({"folder": "{folder}"}, "move a file (lease.pdf)"),
    "digest-changes": ({"source": "{folder}"}, "first look"),
}
OFFERED = [skill.name for skill in builtin_skills() if skill.offered]


@pytest.fixture(scope="module")
def demo():
    return personas.build("demo")


def particulars(world):
    me = {connection.parent for connection in world.all(Connection, "xiaohongshu")}
    mine = [post for post in world.all(Post, "xiaohongshu") if post.parent in me and post.visibility == "public"]
    saved = next(mark.target for mark in world.all(Mark, "xiaohongshu") if mark.parent in me and mark.kind == "save")
    return {
        "who": world.get(Person, "", world.user.manager).name,
        "post": mine[-1].title,
        "saved": world.get(Post, "xiaohongshu", saved).title,
        "subreddit": next(iter(world.all(Community, "reddit"))).name,
    }


def test_at_least_fifteen_are_offered_and_each_has_a_case():
    assert (len(OFFERED) >= 15, sorted(OFFERED)) == (True, sorted(CASES))


@pytest.mark.anyio
@pytest.mark.parametrize("name", OFFERED)
async def test_it_does_its_job(name, demo, tmp_path):
    (tmp_path / "app.log").write_text("08:00:02 ERROR order 17 timed out\n")
    (tmp_path / "lease.pdf").write_text("A lease")
    given, outcome = CASES[name]
    slots = particulars(demo) | {"folder": str(tmp_path)}
    arguments = {key: value.format(**slots) for key, value in given.items()}
    more = [files_connector("stand-in", tmp_path), fetch_connector("stand-in", tmp_path)]
    async with open_desk(demo.fork(), Small({"text": "The gist."}), more=more) as desk:
        report = await desk.agree(await desk.use(name, " ".join(["Do this:", *arguments.values()]), **arguments))
        assert report.errand.status == "done", report.errand.reply
        if isinstance(outcome, str):
            assert outcome.format(**slots) in report.errand.reply
        else:
            assert len(desk.made(outcome)) >= 1
