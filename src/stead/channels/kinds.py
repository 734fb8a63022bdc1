"""Finding a kind of channel: one of Stead's own, or a plug-in's."""

from importlib.metadata import EntryPoint, entry_points

from stead.channels.interface import Channel
from stead.channels.platforms import SECRETS
from stead.config.errors import BadInputError

GROUP = "stead.channels"


def load_kind(kind: str) -> type[Channel]:
    """It imports the platform's library, which can take seconds."""
    own = {name: EntryPoint(name, f"stead.channels.platforms.{name}:{name.title()}", GROUP) for name in SECRETS}
    known = {each.name: each for each in entry_points(group=GROUP)} | own
    if kind not in known:
        raise BadInputError(f"There is no kind of channel {kind!r}. There are: {', '.join(sorted(known))}.")
    try:
        found: type[Channel] = known[kind].load()
    except ImportError as error:
        advice = f"It needs the extra: pip install '.[{kind}]' in Stead's folder." if kind in own else str(error)
        raise BadInputError(f"The channel {kind} cannot be loaded. {advice}") from error
    return found
