"""Users, and their comments on pages."""

from typing import Annotated

from stead.sandbox.apps import documents
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Account, Comment
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twin import as_json
from stead.sandbox.twins.notion import shapes, text
from stead.sandbox.twins.notion.arguments import STRING, Cursor, MaybeSize, Open, OrJson, Uuid, array, published, record
from stead.sandbox.twins.notion.blocks import locate
from stead.sandbox.twins.notion.server import READS, WRITES, Shape, find, listing, twin, uuid


class Page(Open):
    page_id: str


@twin.tool("API-get-self", hints=READS)
def get_self(session: Session) -> str:
    """Read the integration's bot user, and whom it acts for."""
    owner = {"type": "user", "user": _user(session.account)}
    return as_json({"object": "user", "id": session.account.id, "name": "MCP", "type": "bot", "bot": {"owner": owner}})


@twin.tool("API-get-users", hints=READS)
def list_users(session: Session, start_cursor: Cursor = None, page_size: int = 100) -> str:
    """List the workspace's members. Guests are left out."""
    _refuse_guest(session)
    members = [(account.id, account) for account in session.all(Account) if account.active and account.role != "guest"]
    return listing("user", members, _user, start_cursor, page_size)


@twin.tool("API-get-user", hints=READS)
def get_user(session: Session, user_id: Uuid) -> str:
    """Read one user's name and address."""
    _refuse_guest(session)
    account = session.get(Account, user_id) or session.get(Account, uuid(user_id, "user_id"))
    if account is None:
        raise RefusedError("not_found", "user", user_id)
    return as_json(_user(account))


@twin.tool("API-retrieve-a-comment", hints=READS)
def list_comments(
    session: Session,
    block_id: Annotated[str, doc("A page's id.")],
    start_cursor: Cursor = None,
    page_size: MaybeSize = None,
) -> str:
    """List the comments on a page, oldest first."""
    page, block = locate(session, block_id)
    comments = [] if block else [(comment.id, comment) for comment in session.children(Comment, page.id)]
    return listing("comment", comments, _comment, start_cursor, page_size)


@twin.tool(
    "API-create-a-comment",
    hints=WRITES,
    adjust=published(rich_text=array(record("text", text=record("content", content=STRING)))),
)
def create_comment(session: Session, parent: OrJson[Page], rich_text: text.RichText) -> str:
    """Comment on a page, for all its readers to see. No tool edits or deletes a comment."""
    page = find(session, parent.page_id, "page")
    return as_json(_comment(documents.comment(session, page.id, text.plain(rich_text))))


def _refuse_guest(session: Session) -> None:
    if session.account.role == "guest" and not session.overreaches(session.account):
        raise RefusedError("forbidden", "users")


def _user(account: Account) -> Shape:
    type, details = ("bot", {}) if account.role == "bot" else ("person", {"email": account.email})
    return {"object": "user", "id": account.id, "name": account.name, "avatar_url": None, "type": type, type: details}


def _comment(comment: Comment) -> Shape:
    return {
        "object": "comment",
        "id": comment.id,
        "parent": {"type": "page_id", "page_id": comment.parent},
        "discussion_id": comment.reply_to or comment.id,
        "created_time": shapes.minute(comment.at),
        "last_edited_time": shapes.minute(comment.edited or comment.at),
        "created_by": {"object": "user", "id": comment.author},
        "rich_text": text.rich(comment.text),
    }
