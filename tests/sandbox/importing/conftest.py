import pytest

from tests.support.importing import Home


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)
