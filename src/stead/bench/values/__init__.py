"""Typed values. Each is written one way in a task, and recognised however people ordinarily write it."""

from stead.bench.values.base import Value, Words, plain
from stead.bench.values.numbers import Amount, Number, Phone
from stead.bench.values.stating import Mention, fault_in_stating, mentions
from stead.bench.values.times import Clock, Day

__all__ = [
    "Amount",
    "Clock",
    "Day",
    "Mention",
    "Number",
    "Phone",
    "Value",
    "Words",
    "fault_in_stating",
    "mentions",
    "plain",
]
