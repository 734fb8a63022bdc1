"""How far a connector is granted."""

from stead.connectors.policy import Level
from stead.runtime.surroundings import Surroundings


def level_of(around: Surroundings, name: str) -> Level:
    """Where the policy is silent, a real connector only reads and a twin writes too."""
    return around.policy.grant(name).allow or ("write" if around.connectors[name].writable else "read")
