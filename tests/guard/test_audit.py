from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from stead.guard.audit import Audit, BrokenChainError, Entry
from stead.store import tables
from stead.store.database import Store


def entry(number):
    return Entry(at=datetime(2026, 1, 1, tzinfo=UTC), errand="e1", decision="allowed", reason=f"因为 \0 {number}")


@pytest.fixture
def audit(store):
    audit = Audit(store)
    for number in range(4):
        audit.record(entry(number))
    return audit


@pytest.mark.parametrize(
    ("tamper", "found"),
    [
        (lambda store: store.update(tables.audit, {"entry": "{}"}, number=2), "entry 2 was changed"),
        (lambda store: store.update(tables.audit, {"errand": "e2"}, number=3), "entry 3 was changed"),
        (lambda store: store.delete(tables.audit, number=1), "entry 1 was changed or removed"),
        (lambda store: store.delete(tables.audit, number=4), "after entry 3"),
        (lambda store: store.delete(tables.audit), "after entry 0"),
    ],
)
def test_tampering_is_found_and_placed(store, audit, tamper, found):
    assert audit.verify().number == 4
    tamper(store)
    with pytest.raises(BrokenChainError, match=found):
        audit.verify()


def test_writers_at_once_keep_one_chain_and_owners_keep_their_own(database, audit):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(audit.record, map(entry, range(20))))
    other = Audit(Store(database, "other"))
    other.record(entry(0))
    assert (audit.verify().number, other.verify().number, other.entries()) == (24, 1, [(1, entry(0))])
