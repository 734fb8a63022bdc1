from functools import cache

import pytest

from stead.sandbox.personas import build, catalogue

built = cache(build)


@pytest.fixture(params=[entry.id for entry in catalogue()])
def world(request):
    return built(request.param)


@pytest.fixture(params=[entry.id for entry in catalogue() if entry.id.startswith("demo")])
def demo(request):
    return built(request.param)


@pytest.fixture
def worlds():
    return [built(entry.id) for entry in catalogue()]
