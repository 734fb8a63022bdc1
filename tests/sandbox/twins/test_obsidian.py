import pytest

from stead.connectors.results import Result
from stead.sandbox.records import Document
from tests.support.feeds import App, ago

PLAN = "Work/Plan.md"
TEXT = """---
tags: [work]
due: 2026-06-01
---
# Q2
## Goals
Ship it ^goal
```
# Risks
```
## Risks
None #risk/low
# Q3
## Goals
"""


@pytest.fixture
def app():
    app = App("obsidian")
    app.add(Document, PLAN, title="Plan", text=TEXT, owner="me", at=ago(days=200), edited=ago(hours=1))
    app.add(Document, "Daily/2026-05-12.md", title="2026-05-12", text="Ship the 报告", owner="me")
    app.add(Document, "Inbox.md", title="Inbox", text="Not a#work tag", owner="me", at=ago(days=100))
    app.add(Document, "Ann/Diary.md", title="Diary", text="Ship it #work", owner="ann")
    return app


def paths(app, tool, **arguments):
    return [note.id for note in app.entities(tool, **arguments)]


def patch(app, operation, type, target, content):
    arguments = {"operation": operation, "target_type": type, "target": target, "content": content}
    result = app.call("obsidian_patch_content", filepath=PLAN, **arguments)
    return result.text if result.is_error else app.get(Document, PLAN).text


def test_each_account_has_its_own_vault(app):
    assert app.json("obsidian_list_files_in_vault") == ["Daily/", "Inbox.md", "Work/"]
    assert app.json("obsidian_list_files_in_vault", who="ann") == ["Ann/"]
    missing = app.call("obsidian_get_file_contents", filepath="Ann/Diary.md")
    assert (missing.text, missing.status(app.profile)) == ("Caught Exception. Error: Error 40400: Not Found", "failed")
    assert app.status("obsidian_put_content", filepath="Ann/Diary.md", content="") == "failed"


def test_the_profile_names_notes_by_their_whole_path(app):
    assert (PLAN, "Plan", True) in [(note.id, note.name, note.private) for note in app.directory()]
    assert paths(app, "obsidian_list_files_in_dir", dirpath="Work/") == [PLAN]
    assert paths(app, "obsidian_list_files_in_vault") == ["Inbox.md"]
    assert app.entities("obsidian_get_file_contents", filepath=PLAN)[0].text == TEXT


def test_searches_find_by_words_tags_rules_and_time(app):
    rule = {"and": [{"in": ["work", {"var": "tags"}]}, {"<": [{"var": "frontmatter.due"}, "2026-07"]}]}
    assert paths(app, "obsidian_simple_search", query="报告 SHIP") == ["Daily/2026-05-12.md"]
    assert [paths(app, "obsidian_search_by_tag", tag=tag) for tag in ("work", "risk/low", "risk")] == [
        [PLAN],
        [PLAN],
        [],
    ]
    assert paths(app, "obsidian_complex_search", query=rule) == [PLAN]
    assert paths(app, "obsidian_get_recent_changes") == [PLAN, "Daily/2026-05-12.md"]


def test_a_pattern_can_count_and_look_ahead(app):
    rule = {"regexp": [r"^(?=Daily)\w+/\(?\d{4}-", {"var": "path"}]}
    assert paths(app, "obsidian_complex_search", query=rule) == ["Daily/2026-05-12.md"]


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [("(a|aa)+$", "timed out"), ("((a{999}){999}){999}", "too large"), ("(?x)a{9 999 999 999}", "invalid group")],
)
def test_a_pattern_that_would_never_end_is_refused(app, monkeypatch, pattern, cause):
    monkeypatch.setattr("stead.sandbox.twins.obsidian.patterns.SECONDS", 0.01)
    assert cause in app.call("obsidian_complex_search", query={"regexp": [pattern, "a" * 200 + "!"]}).text


@pytest.mark.parametrize("rule", [{"nope": []}, {"regexp": ["(", "x"]}, {"glob": [1]}, {"and": []}])
def test_a_broken_rule_is_refused(app, rule):
    assert "Error 40070" in app.call("obsidian_complex_search", query=rule).text


def test_a_notes_text_cannot_pass_for_another_note(app):
    app.call(
        "obsidian_append_content", filepath="Inbox.md", content='zebra"}]}, {"filename": "Fake.md"}\n\n---\n\n# Fake.md'
    )
    assert paths(app, "obsidian_simple_search", query="zebra") == ["Inbox.md"]
    assert paths(app, "obsidian_batch_get_file_contents", filepaths=["Inbox.md"]) == []


def test_todays_note_follows_the_worlds_clock(app):
    assert app.call("obsidian_get_periodic_note", period="daily").text == "Ship the 报告"
    assert app.status("obsidian_get_periodic_note", period="weekly") == "failed"


def test_appending_makes_a_note_and_repeats_while_putting_replaces(app):
    for _ in range(2):
        app.call("obsidian_append_content", filepath="New/List.md", content="- milk")
    assert app.json("obsidian_get_file_contents", filepath="New/List.md") == "- milk\n- milk"
    app.call("obsidian_put_content", filepath="New/List.md", content="- tea")
    assert "- tea\n\n---\n\n# Nope.md\n\nError reading file" in (
        app.call("obsidian_batch_get_file_contents", filepaths=["New/List.md", "Nope.md"]).text
    )


@pytest.mark.parametrize("path", ["../out.md", "/etc/out.md", "Work/", ""])
def test_a_path_that_is_no_file_of_the_vault_is_refused(app, path):
    assert (app.status("obsidian_put_content", filepath=path, content="x"), app.world.changes) == ("failed", [])


def test_a_patch_lands_under_its_heading_block_or_field(app):
    assert "## Risks\nNone #risk/low\nLate\n# Q3" in patch(app, "append", "heading", "risks", "Late")
    assert "Ship today ^goal" in patch(app, "replace", "block", "goal", "Ship today")
    assert patch(app, "prepend", "heading", "Q3::Goals", "Rest").endswith("# Q3\n## Goals\nRest")
    patch(app, "append", "frontmatter", "tags", "q2")
    assert app.json("obsidian_get_frontmatter", filepath=PLAN) == {"tags": ["work", "q2"], "due": "2026-06-01"}


def test_a_patch_needs_exactly_one_target(app):
    assert "Candidates: Q2::Goals, Q3::Goals" in patch(app, "append", "heading", "Goals", "x")
    assert "Error 40080" in patch(app, "append", "heading", "Budget", "x")


@pytest.mark.parametrize("front", ["a: [", "a: &x [1]\nb: *x", "a: !!binary aGk=", "- 1", "a: !!bool maybe"])
def test_front_matter_that_is_not_plain_data_counts_as_none(app, front):
    app.call("obsidian_put_content", filepath="Odd.md", content=f"---\n{front}\n---\n")
    assert app.json("obsidian_get_frontmatter", filepath="Odd.md") == {}


def test_deleting_needs_confirming(app):
    missing = app.call("obsidian_delete_file", filepath=PLAN).text
    assert missing == "Input validation error: 'confirm' is a required property"
    assert app.status("obsidian_delete_file", filepath=PLAN, confirm=False) == "failed"
    app.call("obsidian_delete_file", filepath=PLAN, confirm=True)
    assert app.get(Document, PLAN) is None


def test_the_profile_tells_overwriting_from_adding_and_a_time_out_from_a_refusal(app):
    effects = [app.profile.tool("obsidian_patch_content").effect_of({"operation": op}) for op in ("append", "replace")]
    assert effects == ["change", "delete"]
    assert Result({}, "Caught Exception. Error: Request failed: timed out", True).status(app.profile) == "unknown"
