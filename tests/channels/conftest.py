import os

import pytest

from tests.support.chats import Pigeon, chatting
from tests.support.office import office_world


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def plugged_in(monkeypatch):
    """The platforms that are found as plug-ins."""
    monkeypatch.setattr("stead.channels.kinds.entry_points", lambda group: found)
    return (found := [])


@pytest.fixture
def pigeon(plugged_in):
    plugged_in.append(pigeon := Pigeon(office_world()))
    return pigeon


@pytest.fixture
async def chat(tmp_path, pigeon):
    async with chatting(tmp_path / "home", pigeon) as chat:
        yield chat
