import json
from uuid import NAMESPACE_URL, uuid5

import pytest

from stead.connectors.results import Result
from stead.sandbox.records import Document, Property
from tests.support.feeds import App, ago

PLAN, CHILD, WIKI, PAY, TASKS, DRAFT, SHIP = (str(uuid5(NAMESPACE_URL, str(number))) for number in range(7))
TEXT = "# Plan\n\n- [ ] Book\n- [ ] Book\n\n```py\nx = 1\n\ny = 2\n```\nLast"
COLUMNS = (Property("Status", "select", "Open,Done"), Property("Hours", "number"), Property("Due", "date"))


def runs(text):
    return [{"text": {"content": text}}]


def paragraph(text):
    return {"paragraph": {"rich_text": runs(text)}}


@pytest.fixture
def app():
    app = App("notion")
    app.add(Document, PLAN, title="Trip plan", text=TEXT, owner="me", at=ago(days=9))
    app.add(Document, CHILD, parent=PLAN, title="Packing", owner="me", at=ago(days=8))
    app.add(Document, WIKI, title="Wiki plan", owner="ann", shared=True, at=ago(days=7))
    app.add(Document, PAY, title="Pay plan", owner="ann", readers=("guest",), at=ago(days=6))
    app.add(Document, TASKS, kind="table", title="Tasks", owner="me", properties=COLUMNS, at=ago(days=5))
    done = (
        Property("Status", "select", "Done"),
        Property("Hours", "number", "10"),
        Property("Due", "date", "2026-05-14"),
    )
    app.add(Document, DRAFT, parent=TASKS, title="Draft", owner="me", properties=done, at=ago(days=4))
    app.add(Document, SHIP, parent=TASKS, title="Ship", owner="me", properties=(Property("Hours", "number", "9"),))
    return app


def titles(app, tool, **arguments):
    return [entity.name for entity in app.entities(tool, **arguments)]


def blocks(app):
    return app.entities("API-get-block-children", "block", block_id=PLAN)


def edit(app, type, **operation):
    return app.json("API-update-page-markdown", page_id=PLAN, type=type, **{type: operation})


def test_search_gives_each_person_their_own_pages_and_pages_through_them(app):
    assert titles(app, "API-post-search", query="plan") == ["Wiki plan", "Trip plan"]
    assert titles(app, "API-post-search", query="plan", who="guest") == ["Pay plan"]
    assert titles(app, "API-post-search", filter='{"property": "object", "value": "data_source"}') == ["Tasks"]
    cursor = app.json("API-post-search", query="plan", page_size=1)["next_cursor"]
    assert titles(app, "API-post-search", query="plan", start_cursor=cursor) == ["Trip plan"]


@pytest.mark.parametrize(
    ("tool", "arguments", "code"),
    [
        ("API-retrieve-a-page", {"page_id": PAY}, "object_not_found"),
        ("API-get-block-children", {"block_id": PAY}, "object_not_found"),
        ("API-retrieve-a-page", {"page_id": "plan"}, "validation_error"),
        ("API-patch-page", {"page_id": WIKI, "in_trash": True}, "restricted_resource"),
        ("API-patch-page", {"page_id": SHIP, "properties": {"Owner": {}}}, "validation_error"),
        ("API-patch-page", {"page_id": SHIP, "properties": {"Hours": {"rich_text": []}}}, "validation_error"),
        ("API-patch-block-children", {"block_id": PLAN, "children": [paragraph("x" * 2001)]}, "validation_error"),
        ("API-patch-block-children", {"block_id": PLAN, "children": [paragraph("x")] * 101}, "validation_error"),
        ("API-move-page", {"page_id": PLAN, "parent": {"page_id": CHILD}}, "validation_error"),
        ("API-post-page", {"parent": {"database_id": TASKS}, "properties": {}}, "object_not_found"),
        ("API-query-data-source", {"data_source_id": TASKS, "filter": {"property": "Hours"}}, "validation_error"),
        ("API-post-page", {"parent": "\ud83d", "properties": {}}, "validation_error"),
        ("API-get-users", {"who": "guest"}, "restricted_resource"),
    ],
)
def test_a_refusal_is_notions_error_without_is_error(app, tool, arguments, code):
    result = app.call(tool, **arguments)
    assert (json.loads(result.text)["code"], result.is_error, result.status(app.profile)) == (code, False, "failed")
    assert app.world.changes == []


def test_a_page_is_found_by_the_id_in_its_url(app):
    [page] = app.entities("API-retrieve-a-page", page_id=PLAN.replace("-", ""))
    assert (page.id, page.private, page.url) == (PLAN, True, f"https://www.notion.so/{page.handles[0]}")


@pytest.mark.parametrize(
    ("filter", "found"),
    [
        ({"property": "Status", "select": {"does_not_equal": "Done"}}, ["Ship"]),
        ({"property": "Hours", "number": {"greater_than": 9}}, ["Draft"]),
        ({"property": "Due", "date": {"next_week": {}}}, ["Draft"]),
        (
            {
                "or": [
                    {"property": "Due", "date": {"is_empty": True}},
                    {"property": "Name", "title": {"contains": "RAF"}},
                ]
            },
            ["Ship", "Draft"],
        ),
        ({"timestamp": "created_time", "created_time": {"before": "2026-05-10"}}, ["Draft"]),
    ],
)
def test_a_query_filters_rows(app, filter, found):
    assert titles(app, "API-query-data-source", data_source_id=TASKS, filter=filter) == found


def test_a_query_sorts_numbers_as_numbers_and_empty_cells_last(app):
    def by(name, direction):
        return titles(
            app, "API-query-data-source", data_source_id=TASKS, sorts=[{"property": name, "direction": direction}]
        )

    assert by("Hours", "descending") == by("Due", "ascending") == by("Due", "descending") == ["Draft", "Ship"]


def test_a_row_is_added_by_the_databases_id_and_changed_cell_by_cell(app):
    [table] = [entity for entity in app.directory() if entity.kind == "table"]
    assert app.entities("API-retrieve-a-database", database_id=table.handles[0])[0].id == table.id == TASKS
    cells = {"Name": {"title": runs("Test")}, "Hours": {"number": 2.5}}
    [row] = app.entities("API-post-page", parent=json.dumps({"database_id": table.handles[0]}), properties=cells)
    shown = app.json("API-patch-page", page_id=row.id, properties={"Status": {"select": {"name": "Open"}}})[
        "properties"
    ]
    assert (row.name, row.parent, shown["Hours"]["number"], shown["Status"]["select"]["name"]) == (
        "Test",
        TASKS,
        2.5,
        "Open",
    )


def test_a_trashed_page_leaves_search_and_takes_no_edits_until_restored(app):
    app.call("API-delete-a-block", block_id=PLAN)
    assert titles(app, "API-post-search", query="trip") == []
    assert app.status("API-patch-block-children", block_id=PLAN, children=[paragraph("x")]) == "failed"
    assert app.json("API-patch-page", page_id=PLAN, in_trash=False)["in_trash"] is False


def test_blocks_keep_their_ids_through_edits(app):
    heading, first, second, code, last = blocks(app)
    assert code.text == "x = 1\n\ny = 2"
    app.call("API-delete-a-block", block_id=first.id)
    app.call("API-update-a-block", block_id=second.id, type={"to_do": {"checked": True}})
    [new] = app.entities("API-patch-block-children", block_id=PLAN, after=heading.id, children=[paragraph("Why")])
    edit(app, "insert_content", content="Top", position={"type": "start"})
    assert [block.id for block in blocks(app)][1:] == [heading.id, new.id, second.id, code.id, last.id]
    assert app.get(Document, PLAN).text.startswith("Top\n# Plan\n\nWhy\n- [x] Book\n\n```py")


@pytest.mark.parametrize("text", ["# not a heading", "two\nlines", "```", "\\n", "", "  indented", "---"])
def test_a_paragraph_reads_back_as_it_was_written(app, text):
    app.call("API-patch-block-children", block_id=CHILD, children=[paragraph(text), paragraph("```")])
    [block, _] = app.json("API-get-block-children", block_id=CHILD)["results"]
    assert "".join(run["plain_text"] for run in block["paragraph"]["rich_text"]) == text


def test_a_markdown_edit_needs_one_match_and_leave_to_drop_child_pages(app):
    assert (
        "Multiple matches"
        in edit(app, "update_content", content_updates=[{"old_str": "Book", "new_str": ""}])["message"]
    )
    assert "Packing" in edit(app, "replace_content", new_str="New")["message"]
    assert edit(app, "replace_content_range", content="Go", content_range="- [ ]...Last")["markdown"].startswith(
        "# Plan\n\nGo\n<page url="
    )
    assert edit(app, "replace_content", new_str="New", allow_deleting_content=True)["markdown"] == "New"
    assert app.get(Document, CHILD).trashed


def test_a_link_in_a_pages_text_names_no_entity(app):
    edit(app, "insert_content", content=f'{{"object": "page", "id": "{PAY}"}}')
    assert [entity.id for entity in app.entities("API-retrieve-page-markdown", page_id=PLAN)] == [PLAN]


def test_writes_can_be_read_back(app):
    assert app.confirms("API-create-a-comment", parent={"page_id": WIKI}, rich_text=runs("Nice"))
    assert app.confirms("API-patch-block-children", block_id=PLAN, children=[paragraph("One"), paragraph("Two")])
    assert app.confirms("API-post-page", parent={"page_id": PLAN}, properties={"title": runs("Budget")})
    assert app.confirms("API-post-page", parent={"data_source_id": TASKS}, properties={"Name": {"title": runs("Row")}})


def test_the_profile_tells_overwriting_from_adding_and_an_outage_from_a_refusal(app):
    patch, markdown = app.profile.tool("API-patch-page"), app.profile.tool("API-update-page-markdown")
    assert [patch.effect_of({"in_trash": wish}) for wish in (True, False)] == ["delete", "change"]
    assert [markdown.effect_of({"type": type}) for type in ("replace_content", "insert_content")] == ["delete", "send"]
    assert Result({}, '{"status": 504, "object": "error"}').status(app.profile) == "unknown"
    assert Result({}, "MCP error -32603: socket hang up", True).status(app.profile) == "unknown"


def test_the_list_of_users_leaves_guests_out(app):
    assert titles(app, "API-get-users") == ["Me", "Ann", "Bob", "Root"]
