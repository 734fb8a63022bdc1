import asyncio

import pytest

from stead.probe.checks import check
from stead.probe.exploring.explorer import Plan
from stead.probe.fidelity import measure
from stead.probe.learning import learn
from stead.probe.link import Link
from stead.probe.replaying import empty_state
from stead.sandbox.learned.engine import run
from tests.support.probe_servers import SERVERS, UNHURRIED, real_server, recorded
from tests.support.probing import kinds

pytestmark = pytest.mark.server

MAIL = {"account_name": "work"}
WRITE_THEN_READ = {
    "memory": (
        ("create_entities", {"entities": [{"name": "Ada", "entityType": "person", "observations": ["Likes figs"]}]}),
        ("open_nodes", {"names": ["Ada"]}),
    ),
    "filesystem": (("write_file", {"path": "a.txt", "content": "Likes figs"}), ("read_text_file", {"path": "a.txt"})),
    "email": (
        ("save_draft", MAIL | {"subject": "Likes figs", "body": "Very much"}),
        ("list_emails_metadata", MAIL | {"mailbox": "Drafts"}),
    ),
}


def test_the_mail_servers_four_defects_are_found():
    with real_server("email") as spec:
        report, _ = asyncio.run(check(Link(spec, UNHURRIED), Plan(allow_writes=True)))
    assert kinds(report) >= {
        ("non_ascii", "send_email"),
        ("success_for_unknown_id", "delete_emails"),
        ("failure_without_is_error", "send_email"),
        ("duplicate_write", "send_email"),
    }


@pytest.mark.parametrize("name", SERVERS)
def test_a_generated_twin_agrees_with_its_server_and_keeps_state(name):
    twin = learn(name, recorded(name, 1, 200, thorough=True))
    scored = measure(twin, recorded(name, 2, 200, thorough=False), 200)
    assert scored.calls == {"succeeded": 100, "failed, valid": 50, "failed, invalid": 50}
    assert scored.twin.accuracy >= 0.95, scored.disagreements

    state = empty_state(twin.kinds)
    state.load(twin.start)
    accounts = [{"account_name": account.name} for account in state.all("account")]  # Its name may be masked.
    write, read = ((tool, arguments | next(iter(accounts), {})) for tool, arguments in WRITE_THEN_READ[name])
    assert "Likes figs" not in run(twin, state, *read).reply.text
    run(twin, state, *write)
    assert "Likes figs" in run(twin, state, *read).reply.text
