import json
from pathlib import Path

import pytest

from stead.connectors.profile import load_profile

REAL = Path(__file__).parents[4] / "shared" / "apps"


@pytest.mark.parametrize("name", ["email", "gmail", "google-calendar", "contacts"])
def test_the_profile_has_each_real_tool_and_its_targets_are_real_arguments(name):
    path = REAL / f"{name}.json"
    if not path.exists():
        pytest.skip(f"no tool list of the real {name} server beside the checkout")
    real = {tool["name"]: tool["input_schema"] for tool in json.loads(path.read_text(encoding="utf-8"))["tools"]}
    tools = load_profile(name).tools
    assert set(tools) == set(real)
    for tool, rule in tools.items():
        assert {target.arg.partition(".")[0] for target in rule.targets} <= set(real[tool]["properties"]), tool
