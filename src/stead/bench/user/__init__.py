"""The scripted user, who answers `ask_user` from a task's hidden intent."""

from stead.bench.user.scripted import ScriptedUser

__all__ = ["ScriptedUser"]
