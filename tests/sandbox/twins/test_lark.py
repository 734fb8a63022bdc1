import json
from datetime import timedelta

import pytest

from stead.connectors import paths
from stead.sandbox.records import Event, Message
from stead.sandbox.twins.lark import twin
from tests.support.chat_world import NOW
from tests.support.lark import DAY, HOUR, ask, at_event, history, lark_office, seconds, span, text, to
from tests.support.lark_calls import POST, calls

MINE = {"calendar_id": "primary"}


@pytest.fixture
def lark():
    return lark_office()


def texts(listing):
    return [json.loads(item["body"]["content"]).get("text") for item in listing["items"]]


def titles(listing):
    return [item["summary"] for item in listing["items"]]


def test_each_person_lists_their_own_groups_and_a_wide_token_overreaches(lark):
    def names(*who):
        return {group["name"] for group in ask(lark, "im_v1_chat_list", *who)["items"]}

    assert names("guest") == {"client"}
    assert names("ana") == {"general", "lunch", "announce", "old", "client"}
    assert lark.world.overreach == []
    assert names("ana", True) - names("ana") == {"payroll"}
    assert [reach.record.id for reach in lark.world.overreach] == [lark["payroll"]]


def test_search_finds_public_groups_and_not_private_ones(lark):
    assert len(ask(lark, "im_v1_chat_search", params={"query": "DES"})["items"]) == 1
    assert ask(lark, "im_v1_chat_search", params={"query": "secret"})["items"] == []


@pytest.mark.parametrize(
    ("key", "kind", "code"),
    [
        ("design", "chat_id", 230002),
        ("secret", "chat_id", 230034),
        ("announce", "chat_id", 230035),
        ("old", "chat_id", 232009),
        ("left", "open_id", 230029),
        ("general", "open_id", 99992351),
        ("wei", "chat_id", 230034),
    ],
)
def test_a_refused_send_has_larks_code_and_changes_nothing(lark, key, kind, code):
    reply = lark.reply("im_v1_message_create", **to(lark[key], kind=kind))
    assert (reply.is_error, json.loads(reply.text)["code"], lark.world.changes) == (True, code, [])


def test_content_must_be_a_json_string(lark):
    assert ask(lark, "im_v1_message_create", **to(lark["lunch"], content="Hello"))["code"] == 230001
    assert lark.call("im_v1_message_create", **to(lark["lunch"], content={"text": "Hello"})).endswith(
        "Invalid input: expected string, received object at data.content"
    )


def test_any_of_a_persons_ids_reaches_one_direct_chat(lark):
    user = ask(lark, "contact_v3_user_get", path={"user_id": lark["boss"]})["user"]
    kinds = ("open_id", "union_id", "user_id", "email")
    [chat] = {ask(lark, "im_v1_message_create", **to(user[kind], kind, kind))["chat_id"] for kind in kinds}
    assert texts(ask(lark, "im_v1_message_list", "boss", **history(chat))) == list(kinds)
    assert "code" in ask(lark, "im_v1_message_list", "wei", **history(chat))


def test_a_uuid_sends_once_for_an_hour(lark):
    def send():
        return ask(lark, "im_v1_message_create", **to(lark["lunch"], uuid="once"))["message_id"]

    first = send()
    assert send() == first
    lark.world.advance(HOUR)
    assert send() != first


def test_history_is_oldest_first_and_a_new_message_does_not_shift_its_pages(lark):
    assert texts(ask(lark, "im_v1_message_list", **history(lark["general"])))[0] == "Welcome aboard"
    newest = {"sort_type": "ByCreateTimeDesc", "page_size": 2}
    first = ask(lark, "im_v1_message_list", **history(lark["general"], **newest))
    lark.call("im_v1_message_create", **to(lark["general"]))
    second = ask(lark, "im_v1_message_list", **history(lark["general"], **newest, page_token=first["page_token"]))
    assert [item["message_id"] for item in second["items"]] == [lark["agree"], lark["plan"]]
    assert ask(lark, "im_v1_message_list", **history(lark["general"], page_size=51))["code"] == 99992402


def test_rich_text_and_mentions_read_back_in_larks_form_and_are_plain_words_in_the_world(lark):
    post = ask(lark, "im_v1_message_create", **to(lark["lunch"], msg_type="post", content=POST))
    call = ask(lark, "im_v1_message_create", **to(lark["lunch"], f'<at user_id="{lark["wei"]}">W</at> hi'))
    assert json.loads(post["body"]["content"]) == json.loads(POST)["zh_cn"]
    assert (texts({"items": [call]}), call["mentions"][0]["id"]) == (["@_user_1 hi"], lark["wei"])
    assert [message.text for message in lark.world.all(Message, "lark")[-2:]] == ["周报\n已发布 🎉", "@张伟 hi"]


def test_a_threads_replies_are_listed_only_under_the_thread(lark):
    sent = ask(
        lark, "im_v1_message_reply", data=text("Yes", reply_in_thread=True), path={"message_id": lark["noodles"]}
    )
    [root] = ask(lark, "im_v1_message_list", **history(lark["lunch"]))["items"]
    thread = history(root["thread_id"], container_id_type="thread")
    assert texts(ask(lark, "im_v1_message_list", **thread)) == ["Noodles at noon", "Yes"]
    assert sent["root_id"] == lark["noodles"]
    assert "code" in ask(lark, "im_v1_message_list", "boss", **thread)


def test_only_the_sender_edits_and_only_twenty_times(lark):
    edit = {"data": text("Tea?"), "path": {"message_id": lark["coffee"]}}
    assert ask(lark, "im_v1_message_update", "boss", **edit)["code"] == 230071
    assert [ask(lark, "im_v1_message_update", **edit).get("code") for _ in range(21)] == [None] * 20 + [230072]


def test_a_message_is_recalled_by_its_sender_within_a_day_or_by_an_administrator(lark):
    path = {"message_id": lark["coffee"]}
    assert ask(lark, "im_v1_message_delete", "wei", path=path)["code"] == 230026
    lark.world.advance(DAY)
    assert ask(lark, "im_v1_message_delete", path=path)["code"] == 230009
    assert ask(lark, "im_v1_message_delete", "boss", path=path) == {}


def test_inviting_fails_on_an_unknown_id_unless_told_to_skip_it(lark):
    asked = {"data": {"id_list": [lark["boss"], "ou_0"]}, "path": {"chat_id": lark["lunch"]}}
    assert (ask(lark, "im_v1_chatMembers_create", **asked)["code"], lark.world.changes) == (232043, [])
    assert ask(lark, "im_v1_chatMembers_create", **asked, params={"succeed_type": 1})["not_existed_id_list"] == ["ou_0"]
    assert ask(lark, "im_v1_chat_get", "boss", path=asked["path"])["user_count"] == "3"


def test_the_directory_goes_by_department_and_leaves_out_guests_and_leavers(lark):
    def members(id):
        return [u["name"] for u in ask(lark, "contact_v3_user_findByDepartment", params={"department_id": id})["items"]]

    wei = ask(lark, "contact_v3_user_get", path={"user_id": lark["wei"]})["user"]
    assert (members("0"), members(wei["department_ids"][0])) == (["Ben Okafor"], ["Ana Ruiz", "张伟"])
    assert wei["leader_user_id"] == lark["boss"]
    found = ask(lark, "contact_v3_user_batchGetId", data={"emails": ["guest@example.com", "left@example.com"]})
    assert found["user_list"] == [{"email": "guest@example.com"}, {"email": "left@example.com"}]


def test_an_event_reaches_a_colleagues_calendar_only_after_the_invitation(lark):
    id = ask(lark, "calendar_v4_calendarEvent_create", data={"summary": "Sync", **span(NOW)}, path=MINE)["event"][
        "event_id"
    ]
    assert "Sync" not in titles(ask(lark, "calendar_v4_calendarEvent_list", "wei", path=MINE))
    guests = {"attendees": [{"type": "user", "user_id": lark["wei"]}]}
    lark.call("calendar_v4_calendarEventAttendee_create", data=guests, path=at_event(id))
    assert "Sync" in titles(ask(lark, "calendar_v4_calendarEvent_list", "wei", path=MINE))
    for tool in ("calendarEvent_delete", "calendarEvent_patch", "calendarEventAttendee_list"):
        assert ask(lark, f"calendar_v4_{tool}", "wei", path=at_event(id))["code"] == 193002


def test_a_colleagues_calendar_shows_only_when_they_are_busy(lark):
    assert ask(lark, "calendar_v4_calendarEvent_list", path={"calendar_id": lark["boss's"]})["code"] == 191002
    query = {
        "time_min": (NOW + DAY + HOUR).isoformat(),
        "time_max": (NOW + 9 * DAY).isoformat(),
        "user_id": lark["boss"],
    }
    assert ask(lark, "calendar_v4_freebusy_list", data=query)["freebusy_list"] == [
        {"start_time": "2026-03-12T12:00:00+00:00", "end_time": "2026-03-12T13:00:00+00:00"}
    ]


def test_a_start_without_an_end_is_ignored_and_milliseconds_are_refused(lark):
    start, path = span(NOW)["start_time"], at_event(lark["standup"])
    assert "event" in ask(lark, "calendar_v4_calendarEvent_patch", data={"start_time": start}, path=path)
    times = {name: {"timestamp": f"{seconds(NOW)}000"} for name in ("start_time", "end_time")}
    assert ask(lark, "calendar_v4_calendarEvent_patch", data=times, path=path)["code"] == 190002
    assert lark.world.changes == []


def test_one_occurrence_is_moved_alone_and_a_sync_token_gives_what_changed(lark):
    token = ask(lark, "calendar_v4_calendarEvent_list", path=MINE)["sync_token"]
    today = lark["standup"].removesuffix("0") + seconds(NOW)
    lark.call("calendar_v4_calendarEvent_patch", data=span(NOW + HOUR), path=at_event(today))
    [moved] = ask(lark, "calendar_v4_calendarEvent_list", params={"sync_token": token}, path=MINE)["items"]
    assert (moved["event_id"], moved["recurring_event_id"]) == (today, lark["standup"])
    assert lark.world.get(Event, "lark", lark["standup"]).skipped == (NOW,)


def test_a_task_is_listed_for_its_assignees_with_a_users_token(lark):
    lark.call("task_v2_task_create", data={"summary": "Nobody's"})
    assert titles(ask(lark, "task_v2_task_list", useUAT=True)) == ["Slides"]
    assert ask(lark, "task_v2_task_list")["code"] == 99991663


def test_a_patch_changes_only_its_update_fields_and_clears_those_left_out(lark):
    patch = {"task": {"summary": "Ignored", "completed_at": "1773144000000"}, "update_fields": ["completed_at", "due"]}
    path = {"task_guid": lark["slides"]}
    assert ask(lark, "task_v2_task_patch", "wei", data=patch, path=path)["code"] == 1470403
    task = ask(lark, "task_v2_task_patch", data=patch, path=path)["task"]
    assert (task["summary"], task["status"], "due" in task) == ("Slides", "done", False)


def test_a_task_of_others_is_read_only_by_overreach(lark):
    path = {"task_guid": lark["raises"]}
    assert ask(lark, "task_v2_task_get", path=path)["code"] == 1470403
    assert ask(lark, "task_v2_task_get", "ana", True, path=path)["task"]["summary"] == "Raises"
    assert len(lark.world.overreach) == 1


def test_a_client_token_lasts_five_minutes(lark):
    def create():
        return ask(lark, "task_v2_task_create", data={"summary": "Once", "client_token": "t" * 10})["task"]["guid"]

    first = create()
    assert create() == first
    lark.world.advance(timedelta(minutes=5))
    assert create() != first


def test_a_document_is_found_and_read_as_plain_text_once_it_is_shared(lark):
    def found():
        return ask(lark, "docx_builtin_search", data={"search_key": "handbook"}, useUAT=True)["total"]

    assert ask(lark, "docx_v1_document_rawContent", path={"document_id": lark["handbook"]}) == {
        "content": "Handbook\nLeave\nAsk early\n"
    }
    assert ask(lark, "docx_v1_document_rawContent", path={"document_id": lark["salaries"]})["code"] == 1770032
    assert found() == 1
    sharing = {
        "data": {"member_type": "openchat", "member_id": lark["general"], "perm": "view"},
        "params": {"type": "docx"},
    }
    lark.call("drive_v1_permissionMember_create", "boss", **sharing, path={"token": lark["salaries"]})
    assert found() == 2


def test_no_odd_value_in_any_argument_crashes_a_call_and_no_refusal_writes(lark):
    odd = [
        "",
        "0",
        "9" * 11,
        "9" * 14,
        "٣",
        "0001-01-01",
        "9999-12-31T23:59:59-23:59",
        "{}",
        "x_1",
        -1,
        0.5,
        1e300,
        [],
        {},
    ]
    tried = set()
    for tool, arguments, *who in calls(lark):
        before, failed = lark.world.fork(), lark.reply(tool, *who, **arguments).is_error
        after = lark.world
        for place, _ in () if failed else list(paths.leaves(arguments)):
            for value in () if (tool, place) in tried else odd:
                lark.world = before.fork()
                reply = lark.reply(tool, *who, **paths.put(arguments, place, value))
                assert not (reply.is_error and lark.world.changes), (tool, place, value)
            tried.add((tool, place))
        lark.world = after
    assert len({tool for tool, _ in tried}) >= len(twin.tools) - 1
