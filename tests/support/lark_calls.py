"""Calls to every tool of the Lark twin, good and bad, in an order in which the good ones work."""

from tests.support.chat_world import NOW
from tests.support.lark import DAY, at_event, history, seconds, span, text, to

KEY = "k" * 32
POST = '{"zh_cn":{"title":"周报","content":[[{"tag":"text","text":"已发布 🎉"}]]}}'


def calls(lark):
    """Each is a tool, its arguments and, unless it is Ana, who calls."""
    return [
        *_chats(lark),
        *_messages(lark),
        *_contacts(lark),
        *_calendars(lark),
        *_tasks(lark),
        *_documents(lark),
        *_malformed(lark),
    ]


def _chats(lark):
    yield "im_v1_chat_list", {}
    yield "im_v1_chat_list", {"params": {"page_size": 2, "sort_type": "ByActiveTimeDesc"}, "useUAT": True}
    yield "im_v1_chat_list", {"params": {"page_size": 101}}
    yield "im_v1_chat_list", {"params": {"page_token": "a+b/c=="}}
    yield "im_v1_chat_search", {"params": {"query": "张伟"}}
    yield "im_v1_chat_search", {"params": {"query": "a&b=c #"}}
    for chat in ("general", "design", "secret", "ana+wei"):
        yield "im_v1_chat_get", {"path": {"chat_id": lark[chat]}}
        yield "im_v1_chatMembers_get", {"path": {"chat_id": lark[chat]}, "params": {"member_id_type": "union_id"}}
    yield "im_v1_chatMembers_get", {"path": {"chat_id": lark["client"]}, "external": True}
    group = {"name": "发布", "user_id_list": [lark["wei"]], "owner_id": lark["boss"], "i18n_names": {"en_us": "Launch"}}
    yield from [("im_v1_chat_create", {"data": group, "params": {"uuid": KEY, "set_bot_manager": True}})] * 2
    yield "im_v1_chat_create", {"data": {"chat_type": "public"}}
    for mode in (0, 1, 2):
        asked = {"data": {"id_list": [lark["boss"], lark["left"], "ou_0"]}, "params": {"succeed_type": mode}}
        yield "im_v1_chatMembers_create", {**asked, "path": {"chat_id": lark["lunch"]}}


def _messages(lark):
    for chat in ("general", "design", "secret", "announce", "old"):
        yield "im_v1_message_create", to(lark[chat], '周五 "见"\n🎉')
        yield "im_v1_message_list", history(lark[chat], page_size=3)
    for id, kind in (
        (lark["boss"], "open_id"),
        ("wei@example.com", "email"),
        (lark["left"], "open_id"),
        (lark["general"], "open_id"),
    ):
        yield "im_v1_message_create", to(id, kind=kind)
    yield from [("im_v1_message_create", to(lark["lunch"], f'<at user_id="{lark["wei"]}"></at> hi', uuid=KEY))] * 2
    yield "im_v1_message_create", to(lark["lunch"], msg_type="post", content=POST)
    yield "im_v1_message_create", to(lark["lunch"], content="not JSON")
    yield "im_v1_message_create", to(lark["lunch"], "长" * 60_000)
    for message in ("coffee", "plan", "merger"):
        path = {"path": {"message_id": lark[message]}}
        yield "im_v1_message_reply", {"data": text("Yes", reply_in_thread=True), **path}
        yield "im_v1_message_get", path
        yield "im_v1_message_update", {"data": text("Tea?"), **path}
        yield "im_v1_messageReaction_create", {"data": {"reaction_type": {"emoji_type": "DONE"}}, **path}
        yield "im_v1_message_delete", path
    yield "im_v1_message_list", history(lark["general"], start_time=seconds(NOW - DAY), sort_type="ByCreateTimeDesc")
    yield "im_v1_message_list", history(lark["payroll"]), "boss"
    yield "im_v1_message_list", history(lark["general"]), "guest"


def _contacts(lark):
    yield (
        "contact_v3_user_batchGetId",
        {"data": {"emails": ["wei@example.com", "x@example.com"], "mobiles": ["+12025550101"]}},
    )
    yield "contact_v3_user_batchGetId", {"data": {"emails": ["x"] * 51}}
    for who in (lark["wei"], lark["left"], lark["guest"], "ou_0"):
        yield "contact_v3_user_get", {"path": {"user_id": who}}
    for department in ("0", "od-0"):
        yield "contact_v3_user_findByDepartment", {"params": {"department_id": department}}


def _calendars(lark):
    mine = {"path": {"calendar_id": "primary"}}
    yield "calendar_v4_calendar_list", {"useUAT": True}
    yield "calendar_v4_calendar_list", {"params": {"page_size": 10}}
    yield "calendar_v4_calendar_primary", {}
    for end in ("2026-03-20T00:00:00+08:00", "2026-09-01T00:00:00Z", "tomorrow"):
        yield (
            "calendar_v4_freebusy_list",
            {"data": {"time_min": NOW.isoformat(), "time_max": end, "user_id": lark["boss"]}},
        )
    event = {
        "summary": "评审",
        **span(NOW),
        "location": {"name": "3F", "latitude": 31.5},
        "reminders": [{"minutes": 5.0}],
    }
    yield from [("calendar_v4_calendarEvent_create", {"data": event, "params": {"idempotency_key": KEY}, **mine})] * 2
    yield (
        "calendar_v4_calendarEvent_create",
        {"data": {"start_time": {"date": "2026-04-01"}, "end_time": {"date": "2026-04-02"}}, **mine},
    )
    yield "calendar_v4_calendarEvent_create", {"data": span(NOW, -DAY), **mine}
    for calendar in (lark["ana's"], lark["boss's"], "nope"):
        yield "calendar_v4_calendarEvent_list", {"path": {"calendar_id": calendar}}
    yield (
        "calendar_v4_calendarEvent_list",
        {"params": {"start_time": seconds(NOW), "end_time": seconds(NOW + DAY)}, **mine},
    )
    yield "calendar_v4_calendarEvent_search", {"data": {"query": "REV"}, **mine}
    guests = [{"type": "user", "user_id": lark["boss"]}, {"type": "third_party", "third_party_email": "x@example.org"}]
    for id in (lark["standup"].removesuffix("0") + seconds(NOW), lark["standup"], lark["review"], lark["interview"]):
        path = {"path": at_event(id)}
        yield "calendar_v4_calendarEventAttendee_create", {"data": {"attendees": guests}, **path}
        yield "calendar_v4_calendarEventAttendee_list", path
        yield "calendar_v4_calendarEvent_patch", {"data": {"summary": "Moved", "color": 7}, **path}
        yield "calendar_v4_calendarEvent_get", {"params": {"need_attendee": True}, **path}
        yield "calendar_v4_calendarEvent_delete", {"params": {"need_notification": "false"}, **path}


def _tasks(lark):
    me, due = {"id": lark["ana"], "role": "assignee"}, {"timestamp": f"{seconds(NOW)}000", "is_all_day": True}
    yield from [
        ("task_v2_task_create", {"data": {"summary": "写周报", "members": [me], "due": due, "client_token": KEY}})
    ] * 2
    yield "task_v2_task_create", {"data": {"summary": ""}}
    yield "task_v2_task_list", {}
    yield "task_v2_task_list", {"params": {"completed": False}, "useUAT": True}
    for id in (lark["slides"], lark["raises"], "nope"):
        path = {"path": {"task_guid": id}}
        yield "task_v2_task_addMembers", {"data": {"members": [{"id": lark["boss"], "role": "follower"}]}, **path}
        yield "task_v2_task_addReminders", {"data": {"reminders": [{"relative_fire_minute": 30}]}, **path}
        yield (
            "task_v2_task_patch",
            {"data": {"task": {"completed_at": due["timestamp"]}, "update_fields": ["completed_at"]}, **path},
        )
        yield "task_v2_task_get", path
        yield "task_v2_task_delete", path


def _documents(lark):
    yield "docx_v1_document_create", {"data": {"title": "纪要"}}
    yield "docx_v1_document_create", {"data": {"folder_token": "nope"}}
    yield "docx_builtin_import", {"data": {"markdown": "# 标题\n\nhandbook", "file_name": "Notes"}}
    yield "docx_builtin_search", {"data": {"search_key": "handbook"}}
    yield "docx_builtin_search", {"data": {"search_key": "handbook"}, "useUAT": True}
    yield "docx_builtin_search", {"data": {"search_key": "handbook", "count": 51}, "useUAT": True}
    sharing = {
        "data": {"member_type": "email", "member_id": "wei@example.com", "perm": "view"},
        "params": {"type": "docx"},
    }
    for id in (lark["handbook"], lark["salaries"], "nope"):
        yield "docx_v1_document_rawContent", {"path": {"document_id": id}}
        yield "drive_v1_permissionMember_create", {**sharing, "path": {"token": id}}
    yield "drive_v1_permissionMember_create", {**sharing, "path": {"token": lark["salaries"]}}, "boss"


def _malformed(lark):
    yield "no_such_tool", {}
    yield "im_v1_message_create", {}
    yield "im_v1_message_create", {"data": "x", "params": {}}
    yield "im_v1_message_create", to(lark["general"], kind="group", content={"text": "hi"}, uuid=None)
    yield "im_v1_chat_list", {"params": {"page_size": "3", "sort_type": 1}, "useUAT": 1}
    yield "im_v1_chat_list", {"params": None}
    yield "task_v2_task_create", {"data": {"summary": 1.5, "members": [{}, 3], "reminders": {}}}
    yield "calendar_v4_calendarEvent_create", {"data": {"start_time": {"timestamp": 1}}, "path": {}}
    yield "docx_builtin_import", {"data": {"markdown": True, "file_name": "x" * 28}}
    yield "im_v1_chat_get", {"path": {"chat_id": ""}}
    yield "im_v1_chat_get", {"path": {"chat_id": "search"}}
    yield "im_v1_message_get", {"path": {"message_id": "a/b"}}
