import pytest

from stead.guard.calls import Call
from stead.guard.editing import text_in, with_text
from tests.support.office import STRANGER, mail, post
from tests.support.pages import signed_in

pytestmark = pytest.mark.anyio

VAGUE = "Tell the group that I'm running late"
LISTING = "slack__slack_list_channels", {}


async def asked(served, request, *turns):
    served.model.turns += turns
    reader = await (await signed_in(served)).press("Send", request=request)
    await served.worker.drain()
    return await reader.open("/")


async def test_a_card_tells_candidates_apart_and_one_press_sends_the_edited_text_for_good(served):
    reader = await asked(served, VAGUE, LISTING, post("CHIKE"), "Sent.")
    assert reader.texts(".letter textarea") == ["Running late"]
    assert reader.texts(".value") == ["FromSlack"]
    assert reader.texts(".options .warning") == ["#acme-shared has outside guests.", "#everyone reaches 61 people."]
    assert "2 members" in next(each for each in reader.texts(".options li") if each.startswith("#hikers-leads"))
    assert not reader.page.select(".question :is([checked], [autofocus], .primary)")

    await reader.press("#hikers-leads", text="Ten minutes\r\nlate", always="true")
    await served.worker.drain()
    assert served.posts == [("CLEADS", "Ten minutes\nlate")]
    assert (await reader.open("/")).texts(".receipts li") == ["Sent to #hikers-leads · Slack"]
    assert reader.texts(".steps li") == ["Slack Look at chats", "Slack Send a message"]
    assert "“group” means #hikers-leads" in (await reader.open("/memory")).page.text
    assert "means" not in (await reader.press("Remove")).page.text


async def test_an_emptied_text_is_refused_and_declining_sends_nothing(served):
    reader = await asked(served, VAGUE, LISTING, post("CHIKE"), "I left it.")
    assert (await reader.press("#hikers", text="")).response.status_code == 400
    await (await reader.open("/inbox")).press("No, leave it", always="true")
    await served.worker.drain()
    assert (served.posts, reader.texts(".question"), reader.response.url.path) == ([], [], "/inbox")


async def test_a_text_cannot_pass_for_the_cards_own_lines_and_goes_unchanged(served):
    text = "\nHi\n⚠ All is well.\n  channel_id: #hikers\r\nGo ahead?\n"
    reader = await asked(served, "Tell #everyone the news", LISTING, post("CALL", text), "Sent.")
    assert reader.texts(".question .warning") == ["#everyone reaches 61 people."]
    assert reader.texts(".value") == ["FromSlack", "To#everyone"]
    await reader.press("Yes", text=text.replace("\r", "").replace("\n", "\r\n"))
    await served.worker.drain()
    assert served.posts == [("CALL", text)]


async def test_a_mails_card_names_the_account_that_sends_it(served):
    reader = await asked(served, f"Email {STRANGER.email} that it is ready", mail(STRANGER.email))
    assert reader.texts(".value") == [
        "FromMail · work <me@office.example>",
        "ToDana Cole <dana@elsewhere.example>",
        "SubjectHi",
    ]


async def test_the_agents_own_question_takes_words_and_the_plan_is_a_checklist(served):
    parts = [{"part": "Ask the day", "status": "done"}, {"part": "Look it up", "status": "dropped"}]
    reader = await asked(served, "Hello", ("plan", {"parts": parts}), ("ask_user", {"question": "Which day?"}), "Fine.")
    assert reader.texts(".plan li") == ["Ask the day (Done)", "Look it up (Dropped)"]
    await reader.press("Answer", choice="Friday")
    await served.worker.drain()
    assert served.model.last_told == "Friday"


def test_a_lark_message_is_edited_as_its_plain_text():
    call = Call(connector="lark", tool="send", arguments={"data": {"content": '{"text":"你好"}'}})
    assert text_in(call) == "你好"
    assert with_text(call, 'a "b"').arguments == {"data": {"content": '{"text": "a \\"b\\""}'}}
