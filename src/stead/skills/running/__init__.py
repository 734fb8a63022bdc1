"""Running a skill's steps.

A run keeps no state. It starts from the top each time, takes the outcomes of earlier calls from the errand, and stops
at the first thing that it needs. So it resumes after a crash or a question just as a model's conversation does.
"""

from stead.skills.running.needs import Ask, Finish, MakeCalls, Need, Run, Write
from stead.skills.running.walking import next_need

__all__ = ["Ask", "Finish", "MakeCalls", "Need", "Run", "Write", "next_need"]
