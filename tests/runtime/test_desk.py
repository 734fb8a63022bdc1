from pathlib import Path

import pytest

from stead.agent.errands import Options
from stead.config.errors import BadInputError
from stead.config.settings import Settings
from stead.guard.journal import Journal
from stead.models.hosted import HostedModel
from stead.runtime.attachments import MAX_FILE_BYTES, keep_file
from stead.sandbox.records import Mail
from tests.support.office import mail, post
from tests.support.scripted import Script, endpoint
from tests.support.service import open_service

pytestmark = pytest.mark.anyio


async def test_an_attached_file_reaches_a_tool_with_no_question(served):
    file = keep_file(served.desk, "../../my notes\n.txt", "第一行".encode())
    served.model.turns += [mail("bob@office.example", attachments=[file.path]), "Sent."]
    report = await served.carried(served.desk.hear("Mail this to Bob Stone", Options(files=(file,))))
    [write] = Journal(served.desk.store).of(report.errand.id)
    assert (report.asked, write.write.call.arguments["attachments"]) == (None, [file.path])
    assert (file.name, Path(file.path).read_text()) == ("my_notes_.txt", "第一行")  # noqa: ASYNC240
    assert any("第一行" in message.text for message in served.model.requests[0]["messages"])


async def test_a_file_that_was_not_attached_is_not_sent(served):
    await served.do("Mail this to Bob Stone", mail("bob@office.example", attachments=["/srv/keys.txt"]), "I could not.")
    assert (served.mails, "refused" in served.model.last_told) == ([], True)


@pytest.mark.parametrize("size", [0, MAX_FILE_BYTES + 1])
async def test_an_empty_or_huge_file_is_refused(served, size):
    with pytest.raises(BadInputError, match=r"a\.png"):
        keep_file(served.desk, "a.png", bytes(size))


async def test_an_edited_text_is_what_goes_with_a_link_of_the_users_own(served):
    report = await served.do("Tell #everyone I'm late", post("CALL"), "Sent.")
    assert report.asked.question.editable == "Running late"
    await served.carried(served.desk.answer(report.asked.id, "yes", text="Late, see https://map.example/a"))
    assert served.posts == [("CALL", "Late, see https://map.example/a")]
    assert "They changed the text to: Late" in served.model.last_told


async def test_an_edit_keeps_the_subject_and_the_recipient(served):
    report = await served.do("Mail new@else.example that it is ready", mail("new@else.example"), "Sent.")
    await served.carried(served.desk.answer(report.asked.id, "1", text="Ready.\r\nBye"))
    [sent] = [change.after for change in served.world.changes if isinstance(change.after, Mail)]
    assert (served.mails, sent.subject, sent.body.splitlines()) == ([["new@else.example"]], "Hi", ["Ready.", "Bye"])


async def test_an_empty_edit_leaves_the_question_open(served):
    report = await served.do("Tell #everyone I'm late", post("CALL"), "Sent.")
    with pytest.raises(BadInputError, match="text must have"):
        served.desk.answer(report.asked.id, "yes", text=" ")
    assert served.desk.report(report.errand.id).asked == report.asked


async def test_a_models_words_in_a_request_name_nobody_and_are_not_remembered_as_the_users(served):
    served.model.turns += [post("CDESIGN"), "Sent."]
    report = await served.carried(served.desk.start("Tell #design that I'm late", Options(words=("Deal with it",))))
    assert (report.errand.status, served.posts) == ("waiting", [])


async def test_a_watched_errands_text_is_passed_on_as_it_comes(tmp_path):
    with endpoint(script := Script("Hello there.")) as address:
        model = HostedModel.of(Settings(model="script", base_url=address))
        async with open_service(tmp_path, model=model) as served:
            errand, drafts = served.desk.start("Hello", Options(stream=True)), []
            beat = served.service.pulse.beat
            served.service.pulse.beat = lambda *topics: (drafts.append(served.desk.draft(errand.id)), beat(*topics))
            assert (await served.carried(errand)).errand.reply == "Hello there."
    assert (script.requests[0]["stream"], "Hello there." in drafts, drafts[-1]) == (True, True, "")


async def test_after_a_no_the_rest_of_the_turn_is_held_back_and_the_model_hears_why(served):
    turn = [post("CALL"), post("CDESIGN", "I have told everyone")]
    report = await served.do("Tell #everyone I'm late. Tell #design that I did.", turn, "Nothing was sent.")
    await served.carried(served.desk.answer(report.asked.id, "No, not yet"))
    told = [message.text for message in served.model.requests[1]["messages"][-2:]]
    assert (served.posts, told[0].endswith("not yet"), "not made" in told[1]) == ([], True, True)
