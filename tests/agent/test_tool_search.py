from functools import cache

import pytest

from stead.agent.tool_search import Listed, ranked
from stead.connectors.connector import Tool
from stead.connectors.profile import NO_PROFILE, load_profile
from stead.sandbox.twins import load_twin


@cache
def listed():
    return {
        f"{app}__{name}": Listed.of(app, load_profile(app), Tool(name, tool.description, tool.schema))
        for app in ("gmail", "google-calendar", "lark", "slack")
        for name, tool in load_twin(app).tools.items()
    }


def best(query):
    return list(listed())[ranked(tuple(listed().values()), query)[0]]


@pytest.mark.parametrize(
    ("query", "app"),
    [("lark calendar events", "lark"), ("feishu calendar events", "lark"), ("calendar events", "google-calendar")],
)
def test_the_app_that_a_query_starts_with_comes_first(query, app):
    assert best(query).startswith(f"{app}__")


def test_the_verb_tells_reading_from_writing():
    assert listed()[best("slack see a thread")].is_read
    assert not listed()[best("slack answer in a thread")].is_read


def test_a_server_without_a_profile_is_searched_by_its_own_words_whatever_its_schemas():
    tools = [Tool("listPlants", "", {"properties": None}), Tool("waterPlant", "", {"properties": {"litres": {}}})]
    garden = tuple(Listed.of("garden", NO_PROFILE, tool) for tool in tools)
    assert (ranked(garden, "how many litres"), ranked(garden, "")) == ([1], [])
