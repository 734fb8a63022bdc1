"""How the server fails. Its errors nest: the tool's words, then its client's, then Reddit's."""

from pydantic import ValidationError

from stead.sandbox.apps.refusal import RefusedError, worded
from stead.sandbox.schemas import Dialect
from stead.sandbox.twin import Reply, Twin

READS = {"readOnlyHint": True, "openWorldHint": True}
ADDS = {"readOnlyHint": False, "destructiveHint": False, "idempotentHint": False, "openWorldHint": True}
OVERWRITES = ADDS | {"destructiveHint": True, "idempotentHint": True}

_DOING = {
    "get_me": "get authenticated user",
    "get_my_overview": "get your overview",
    "get_my_saved": "get saved content",
    "get_reddit_post": "get post",
    "get_post_comments": "get comments",
    "get_more_comments": "expand comments",
    "search_reddit": "search",
    "reply_to_post": "reply",
}
_CLIENT = {
    "get_user_info": "Failed to get user info for {}",
    "get_user_posts": "Failed to get posts for user {}",
    "get_user_comments": "Failed to get comments for user {}",
    "get_reddit_post": "Failed to get post with ID {}",
    "get_top_posts": "Failed to get top posts",
    "browse_subreddit": "Failed to browse r/{}",
    "get_subreddit_info": "Failed to get subreddit info for {}",
    "get_subreddit_rules": "Failed to get rules for r/{}",
    "get_post_flairs": "Failed to get post flairs for r/{}",
    "get_post_comments": "Failed to get comments",
    "get_more_comments": "Failed to expand comments for t3_{}",
    "search_reddit": "Failed to search Reddit",
}
_STATUS = {"not_found": 404, "rate_limited": 429}
_NOT_ALLOWED = "you aren't allowed to post there."
_POSTING = {
    ("not_found", "community"): "that subreddit doesn't exist",
    ("forbidden", "community"): _NOT_ALLOWED,
    ("not_member", "community"): _NOT_ALLOWED,
    ("archived", "post"): "Comments are locked.",
}


def api_error(words: str) -> RefusedError:
    return worded(f"Reddit API errors: {words}")


def _refused(tool: str, refusal: RefusedError) -> Reply:
    doing = f"Failed to {_DOING.get(tool, tool.replace('_', ' '))}"
    if refusal.what == "words":
        cause = refusal.value
    elif tool not in _CLIENT and (words := _POSTING.get((refusal.cause, refusal.what))):
        cause = api_error(words).value
    else:
        cause = f"{_CLIENT.get(tool, doing).format(refusal.value)}: HTTP {_STATUS.get(refusal.cause, 403)}"
    return thrown(tool, f"{doing}: {cause}")


def thrown(tool: str, message: str) -> Reply:
    return Reply(f"Tool '{tool}' execution failed: {message}", is_error=True)


def _invalid(tool: str, error: ValidationError) -> Reply:
    faults = ", ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
    return Reply(f"MCP error -32602: Tool '{tool}' parameter validation failed: {faults}.", is_error=True)


twin = Twin(
    name="reddit",
    app="reddit",
    dialect=Dialect(),
    refused=_refused,
    invalid=_invalid,
    unknown=lambda tool: Reply(f"MCP error -32601: Unknown tool: {tool}", is_error=True),
)
