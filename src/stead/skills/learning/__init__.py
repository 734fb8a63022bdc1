"""A skill from an errand that went well: its calls as steps, with the particulars of its request as arguments."""

from stead.skills.learning.lesson import learn

__all__ = ["learn"]
