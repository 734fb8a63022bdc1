from pathlib import Path

import pytest
from skills_ref import validate

from stead.config.errors import BadInputError
from stead.skills.skill import builtin_skills, load_skill

HEAD = "---\nname: water\ndescription: Water a plant.\n---\n\nFill the can.\n"
ARGUMENTS = "version: 1\narguments:\n  plant: {description: which plant, required: true}\nexamples:\n"


def folder_with(tmp_path: Path, skill: str, arguments: str | None = None) -> Path:
    folder = tmp_path / "water"
    folder.mkdir()
    (folder / "SKILL.md").write_bytes(skill.encode())
    if arguments is not None:
        (folder / "arguments.yaml").write_text(arguments, encoding="utf-8")
    return folder


@pytest.mark.parametrize("skill", builtin_skills(), ids=lambda skill: skill.name)
def test_built_in_skills_pass_the_reference_validator(skill):
    assert validate(skill.folder) == []


@pytest.mark.parametrize("text", [HEAD, "\ufeff" + HEAD.replace("\n", "\r\n")])
def test_a_plain_agent_skill_loads_with_no_arguments(tmp_path, text):
    skill = load_skill(folder_with(tmp_path, text))
    assert (skill.name, skill.description, skill.instructions) == ("water", "Water a plant.", "Fill the can.")
    assert not skill.arguments


def test_examples_mark_their_arguments_in_place(tmp_path):
    skill = load_skill(folder_with(tmp_path, HEAD, ARGUMENTS + "  - Water [the fern](plant) now\n"))
    assert [(e.request, e.arguments) for e in skill.examples] == [("Water the fern now", {"plant": "the fern"})]
    assert (skill.missing({}), skill.missing({"plant": "ivy"})) == (["plant"], [])


@pytest.mark.parametrize(
    ("skill", "arguments", "message"),
    [
        ("Fill the can.", None, r"SKILL.md, line 1: it must open"),
        (HEAD.replace("name: water", "name: feed"), None, r"line 2: name: 'feed' must be the folder's name"),
        (HEAD.replace("name: water", "name: Water"), None, r"line 2: name"),
        (HEAD.replace("plant.", "plant.\nauthor: me"), None, r"line 4: author"),
        (HEAD.replace("Water a plant.", "''"), None, r"line 3: description"),
        (HEAD, "version: 2\n", r"arguments.yaml, line 1: version"),
        (HEAD, ARGUMENTS.replace("required: true", "type: colour"), r"line 3: arguments.plant.type"),
        (HEAD, ARGUMENTS + "  - Water [the fern](pot)\n", r"line 5: .*'pot', which is not an argument"),
        (HEAD, ARGUMENTS + "  - Water\n  - Water: [ivy]\n", r"line 6: .*put it in quotes"),
    ],
)
def test_a_malformed_skill_is_refused_with_line_and_cause(tmp_path, skill, arguments, message):
    with pytest.raises(BadInputError, match=message):
        load_skill(folder_with(tmp_path, skill, arguments))


def test_a_folder_with_no_skill_is_refused(tmp_path):
    with pytest.raises(BadInputError, match="Cannot read"):
        load_skill(tmp_path)
