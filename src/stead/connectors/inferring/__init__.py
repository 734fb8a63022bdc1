"""A cautious profile for a server that has none, from its tools' names and schemas. What is unclear is `unknown`."""

from collections.abc import Iterable

import yaml

from stead.connectors.connector import Tool
from stead.connectors.inferring.effects import cases_of, effect_of
from stead.connectors.inferring.naming import FAILED, names_of
from stead.connectors.inferring.targets import key_of, targets_of
from stead.connectors.inferring.words import split
from stead.connectors.profile import Profile, ToolProfile


def infer_profile(title: str, tools: Iterable[Tool]) -> Profile:
    return Profile(version=1, title=title, failed=FAILED, tools={tool.name: _infer(tool) for tool in tools})


def profile_yaml(profile: Profile) -> str:
    data = profile.model_dump(mode="json", exclude_defaults=True)
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)


def _infer(tool: Tool) -> ToolProfile:
    effect, cases = effect_of(tool), cases_of(tool)
    if effect == "read" and not cases:
        return ToolProfile(effect=effect, names=names_of(tool))
    return ToolProfile(
        effect=effect,
        cases=cases,
        does=" ".join(split(tool.name)),
        targets=targets_of(tool, effect),
        names=names_of(tool) if effect == "read" else (),
        key=key_of(tool),
    )
