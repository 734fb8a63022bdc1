"""Filters, which act on mail that arrives after they are made."""

from typing import Annotated, Any, Literal

from typing_extensions import TypedDict

from stead.sandbox.apps import mail
from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Account, Filter
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.gmail.server import check_labels, tool

Criteria = TypedDict(
    "Criteria",
    {
        "from": str,
        "to": str,
        "subject": str,
        "query": str,
        "negatedQuery": str,
        "hasAttachment": bool,
        "excludeChats": bool,
        "size": float,
        "sizeComparison": Literal["unspecified", "smaller", "larger"],
    },
    total=False,
)

_SEARCHES = {"from": "from:({})", "to": "to:({})", "subject": "subject:({})", "query": "({})", "negatedQuery": "-({})"}


class Action(TypedDict, total=False):
    addLabelIds: list[str]
    removeLabelIds: list[str]
    forward: Annotated[str, doc("An address that the user has verified: one of their own.")]


@tool
def create_filter(session: Session, criteria: Criteria, action: Action) -> str:
    """Make a rule that labels, archives or forwards the mail that arrives from now on."""
    add, remove = tuple(action.get("addLabelIds", ())), tuple(action.get("removeLabelIds", ()))
    rule = Filter(
        app=session.app,
        id=f"ANe1Bm{session.new_id('filter')}",
        parent=session.account.id,
        at=session.now,
        query=_query(dict(criteria)),
        criteria=_listed(dict(criteria)),
        add=add,
        remove=remove,
        forward=action.get("forward", "").lower(),
    )
    check_labels(session, (*add, *remove))
    if fault := _fault(session, rule):
        raise worded(f"Invalid filter criteria or action: {fault}")
    return f"Filter created successfully:\n{_shown(session.put(rule))}"


@tool
def list_filters(session: Session) -> str:
    """List the filters."""
    blocks = [f"{_shown(rule)}\n" for rule in session.children(Filter, session.account.id)]
    return f"Found {len(blocks)} filters:\n\n" + "\n".join(blocks) if blocks else "No filters found."


@tool
def get_filter(session: Session, filter_id: str) -> str:
    """Read one filter."""
    return f"Filter details:\n{_shown(_find(session, filter_id))}"


@tool
def delete_filter(session: Session, filter_id: str) -> str:
    """Delete a filter."""
    session.remove(_find(session, filter_id))
    return f'Filter "{filter_id}" deleted successfully.'


def _find(session: Session, id: str) -> Filter:
    rule = session.get(Filter, id)
    if rule is None or rule.parent != session.account.id:
        raise worded(f'Filter with ID "{id}" not found.')
    return rule


def _query(criteria: dict[str, Any]) -> str:
    terms = [form.format(criteria[name]) for name, form in _SEARCHES.items() if criteria.get(name)]
    if criteria.get("hasAttachment"):
        terms.append("has:attachment")
    if criteria.get("size") and criteria.get("sizeComparison") in ("smaller", "larger"):
        terms.append(f"{criteria['sizeComparison']}:{int(criteria['size'])}")
    return " ".join(terms)


def _fault(session: Session, rule: Filter) -> str:
    if not rule.query:
        return "Filter doesn't have any criteria"
    if not (rule.add or rule.remove or rule.forward):
        return "Filter doesn't have any actions"
    own = [one.id for app in mail.APPS for one in session.world.children(Account, app, session.account.parent)]
    return "Unrecognized forwarding address" if rule.forward and rule.forward not in own else ""


def _listed(fields: dict[str, Any]) -> str:
    return ", ".join(f"{name}: {_as_javascript(value)}" for name, value in fields.items() if value != "")


def _as_javascript(value: object) -> str:
    return value if isinstance(value, str) else str(value).lower().removesuffix(".0")


def _shown(rule: Filter) -> str:
    actions = {"addLabelIds": ", ".join(rule.add), "removeLabelIds": ", ".join(rule.remove), "forward": rule.forward}
    return f"ID: {rule.id}\nCriteria: {rule.criteria}\nActions: {_listed(actions)}"
