"""These profiles know every tool of the real server, and only arguments that it has."""

import json
from pathlib import Path

import pytest

from stead.connectors.profile import load_profile

REAL = Path(__file__).parents[3] / "shared" / "apps"


@pytest.mark.parametrize("name", ["xiaohongshu", "reddit", "instagram", "notion", "obsidian"])
def test_the_profile_covers_the_real_server(name):
    path = REAL / f"{name}.json"
    if not path.exists():
        pytest.skip(f"no tool list of the real {name} server beside the checkout")
    real = {tool["name"]: tool for tool in json.loads(path.read_text(encoding="utf-8"))["tools"]}
    tools = load_profile(name).tools
    assert set(tools) == set(real)
    for tool, profile in tools.items():
        assert (profile.effect == "read") == (real[tool]["effect"] == "read"), tool
        assert {t.arg.partition(".")[0] for t in profile.targets} <= set(
            real[tool]["input_schema"].get("properties", ())
        )
