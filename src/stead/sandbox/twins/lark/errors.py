"""Lark's code and message for each refusal. One cause has a different code in each family of calls."""

from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.twin import Reply, as_json

Codes = dict[str, tuple[int, str]]
"""By `cause what`, then by `cause`, then `*`."""

_NO_SUCH = "The request you send is not a valid {KIND} or not exists. Invalid ids: [VALUE] ."

_EVERYWHERE: Codes = {
    "rate_limited": (99991400, "request trigger frequency limit"),
    "forbidden token": (99991663, "Invalid access token for authorization. Please make a request with token attached."),
    "invalid field": (99992402, "field validation failed"),
    "not_found open_id": (99992351, _NO_SUCH.replace("KIND", "open_id")),
    "not_found union_id": (99992364, _NO_SUCH.replace("KIND", "union_id")),
    "not_found user_id": (99992360, _NO_SUCH.replace("KIND", "user_id")),
    "not_found message": (99992354, _NO_SUCH.replace("KIND", "open_message_id")),
    "not_found conversation": (99992356, _NO_SUCH.replace("KIND", "open_chat_id")),
}
_MESSAGES: Codes = {
    "rate_limited": (230020, "This operation triggers the frequency limit."),
    "not_found receiver": (230034, "The receive_id is invalid."),
    "not_member": (230002, "Bot/User can NOT be out of the chat."),
    "gone account": (230029, "User has resigned."),
    "archived": (232009, "Your request specifies a chat which has already been dissolved."),
    "forbidden conversation": (230035, "Send Message Permission deny."),
    "forbidden message": (230071, "The operator is not the sender of the message."),
    "forbidden recall": (230026, "No permission to recall this message."),
    "gone recall": (230009, "Message can only be recalled within one days."),
    "invalid edit": (230054, "This operation is not supported for this message type."),
    "too_long edits": (230072, "The message has reached the number of times it can be edited."),
    "too_long": (230025, "The length of the message content reaches its limit."),
    "*": (230001, "Your request contains an invalid request parameter."),
}
_REACTIONS: Codes = _MESSAGES | {
    "invalid emoji": (231001, "reaction type is invalid."),
    "not_member": (231002, "The operator has no permission to react on the specific message."),
    "not_found message": (231003, "The message is not found, maybe not exist or deleted."),
}
_CHATS: Codes = {
    "not_member": (232011, "Operator can NOT be out of the chat."),
    "archived": _MESSAGES["archived"],
    "forbidden": (232017, "No Permission: the operator is not the chat owner or an admin."),
    "invalid name": (232042, "Public group chat's name should not be empty."),
    "gone": (232043, "Your request contains unavailable ids."),
    "*": (232001, "Your request contains an invalid request parameter."),
}
_CALENDARS: Codes = {
    "invalid calendar": (191001, "invalid calendar_id"),
    "not_found calendar": (191000, "calendar not found"),
    "forbidden calendar": (191002, "no calendar access_role"),
    "invalid event": (193000, "invalid event_id"),
    "not_found event": (193001, "event not found"),
    "forbidden event": (193002, "no permission to operate event"),
    "*": (190002, "invalid parameters in request"),
}
_TASKS: Codes = {
    "not_found todo": (1470404, "The task with guid 'VALUE' cannot be found or has been deleted."),
    "forbidden todo": (1470403, "Invoker is unauthorized to operate the task with guid 'VALUE'."),
    "*": (1470400, "Invalid Param 'WHAT'."),
}
_CONTACTS: Codes = {
    "forbidden account": (41050, "no user authority error"),
    "forbidden department": (40004, "no dept authority error"),
    "invalid page_token": (40012, "page token is invalid error"),
    "*": (40001, "param error"),
}
_DOCUMENTS: Codes = {
    "not_found folder": (1770039, "folder not found"),
    "not_found": (1770002, "not found"),
    "gone": (1770003, "resource deleted"),
    "forbidden": (1770032, "forbidden"),
    "invalid markdown": (1061002, "params error."),
    "too_long markdown": (1061043, "file size beyond limit."),
    "*": (1770001, "invalid param"),
}
_SHARING: Codes = {
    "forbidden": (1063002, "Permission denied"),
    "gone document": (1063005, "Resource is deleted"),
    "*": (1063001, "Invalid parameter"),
}

# The first prefix that fits a tool's name counts.
_FAMILIES = {
    "im_v1_messageReaction": _REACTIONS,
    "im_v1_message": _MESSAGES,
    "im_v1_chat": _CHATS,
    "calendar": _CALENDARS,
    "task": _TASKS,
    "contact": _CONTACTS,
    "docx": _DOCUMENTS,
    "drive": _SHARING,
}


def refused(tool: str, refusal: RefusedError) -> Reply:
    """Lark documents each of these with an HTTP error status, which is when the server sets `isError`."""
    if (tool, refusal.what) == ("docx_builtin_search", "token"):
        return Reply(as_json({"msg": "User access token is not configured"}), is_error=True)
    codes = _EVERYWHERE | next(family for prefix, family in _FAMILIES.items() if tool.startswith(prefix))
    code, message = codes.get(f"{refusal.cause} {refusal.what}") or codes.get(refusal.cause) or codes["*"]
    text = message.replace("WHAT", refusal.what).replace("VALUE", refusal.value)
    return Reply(as_json({"code": code, "msg": text}), is_error=True)
