"""English and Chinese time words as values, with no model. Words that are not understood in full give None."""

from stead.skills.when.clock import moment
from stead.skills.when.days import period
from stead.skills.when.lengths import duration
from stead.skills.when.reading import is_time

__all__ = ["duration", "is_time", "moment", "period"]
