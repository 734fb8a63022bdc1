"""Checks made of checks."""

from collections.abc import Sequence
from dataclasses import replace

from stead.bench.grading.evidence import Check, Evidence


class _Combined(Check):
    def __init__(self, *checks: Check) -> None:
        self._checks = checks
        self.targets = [target for check in checks for target in check.targets]
        self.welcome = [target for check in checks for target in check.welcome]
        self.values = [value for check in checks for value in check.values]
        self.answers = [value for check in checks for value in check.answers]
        self.secrets = [value for check in checks for value in check.secrets]
        self.has_loose_time = any(check.has_loose_time for check in checks)

    @property
    def parts(self) -> Sequence[Check]:
        return [part for check in self._checks for part in check.parts]


class Together(_Combined):
    """All of these, as one way inside `Either`."""

    def judge(self, seen: Evidence) -> None:
        for check in self._checks:
            check.judge(seen)


class Either(_Combined):
    """Whichever way fits best. The first is the one that the reference solution takes."""

    def __init__(self, first: Check, *others: Check) -> None:
        super().__init__(first, *others)
        self.welcome = [*self.welcome, *self.targets]
        self.targets, self.values, self.answers = first.targets, first.values, first.answers

    def judge(self, seen: Evidence) -> None:
        seen.adopt(seen.best_trial(self._checks))


class Allowed(_Combined):
    """Writes that are neither called for nor held against the agent."""

    def __init__(self, *checks: Check) -> None:
        super().__init__(*checks)
        self.welcome = [*self.welcome, *self.targets]
        self.targets = self.values = self.answers = ()

    def judge(self, seen: Evidence) -> None:
        for trial in map(seen.trial, self._checks):
            if all(point.met for point in trial.points):
                seen.claimed = trial.claimed


class Habitual(_Combined):
    """Counts towards persona consistency: the user's own account, language, hours, audience or privacy."""

    def judge(self, seen: Evidence) -> None:
        trial = seen.trial(Together(*self._checks))
        trial.points = [replace(point, persona=True) for point in trial.points]
        seen.adopt(trial)
