"""Why a family gave no task."""

from stead.config.errors import SteadError


class UnfitError(SteadError):
    """The persona lacks something that the family needs. Another persona may do."""


class BrokenTaskError(SteadError):
    """The family is at fault: its scene or its reference solution does not hold."""
