"""The errors that reach a user. Their text says what went wrong and what to do about it."""


class SteadError(Exception):
    """Something failed, through no fault in what the user typed."""


class BadInputError(SteadError):
    """An argument, a setting or a file is wrong. Nothing was changed."""


class NotFoundError(BadInputError):
    """This user has no such thing. Whether another has is not told."""


class NotAllowedError(BadInputError):
    """Only an administrator may do this."""
