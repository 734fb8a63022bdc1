"""What a twin from another package is written with."""

from stead.sandbox.apps import chat
from stead.sandbox.schemas import PYDANTIC, doc
from stead.sandbox.session import Session
from stead.sandbox.twin import Reply, Twin

__all__ = ["Reply", "Session", "Twin", "chat", "doc", "new_twin"]


def new_twin(name: str, *, app: str) -> Twin:
    """One that fails as a server on the Python SDK does. `app` names the records that it serves."""

    def failure(tool: str, reason: object) -> Reply:
        return Reply(f"Error executing tool {tool}: {reason}", is_error=True)

    return Twin(
        name=name,
        app=app,
        dialect=PYDANTIC,
        refused=lambda tool, refusal: failure(tool, f"{refusal.cause} {refusal.what} {refusal.value}".strip()),
        invalid=failure,
        unknown=lambda tool: Reply(f"Unknown tool: {tool}", is_error=True),
    )
