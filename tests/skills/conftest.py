import pytest

from tests.support.scripted import Script
from tests.support.skills import open_desk, world_with


@pytest.fixture
async def desk():
    async with open_desk() as desk:
        yield desk


@pytest.fixture
async def hosted():
    """With a scripted model that calls tools."""
    async with open_desk(world_with(feeds=True), Script()) as desk:
        yield desk
