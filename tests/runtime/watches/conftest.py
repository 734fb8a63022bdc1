import pytest

from tests.support.timers import open_site


@pytest.fixture
def site():
    with open_site() as site:
        yield site
