"""What a model calls a connector's tool."""

import re
from hashlib import sha256

MAX_NAME = 64


def offered_name(connector: str, tool: str) -> str:
    """Providers take up to 64 letters, digits, `_` and `-`. A name that had to change gets a hash, to stay unique."""
    name = f"{connector}__{tool}"
    safe = re.sub(r"[^A-Za-z0-9_-]", "_", name)
    return (
        name
        if safe == name and len(name) <= MAX_NAME
        else f"{safe[: MAX_NAME - 7]}_{sha256(name.encode()).hexdigest()[:6]}"
    )
