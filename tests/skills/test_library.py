"""Versions, pins, roll-backs and suspension."""

import pytest
from mcp.server import MCPServer

from stead.config.errors import BadInputError
from stead.runtime.surroundings import in_process
from stead.skills.library import Library
from stead.skills.skill import shipped_skills
from tests.support.skills import GREET, WHO, new_store, open_desk, skill_of

pytestmark = pytest.mark.anyio

ONE, TWO = skill_of(text="One."), skill_of(text="Two.")


def enable(library, *skills):
    for skill in skills:
        library.add(skill, "a test")
        library.enable(skill)


def test_a_version_is_used_only_once_enabled_and_can_be_rolled_back(store):
    library = Library(store)
    library.add(ONE, "a test")
    assert (library.current("greet"), library.status("greet")) == (None, "disabled")
    enable(library, ONE, TWO)
    library = Library(store)
    assert (library.current("greet").instructions, library.find(f"greet@{ONE.hash[:6]}").instructions) == (
        "Two.",
        "One.",
    )
    assert library.roll_back("greet").hash == library.current("greet").hash == ONE.hash
    with pytest.raises(BadInputError, match="No earlier version"):
        library.roll_back("greet")


def test_a_pin_holds_against_a_new_version():
    enable(library := Library(new_store()), ONE)
    library.pin("greet")
    with pytest.raises(BadInputError, match="pinned"):
        enable(library, TWO)
    library.unpin("greet")
    enable(library, TWO)
    assert library.current("greet").hash == TWO.hash


def test_a_built_in_skill_follows_upgrades_unless_pinned_and_comes_back_after_an_override(monkeypatch):
    store, old, new = new_store(), shipped_skills()["show-agenda"], skill_of("show-agenda", text="Upgraded.")
    Library(store).pin("show-agenda")
    monkeypatch.setitem(shipped_skills(), "show-agenda", new)
    library = Library(store)
    assert library.current("show-agenda").hash == old.hash
    library.unpin("show-agenda")
    assert library.current("show-agenda").hash == new.hash
    enable(library, skill_of("show-agenda", text="Mine."))
    library.remove("show-agenda")
    assert library.current("show-agenda").hash == new.hash


@pytest.mark.parametrize("label", ["nothing", "greet@zz", "../greet", ""])
def test_a_label_that_names_no_version_is_refused(label):
    enable(library := Library(new_store()), ONE)
    with pytest.raises(BadInputError):
        library.find(label)


async def test_an_errand_keeps_the_versions_that_it_began_with():
    outer = "writes: [send]\nsteps: [{confirm: Ready?}, {skill: greet, with: {who: Bob}}]"
    async with open_desk(store=(store := new_store())) as desk:
        enable(desk.library, skill_of("greet", GREET, WHO), skill_of("outer", outer))
        waiting = await desk.use("outer", "Tell Bob hello", by="user")
        enable(
            desk.library,
            skill_of("greet", GREET.replace("morning", "night"), WHO),
            skill_of("outer", "steps: [{reply: x}]"),
        )
    async with open_desk(store=store) as desk:
        await desk.choose(waiting)
        assert desk.posts == [("UBOB", "Good morning")]


def notes(takes_folder):
    server, calls = MCPServer("notes"), []

    def before(filepath: str, content: str) -> str:
        return calls.append(content) or "Added."

    def after(filepath: str, content: str, folder: str = "") -> str:
        return before(filepath, content)

    server.tool(name="obsidian_append_content")(after if takes_folder else before)
    return in_process([("vault", "obsidian", server)]).values(), calls


async def test_a_skill_is_suspended_when_its_tool_changes_until_it_is_admitted_again():
    tool, store = "obsidian__obsidian_append_content", new_store()
    skill = skill_of("jot", f"writes: [{tool}]\nsteps: [{{call: {tool}, with: {{filepath: a.md, content: x}}}}]")
    connectors, calls = notes(takes_folder=False)
    async with open_desk(store=store, more=connectors) as desk:
        desk.library.add(skill, "a test")
        await desk.workshop.enable("jot")
    connectors, calls = notes(takes_folder=True)
    async with open_desk(store=store, more=connectors) as desk:
        report = await desk.use("jot", "Jot", by="user")
        assert (calls, desk.library.status("jot")) == ([], "suspended: vault__obsidian_append_content changed")
        assert "stead skills enable jot" in report.errand.reply
        _, admission = await desk.workshop.enable("jot")
        await desk.again(report)
        assert (calls, admission.skill.name, desk.library.status("jot")) == (["x"], "jot", "enabled")
