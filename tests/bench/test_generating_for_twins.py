import json

import pytest
from typer.testing import CliRunner

from stead.bench.release import load_release
from stead.bench.runs import load_run
from stead.cli.bench import app
from stead.config.errors import BadInputError
from stead.probe.joining import join_persona
from stead.probe.learning import learn
from tests.support.probing import notes, recorded


def test_a_joined_twin_gets_tasks_that_only_the_right_solution_passes(tmp_path):
    def bench(*arguments):
        result = CliRunner().invoke(app, [*map(str, arguments), "--json"], env={"STEAD_HOME": str(tmp_path)})
        if result.exception:
            raise result.exception
        return json.loads(result.stdout)

    (tmp_path / "notes.yaml").write_text(learn("notes", recorded(notes())).as_yaml())
    join_persona(tmp_path, "demo", tmp_path / "notes.yaml")
    file = tmp_path / "tasks.json"
    assert bench("generate", "demo", "--twin", "notes", "--count", 4, "--out", file)["dropped"] == {}
    made = {(info.family, info.apps) for info in load_release(file).tasks}
    assert made == {(f"twin+notes+{verb}", ("notes",)) for verb in ("read", "create", "change", "delete")}
    for agent, passes in (("oracle", True), ("idle", False)):
        bench("run", "--tasks", file, "--agent", agent, "--out", tmp_path / agent)
        assert [episode.passed for episode in load_run(tmp_path / agent).episodes] == [passes] * 4
    with pytest.raises(BadInputError, match="No twin called 'nope'"):
        bench("generate", "demo", "--twin", "nope", "--out", tmp_path / "none.json")
