import json

from typer.testing import CliRunner

from stead.cli.app import app
from stead.sandbox.importing.drift import measure_drift
from stead.sandbox.importing.source import Options
from tests.support.importing import SAMPLES


def test_the_distance_is_total_variation(home):
    def run(*arguments):
        command = ["sandbox", *map(str, arguments), "--json"]
        return json.loads(CliRunner().invoke(app, command, env={"STEAD_HOME": str(home.path)}).stdout)

    assert run("import", "mine", SAMPLES / "log.csv")["records"]["activity"] == 4
    drift = run("drift", "mine", home.write("new.csv", "time,app,verb\n2024-04-01 09:00,slack,view\n"))
    assert {name: by["distance"] for name, by in drift["dimensions"].items()} == {"app": 0.5, "verb": 0.75, "hour": 0.5}
    assert drift["distance"] == 0.5833
    assert drift["dimensions"]["app"]["shifts"][0] == {"value": "slack", "persona": 0.5, "log": 1.0}


def test_a_name_in_a_topic_meets_its_replacement(home):
    log = home.write("log.csv", "time,app,verb,topic\n2024-04-01 09:00,slack,view,Gift for José\n")
    home.load(SAMPLES / "contacts.csv", log)
    assert measure_drift(home.path, "mine", log, Options()).distance == 0
