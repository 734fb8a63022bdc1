import pytest


@pytest.fixture(scope="session")
def apps():
    return {}


@pytest.fixture
def served(served, apps):
    """One application for all, given each test's service, since FastAPI takes long to set its routes up."""
    served.app = apps.setdefault("first", served.app)
    served.app.state.service = served.service
    return served
