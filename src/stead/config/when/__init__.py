"""English and Chinese time words as values, with no model. Words that are not understood in full give None."""

from stead.config.when.clock import moment
from stead.config.when.days import period
from stead.config.when.lengths import duration
from stead.config.when.reading import is_time

__all__ = ["duration", "is_time", "moment", "period"]
