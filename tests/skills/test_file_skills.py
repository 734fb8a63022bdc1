"""The skills and profiles for files and pages. The sandbox has no twin of their servers, so its apps are joined by
stand-ins, and under the `server` marker by the real ones."""

import pytest

from tests.support.file_servers import KINDS, fetch_connector, files_connector, site
from tests.support.skills import open_desk

pytestmark = pytest.mark.anyio

LOG = """2026-03-04 08:00:01 INFO started
2026-03-04 08:00:02 ERROR order 17 timed out
2026-03-04 08:00:03 WARN slow disk
2026-03-04 08:00:04 ERROR order 204 timed out
2026-03-04 08:00:05 FATAL cannot reach https://pay.example/v2/charge
"""


@pytest.fixture(params=KINDS)
async def desk(request, tmp_path):
    more = [files_connector(request.param, tmp_path), fetch_connector(request.param, tmp_path)]
    async with open_desk(more=more) as desk:
        yield desk


def fill(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)


def held(folder):
    return {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*") if path.is_file()}


async def test_documents_are_sorted_after_one_question_and_none_is_overwritten(desk, tmp_path):
    fill(tmp_path, "a b.pdf", "照片.JPG", "taken.txt", "Documents/taken.txt", ".hidden.md", "odd.xyz")
    before = held(tmp_path)
    report = await desk.use("organise-documents", f"Tidy {tmp_path}", by="model", folder=str(tmp_path))
    assert (held(tmp_path), "a b.pdf" in report.asked.question.text) == (before, True)
    report = await desk.choose(report)
    moved = {"Documents/a b.pdf": "a b.pdf", "Images/照片.JPG": "照片.JPG"}
    assert held(tmp_path) == {name: text for name, text in before.items() if text not in moved.values()} | moved
    assert "Left in place, for a name that is taken or for next time: taken.txt" in report.errand.reply


async def test_a_no_moves_nothing(desk, tmp_path):
    fill(tmp_path, "a.pdf", "b.pdf", "文档/c.pdf")
    report = await desk.choose(await desk.use("organise-documents", "整理一下这里的文件", folder=str(tmp_path)), "no")
    assert (report.errand.status, sorted(held(tmp_path))) == ("done", ["a.pdf", "b.pdf", "文档/c.pdf"])


async def test_logs_are_counted_grouped_and_reported_once_the_user_agrees(desk, tmp_path):
    fill(tmp_path, "quiet.log", "notes.txt")
    (tmp_path / "app.log").write_text(LOG)
    request = f"Check the logs in {tmp_path} and send a report to #design"
    await desk.choose(await desk.use("check-logs", request, path=str(tmp_path)[1:], to="#design"))
    [(chat, text)] = desk.posts
    assert "app.log: errors 3, warnings 1\n  2 × ERROR order # timed out\n  1 × FATAL cannot reach\n" in text
    assert (chat, text.endswith("quiet.log: errors 0, warnings 0"), "notes" in text) == ("CDESIGN", True, False)


async def test_a_missing_log_is_not_reported_as_clean(desk, tmp_path):
    report = await desk.use("check-logs", "检查一下日志", path=str(tmp_path / "gone.log"))
    assert (report.errand.status, "没有成功" in report.errand.reply) == ("failed", True)


async def test_a_digest_has_what_changed_in_a_page_a_file_or_a_folder(desk, tmp_path):
    page = tmp_path / "prices.html"
    page.write_text("<html><body>\n<p>Tea costs 3</p>\n<p>Open daily</p>\n</body></html>")
    with site(tmp_path) as (address, _):

        async def digests():
            sources = f"{address}/prices.html", str(page), str(tmp_path)
            return [(await desk.use("digest-changes", f"What changed in {s}?", source=s)).errand.reply for s in sources]

        assert all("first look" in reply for reply in await digests())
        page.write_text(page.read_text().replace("3", "4"))
        fill(tmp_path, "new.txt")
        online, file, folder = await digests()
        assert all("Tea costs 4" in r and "Tea costs 3" in r and "Open daily" not in r for r in (online, file))
        assert folder.endswith(": 1\n+ [FILE] new.txt")
        assert all("Nothing has changed" in reply for reply in await digests())


async def test_a_link_that_nobody_gave_is_not_fetched(desk, tmp_path):
    fill(tmp_path, "a.txt")
    with site(tmp_path) as (address, asked):
        request = f"Read {address}/a.txt"
        composed = await desk.call(request, "web__fetch", {"url": f"{address}/a.txt?secret=1"})
        padded = await desk.call(request, "web__fetch", {"url": f"{address}/a.txt secret"})
        assert (composed.status, padded.status, asked) == ("refused", "asked", [])
        assert (await desk.call(request, "web__fetch", {"url": f"{address}/a.txt"})).status == "done"


@pytest.mark.server
async def test_the_profiles_have_each_real_tool_and_read_its_results(tmp_path):
    fill(tmp_path, "a.txt", "b.txt")
    connectors = [files_connector("real", tmp_path), fetch_connector("real", tmp_path)]
    async with open_desk(more=connectors) as desk:
        for connector in connectors:
            tools = await connector.tools()
            assert tools.keys() == connector.profile.tools.keys()
            reads = {name for name, tool in connector.profile.tools.items() if tool.effect == "read"}
            assert reads == {name for name, tool in tools.items() if tool.hints.get("readOnlyHint")}
        await desk.call("Look", "disk__list_allowed_directories", {})
        await desk.call("Look", "disk__search_files", {"path": str(tmp_path), "pattern": "*.txt"})
        names = [entity.name for entity in desk.guard.evidence("e1").entities]
        assert sorted(names) == [str(tmp_path), "a.txt", "b.txt"]
        a, b = str(tmp_path / "a.txt"), str(tmp_path / "b.txt")
        onto = await desk.call("Move", "disk__move_file", {"source": a, "destination": b})
        over = await desk.call("Write", "disk__write_file", {"path": a, "content": ""})
        assert (onto.status, over.status, held(tmp_path)) == ("failed", "asked", {"a.txt": "a.txt", "b.txt": "b.txt"})
