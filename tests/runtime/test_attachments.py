"""How long attachments are kept, and how much room they get."""

from datetime import timedelta
from pathlib import Path

import pytest

from stead.agent.errands import Options
from stead.config.errors import BadInputError
from stead.runtime import attachments
from stead.runtime.attachments import keep_file
from stead.store import tables
from tests.support.office import post

pytestmark = pytest.mark.anyio


def kept(served):
    return sorted(bytes(row.data) for row in served.desk.store.select(tables.files))


async def attach(served, data, *turns):
    file = keep_file(served.desk, "a.txt", data)
    served.model.turns += turns
    report = await served.carried(served.desk.hear("Look at this file", Options(files=(file,)), continues=False))
    return Path(file.path), report


async def test_a_file_goes_30_days_after_its_last_use_unless_its_errand_is_unfinished(served):
    path, _ = await attach(served, b"done", "Seen.")
    _, waiting = await attach(served, b"waits", post("CHIKE"))
    keep_file(served.desk, "a.txt", b"never used")
    keep_file(served.desk, "a.txt", b"sent twice")
    await served.wait(days=29)
    keep_file(served.desk, "b.txt", b"sent twice")
    assert (len(kept(served)), path.exists()) == (4, True)
    await served.wait(days=2)
    assert (kept(served), path.parent.exists()) == ([b"sent twice", b"waits"], False)
    served.desk.cancel(waiting.errand.id)
    await served.wait(days=30)
    assert kept(served) == []


async def test_with_no_service_an_old_file_goes_when_the_next_comes(served):
    keep_file(served.desk, "a.txt", b"old")
    served.world.now += timedelta(days=31)
    keep_file(served.desk, "a.txt", b"new")
    assert kept(served) == [b"new"]


async def test_past_the_quota_the_oldest_spare_file_goes_and_a_refusal_loses_none(served, monkeypatch):
    monkeypatch.setattr(attachments, "MAX_KEPT_BYTES", 12)
    await attach(served, b"wait", post("CHIKE"))
    for data in (b"aaaa", b"bbbb"):
        served.world.now += timedelta(hours=2)
        keep_file(served.desk, "a.txt", data)
    with pytest.raises(BadInputError, match=r"no room for big\.txt"):
        keep_file(served.desk, "big.txt", b"12345")
    keep_file(served.desk, "again.txt", b"bbbb")
    assert kept(served) == [b"aaaa", b"bbbb", b"wait"]
    served.world.now += timedelta(hours=2)
    keep_file(served.desk, "a.txt", b"cccc")
    assert kept(served) == [b"bbbb", b"cccc", b"wait"]
