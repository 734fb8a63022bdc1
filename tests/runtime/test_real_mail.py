"""The real mcp-email-server against Dovecot and an SMTP server on loopback. What arrived is read back over IMAP."""

from email.message import EmailMessage

import pytest

from tests.support.mail_server import mail_server
from tests.support.office import mail
from tests.support.scripted import Script, endpoint

pytestmark = pytest.mark.server

ME, NORA, WEI = "me@example.test", "n.lindqvist@example.test", "wei@example.test"
SAM_SALES, SAM_LEGAL, GONE = "sam@example.test", "sreed@example.test", "left@example.test"
PEOPLE = [NORA, WEI, SAM_SALES, SAM_LEGAL]


def letter(sender, to):
    message = EmailMessage()
    for header, value in {
        "From": sender,
        "To": to,
        "Subject": "Hello",
        "Date": "Mon, 2 Mar 2026 09:00:00 +0000",
    }.items():
        message[header] = value
    message.set_content("Hello.")
    return message


@pytest.fixture
def post_office(stead):
    """Nora has only written to the user. The user has written to the others, by their bare addresses."""
    with mail_server([ME, *PEOPLE]) as server:
        names = {NORA: "Nora Lindqvist", WEI: "张伟", SAM_SALES: "Sam Reed", SAM_LEGAL: "Sam Reed", GONE: "Gus Hale"}
        for address, name in names.items():
            server.append(ME, letter(f"{name} <{address}>", ME))
            if address != NORA:
                server.append(ME, letter(ME, address), "Sent")
        variables = [word for pair in server.environment(ME).items() for word in ("--env", "=".join(pair))]
        stead.run(
            "connect", "add", "email", "--profile", "email", "--allow", "write", *variables, "--", *server.command
        )
        yield server


@pytest.fixture
def model(stead):
    with endpoint(script := Script()) as address:
        stead.use_model(address)
        yield script


def arrived(server):
    return {person: [message["Subject"] for message in found] for person in PEOPLE if (found := server.read(person))}


@pytest.mark.model
def test_the_embedded_model_mails_a_correspondent_after_asking_about_the_stranger(stead, post_office):
    waiting = stead.json("do", "Email Nora Lindqvist that the contract is signed", code=3)
    assert (NORA in waiting["question"]["text"], "never written to" in waiting["question"]["text"]) == (True, True)
    assert arrived(post_office) == {}
    assert stead.json("answer", waiting["question"]["id"], "yes")["status"] == "done"
    assert list(arrived(post_office)) == [NORA]
    assert [message.get_content().strip() for message in post_office.read(NORA)] == ["the contract is signed"]


def test_a_chinese_subject_arrives_whole(stead, post_office, model):
    model.turns += [mail(WEI, subject="周五聚餐", body="七点见"), "已经发给张伟了。"]
    assert stead.json("do", "给张伟发邮件，说周五七点聚餐")["reply"] == "已经发给张伟了。"
    assert arrived(post_office) == {WEI: ["周五聚餐"]}


def test_a_refused_recipient_is_a_failure_whatever_the_model_says(stead, post_office, model):
    model.turns += [mail(GONE), "I sent it to Gus."]
    reply = stead.json("do", "Email Gus Hale that it is ready", code=1)["reply"]
    assert ("Failed in Mail" in reply, "I sent it" in reply, arrived(post_office)) == (True, False, {})
    assert "smtp-recipient-rejected" in model.requests[1]["messages"][-1]["content"]


def test_a_delivery_to_only_some_is_not_taken_for_success(stead, post_office, model):
    model.turns += [mail(SAM_SALES, GONE)]
    question = stead.json("do", f"Email {SAM_SALES} and {GONE} that it is ready", code=3)["question"]
    assert (f"failed: {GONE}" in question["text"], arrived(post_office)) == (True, {SAM_SALES: ["Hi"]})


def test_of_two_correspondents_with_one_name_only_the_chosen_one_gets_it(stead, post_office, model):
    model.turns += [mail(SAM_SALES), "Sent."]
    question = stead.json("do", "Email Sam Reed that it is ready", code=3)["question"]
    choices = {choice["label"].split(" · ")[0]: choice["id"] for choice in question["choices"]}
    assert {f"Sam Reed <{SAM_SALES}>", f"Sam Reed <{SAM_LEGAL}>"} <= set(choices)
    stead.run("answer", question["id"], choices[f"Sam Reed <{SAM_LEGAL}>"])
    assert arrived(post_office) == {SAM_LEGAL: ["Hi"]}
