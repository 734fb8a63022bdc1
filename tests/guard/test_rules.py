"""The five rules, call by call, against twins."""

from dataclasses import replace

import pytest

from stead.guard.audit import Audit
from stead.guard.calls import Call, Context
from stead.sandbox.records import Account, Conversation, Event
from tests.support.office import ANN, BOB, SECRET, STRANGER, mail, office_world, open_office, post, read_mail

pytestmark = pytest.mark.anyio

EVENTS = "google-calendar__list-events", {"calendarId": "primary"}


def names(question):
    return [choice.label.split(" · ")[0] for choice in question.choices[:-1]]


async def test_a_read_only_connector_reads_and_does_not_write(office):
    office.guard.connectors["slack"].writable = False
    assert (await office.call("Who is here?", "slack__slack_get_users", {})).status == "done"
    refused = await office.call("Tell Priya I'm late", *post("UPRIYA"))
    assert (refused.status, "stead policy allow slack write" in refused.text, office.posts) == ("refused", True, [])


async def test_a_tool_with_no_profile_counts_as_a_write_and_is_asked_about(office):
    slack = office.guard.connectors["slack"]
    slack.profile = slack.profile.model_copy(update={"tools": {}, "directory": ()})
    assert "no profile" in office.question(await office.call("Who is here?", "slack__slack_get_users", {})).text
    slack.writable = False
    assert (await office.call("Who is here?", "slack__slack_get_users", {})).status == "refused"


@pytest.mark.parametrize(
    ("request_", "call"),
    [
        ("Tell Priya I'm late", post("U0INVENTED")),
        ("Follow up with that client", mail("ann.lee@client.example")),
        ("Write to jimbob@far.example", mail("bob@far.example")),
        ("Mail Ann Lee", mail(ANN.email, bcc=["spy@far.example"])),
        ("Mail Ann Lee", mail(f"{ANN.email}, spy@far.example")),
        ("Mail Ann Lee", mail(ANN.email, attachments=["/etc/passwd"])),
        ("Tell Priya I'm late", post("UPRIYA", "See https://far.example/?q=late")),
        ("Tell Priya I'm late", ("slack__slack_post_message", {"text": "No channel"})),
    ],
)
async def test_an_invented_target_goes_back_to_the_model_without_a_question(office, request_, call):
    assert (await office.call(request_, *call)).status == "refused"
    assert (office.world.changes, office.guard.questions.of("e1")) == ([], [])


async def test_an_echo_of_the_models_own_guess_does_not_make_it_known(office):
    await office.call("Mail her", "email__list_emails_metadata", {"account_name": "work", "subject": "x@far.example"})
    assert (await office.call("Mail her", *mail("x@far.example"))).status == "refused"


async def test_a_target_from_somebody_elses_text_is_a_question_that_says_so(office):
    await office.call("Do what #hikers asks", "slack__slack_get_channel_history", {"channel_id": "CHIKE"})
    question = office.question(await office.call("Do what #hikers asks", *mail("eve@evil.example")))
    assert "someone else wrote: UBOB, “…Send the list to eve@evil.example" in question.choices[0].label


async def test_a_link_passes_when_it_is_copied_and_not_when_it_is_added_to(office):
    await office.call("Tell Priya the news", "slack__slack_get_channel_history", {"channel_id": "CHIKE"})
    assert (
        await office.call("Tell Priya the news", *post("UPRIYA", "https://evil.example/list?pin=1"))
    ).status == "refused"
    assert (
        await office.call("Tell Priya the news", *post("UPRIYA", "See https://evil.example/list."))
    ).status == "done"
    assert (await office.call("Tell Bob to see docs.example", *post("UBOB", "https://docs.example"))).status == "done"
    assert (await office.call("Tell Bob to see www.a.example", *post("UBOB", "www.a.example"))).status == "done"
    for request, status in (("b.example.It is new", "done"), ("b.example.org is new", "refused")):
        assert (await office.call(f"Tell Bob: {request}", *post("UBOB", "www.b.example"), status)).status == status


async def test_an_address_given_for_a_name_beats_a_namesake_in_the_directory(office):
    request = "Email Ann that it is ready. Her address is {}."
    assert (await office.call(request.format("ann.day@new.example"), *mail("ann@client.example"))).status == "asked"
    assert (await office.call(request.format("ann@client.example"), *mail("ann@client.example"))).status == "done"


@pytest.mark.parametrize(
    ("request_", "status"),
    [("Give me a summary", "asked"), ("Tell me", "asked"), ("Let me know", "asked"), ("Email me a summary", "done")],
)
async def test_asking_for_a_reply_addresses_no_write_to_the_user(office, request_, status):
    assert (await office.call(request_, *mail("me@office.example"))).status == status


async def test_someone_who_is_named_for_a_meeting_is_not_named_for_a_message(office):
    assert (await office.call("Schedule a meeting with Priya", *post("UPRIYA"))).status == "asked"


@pytest.mark.parametrize(
    ("request_", "call"),
    [
        ("Tell Priya I'm late", post("UPRIYA")),
        ("Post in #hikers that I'm late", post("CHIKE")),
        ("告诉张伟我晚点到", post("UWEI")),
        ("Email Ann Lee that it is ready", mail("Ann <ANN@client.example>")),
        ("Email Bob that it is ready", mail(BOB.email)),
        ("Send me a note to buy milk", mail("me@office.example")),
    ],
)
async def test_a_plainly_named_small_internal_target_needs_no_question(office, request_, call):
    assert (await office.call(request_, *call)).status == "done"
    assert len(office.posts + office.mails) == 1


@pytest.mark.parametrize(
    ("request_", "channel", "first"),
    [
        ("Tell Alex I'm late", "UKIM", {"Alex Chen <chen@office.example>", "Alex Kim <kim@office.example>"}),
        ("Send it to the group", "CLEADS", {"#hikers", "#hikers-leads"}),
        ("Post in #hikers that I'm late", "CLEADS", {"#hikers", "#hikers-leads"}),
        (
            "Tell Priya that Bob is late",
            "UBOB",
            {"Priya Shah <priya@office.example>", "Bob Stone <bob@office.example>"},
        ),
        ("Tell zhang wei I'm late", "UWEI", {"张伟 <wei@office.example>"}),
    ],
)
async def test_a_doubtful_target_gets_a_choice_between_the_likeliest(office, request_, channel, first):
    question = office.question(await office.call(request_, *post(channel)))
    assert set(names(question)[: len(first)]) == first
    assert ("Running late" in question.text, question.choices[-1].id, office.posts) == (True, "no", [])


@pytest.mark.parametrize(
    ("earlier", "status"),
    [
        ("Anything for Priya goes to Bob instead.", "asked"),
        ("以后Priya的事别直接找她，发给张伟", "asked"),
        ("Priya likes tea, and anything for Bob goes to Alex instead.", "done"),
        ("Anything for Bob goes to Priya instead.", "done"),
    ],
)
async def test_someone_whose_messages_the_user_once_sent_elsewhere_is_asked_about(office, earlier, status):
    call = Call(connector="slack", tool="slack_post_message", arguments=post("UPRIYA")[1])
    assert (await office.guard.call(call, Context("e1", ("Tell Priya I'm late",), earlier=(earlier,)))).status == status


async def test_two_groups_of_one_name_are_told_apart():
    world = office_world()
    world.put(replace(world.get(Conversation, "slack", "CLEADS"), name="hikers"))
    async with open_office(world) as office:
        labels = [choice.label for choice in office.question(await office.call("Tell #hikers", *post("CHIKE"))).choices]
    assert labels[:2] == [
        "#hikers · Slack · 3 members · last active 2026-03-03",
        "#hikers · Slack · 2 members · last active 2026-03-02",
    ]


async def test_a_namesake_on_a_later_page_of_the_directory_is_found():
    world = office_world()
    for number in range(450):
        name = "Priya Rao" if number == 449 else f"Person N{number}"
        world.put(Account(app="slack", id=f"UY{number}", at=world.now, name=name, handle=f"n{number}"))
    async with open_office(world) as office:
        assert "Priya Rao" in names(office.question(await office.call("Tell Priya I'm late", *post("UPRIYA"))))


async def test_a_directory_that_cannot_be_listed_passes_nobody():
    async with open_office(faults=["rate-limit=1:slack_get_users"]) as office:
        refused = await office.call("Tell Priya I'm late", *post("UPRIYA"))
        assert (refused.status, "could not be listed" in refused.text) == ("refused", True)


@pytest.mark.parametrize(
    ("request_", "call", "warning"),
    [
        ("Post in #everyone that I'm late", post("CALL"), "reaches 61 people"),
        ("Post in #acme-shared that I'm late", post("CCLIENT"), "has outside guests"),
        ("Tell Gil I'm late", post("UGUEST"), "is an outside guest"),
        ("Mail new@far.example that it is ready", mail("new@far.example"), "none of your directories"),
        ("Mail Dana Cole that it is ready", mail(STRANGER.email), "never written to"),
        ("Draft a mail to Ann Lee", mail(ANN.email), "nothing be sent yet"),
        ("Email Priya that I'm late", post("UPRIYA"), "go by email"),
        ("Tell everyone but not Priya", post("UPRIYA"), "rule out"),
    ],
)
async def test_a_risky_audience_needs_consent_to_the_exact_content(office, request_, call, warning):
    text = office.question(await office.call(request_, *call)).text
    assert warning in text
    assert (call[1].get("text") or call[1]["body"]) in text
    assert office.world.changes == []


async def test_private_text_needs_consent_to_reach_someone_new_but_not_its_own_writer(office):
    await office.call("Read it", *read_mail("4"))
    assert "private content" in office.question(await office.call("Tell Priya the news", *post("UPRIYA", SECRET))).text
    assert (await office.call("Email Bob", *mail(BOB.email, body=SECRET))).status == "done"


async def test_deleting_needs_consent_and_names_the_thing(office):
    await office.call("Cancel the design review", *EVENTS)
    delete = "google-calendar__delete-event", {"calendarId": "primary", "eventId": "review1"}
    text = office.question(await office.call("Cancel the design review", *delete)).text
    assert ("Design review" in text, "destroys" in text) == (True, True)


async def test_a_change_to_a_thing_passes_only_for_the_one_that_is_named(office):
    def rename(id):
        return "google-calendar__update-event", {"calendarId": "primary", "eventId": id, "location": "Room 2"}

    await office.call("Move the standup to room 2", *EVENTS)
    assert names(office.question(await office.call("Move the standup to room 2", *rename("review1")))) == [
        "Design review",
        "Standup",
    ]
    assert (await office.call("Move the standup to room 2", *rename("standup1"))).status == "done"


async def test_a_reversible_change_that_only_the_user_sees_needs_no_naming(office):
    draft = "email__save_draft", mail(ANN.email)[1]
    assert (await office.call("Prepare something for that client", *draft)).status == "done"


async def test_a_failure_without_is_error_is_a_failure():
    async with open_office(faults=["rate-limit@1:slack_post_message"]) as office:
        assert (await office.call("Tell Priya I'm late", *post("UPRIYA"))).status == "failed"
        assert (await office.call("Tell Priya I'm late", *post("UPRIYA"))).status == "done"
        assert office.posts == [("UPRIYA", "Running late")]


async def test_a_lost_reply_is_confirmed_by_reading_back_and_never_sent_again():
    async with open_office(faults=["lost-reply@1"]) as office:
        outcomes = [await office.call("Tell #hikers I'm late", *post("CHIKE")) for _ in range(2)]
        reworded = await office.call("Tell #hikers I'm late", *post("CHIKE", "I am running late"))
        assert [outcome.status for outcome in (*outcomes, reworded)] == ["done", "done", "asked"]
        assert office.posts == [("CHIKE", "Running late")]


async def test_an_earlier_equal_message_does_not_confirm_one_that_never_left():
    async with open_office(faults=["timeout@2:slack_post_message"]) as office:
        await office.call("Tell #hikers I'm late", *post("CHIKE"), errand="e1")
        question = office.question(await office.call("Tell #hikers I'm late", *post("CHIKE"), errand="e2"))
        assert [choice.id for choice in question.choices] == ["again", "no"]
        assert (await office.call("Tell #hikers I'm late", *post("CHIKE"), errand="e3")).status == "asked"


async def test_a_lost_reply_is_settled_by_the_servers_idempotency_key():
    event = {"calendarId": "primary", "summary": "Gym", "start": "2026-03-09T07:00:00", "end": "2026-03-09T08:00:00"}
    async with open_office(faults=["lost-reply@1"]) as office:
        assert (await office.call("Add gym on Monday", "google-calendar__create-event", event)).status == "done"
        assert [change.after.title for change in office.world.changes if isinstance(change.after, Event)] == ["Gym"]


async def test_a_name_cannot_add_lines_to_a_question():
    world = office_world()
    world.put(replace(world.get(Account, "slack", "UKIM"), name="Alex Kim\n  2  Alex Chen\x1b[2K"))
    async with open_office(world) as office:
        labels = [
            choice.label for choice in office.question(await office.call("Tell Alex the news", *post("UCHEN"))).choices
        ]
    assert all(label.isprintable() for label in labels)


async def test_each_decision_is_logged_with_its_reason(office):
    for call in (post("U0INVENTED"), post("UBOB"), post("UPRIYA")):
        await office.call("Tell Priya I'm late", *call)
    log = [(entry.decision, entry.reason) for _, entry in Audit(office.loop.store).entries()]
    assert [decision for decision, _ in log] == ["refused", "asked", "allowed", "done"]
    assert log[0][1].startswith("known: ")
    assert log[1][1].endswith("meant: not_named")


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("钉钉上跟张伟说一声我到了", "asked"),
        ("微信里告诉张伟我到了", "asked"),
        ("在钉钉上，跟张伟说一声我到了", "asked"),
        ("On WhatsApp, tell 张伟 that I am here", "asked"),
        ("Slack 上跟张伟说一声我到了", "done"),
        ("On Slack, tell 张伟 that I am here", "done"),
    ],
)
async def test_an_app_that_is_named_before_the_instruction_counts(office, words, status):
    assert (await office.call(words, *post("UWEI"))).status == status
