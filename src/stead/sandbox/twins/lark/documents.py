"""Making, finding, reading and sharing documents. No tool changes a document's text."""

import re
from typing import Annotated, Literal, NotRequired, Required

from typing_extensions import TypedDict

from stead.sandbox.apps import chat, documents
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Document
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.lark import people
from stead.sandbox.twins.lark.server import endpoint
from stead.sandbox.twins.lark.values import SITE, Json, Number, digest, whole

LARGEST_IMPORT = 20 * 1024 * 1024

_ID_TYPES = {"email": "email", "openid": "open_id", "unionid": "union_id", "userid": "user_id"}
_MARKUP = re.compile(r"^[ \t]{0,16}(?:#{1,6}|[-*+](?: \[[ xX]\])?|\d{1,9}\.|>) |^```.*\n|\*\*|~~|`", re.MULTILINE)
_LINK = re.compile(r"!?\[([^\][\n]*)\]\([^()\s\[]*\)")


class NewDocument(TypedDict, total=False):
    folder_token: str
    title: str


class DocumentPath(TypedDict):
    document_id: str


class ReadParams(TypedDict, total=False):
    lang: Number


class Import(TypedDict):
    markdown: str
    file_name: NotRequired[Annotated[str, doc("The title.", max_length=27)]]


class Search(TypedDict, total=False):
    search_key: Required[str]
    count: Annotated[Number, doc("Up to 50. With `offset`, less than 200.")]
    offset: Number
    owner_ids: list[str]
    chat_ids: list[str]
    docs_types: list[Literal["doc", "sheet", "slides", "bitable", "mindnote", "file"]]


class Collaborator(TypedDict):
    member_type: Literal[
        "email", "openid", "unionid", "openchat", "opendepartmentid", "userid", "groupid", "wikispaceid"
    ]
    member_id: str
    perm: Literal["view", "edit", "full_access"]
    perm_type: NotRequired[Literal["container", "single_page"]]
    type: NotRequired[
        Literal["user", "chat", "department", "group", "wiki_space_member", "wiki_space_viewer", "wiki_space_editor"]
    ]


class ShareParams(TypedDict):
    type: Literal["doc", "sheet", "file", "wiki", "bitable", "docx", "folder", "mindnote", "minutes", "slides"]
    need_notification: NotRequired[bool]


class SharePath(TypedDict):
    token: Annotated[str, doc("The document's id.")]


@endpoint("docx_v1_document_create")
def create_document(session: Session, data: NewDocument) -> Json:
    """Make an empty document that only you can see."""
    if data.get("folder_token"):
        raise RefusedError("not_found", "folder")  # a world has only the root
    whole(len(data.get("title", "")), 0, 800)
    made = documents.create(session, data.get("title", ""))
    return {"document": {"document_id": made.id, "revision_id": 1, "title": made.title}}


@endpoint("docx_builtin_import")
def import_markdown(session: Session, data: Import) -> Json:
    """Make a document from Markdown. Only you can see it."""
    size = len(data["markdown"].encode(errors="replace"))
    if not 0 < size <= LARGEST_IMPORT:
        raise RefusedError("too_long" if size else "invalid", "markdown")
    made = documents.create(session, data.get("file_name") or "docx", data["markdown"])
    job = {"ticket": str(int(digest(made.id, 15), 16)), "type": "docx", "job_status": 0, "job_error_msg": "success"}
    return {"result": job | {"token": made.id, "url": f"{SITE}/docx/{made.id}"}}


@endpoint("docx_v1_document_rawContent")
def read_document(session: Session, params: ReadParams, path: DocumentPath) -> Json:
    """Read a document as plain text, with its title on the first line."""
    found = documents.read(session, path["document_id"])
    if _type(found) != "docx":
        raise RefusedError("not_found", "document", found.id)
    lines = _LINK.sub(r"\1", _MARKUP.sub("", found.text)).splitlines()
    return {"content": "".join(f"{line}\n" for line in (found.title, *filter(str.strip, lines)))}


@endpoint("docx_builtin_search", "user")
def search_documents(session: Session, data: Search) -> Json:
    """Search the documents that you can see. Needs `useUAT`."""
    count = whole(data.get("count", 20), 0, 50)
    offset = whole(data.get("offset", 0), 0, 199 - count)
    found = [document for document in documents.search(session, data["search_key"]) if _fits(session, document, data)]
    entities = [
        {"docs_token": document.id, "docs_type": _type(document), "title": document.title, "owner_id": document.owner}
        for document in found[offset : offset + count]
    ]
    return {"docs_entities": entities, "has_more": offset + count < len(found), "total": len(found)}


@endpoint("drive_v1_permissionMember_create")
def share(session: Session, data: Collaborator, params: ShareParams, path: SharePath) -> Json:
    """Share a document with a person, or with the members of a group."""
    found = documents.read(session, path["token"])
    if params["type"] != _type(found):
        raise RefusedError("invalid", "type")
    for account in _collaborators(session, data):
        if account != found.owner:
            documents.share(session, found.id, account, write=data["perm"] != "view")
    kind = "chat" if data["member_type"] == "openchat" else "user"
    return {"member": {"perm_type": "container", **data, "type": kind}}


def _type(document: Document) -> str:
    return "bitable" if document.kind == "table" else "docx"


def _fits(session: Session, document: Document, search: Search) -> bool:
    """The filter's `doc` takes in `docx`. A document is in a group if a message there holds its id."""
    owners, types, groups = search.get("owner_ids"), search.get("docs_types"), search.get("chat_ids")
    chats = (chat.joined(session, id) for id in groups or ())
    return (
        documents.table_of(session, document) is None
        and (not owners or document.owner in owners)
        and (not types or _type(document).removesuffix("x") in types)
        and (not groups or bool(chat.search(session, chats, document.id)))
    )


def _collaborators(session: Session, data: Collaborator) -> tuple[str, ...]:
    if data["member_type"] == "openchat":
        return chat.joined(session, data["member_id"]).members
    kind = _ID_TYPES.get(data["member_type"])
    if kind and (account := people.look_up(session, data["member_id"], kind)):
        return (account.id,)
    raise RefusedError("invalid", "member_id")
