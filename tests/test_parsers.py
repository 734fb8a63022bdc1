"""Whatever a parser is given, it gives a value or a message, and soon."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from stead.config.errors import BadInputError
from tests.support.parsers import PARSERS

ODD = [
    "",
    "\0",
    "\n",
    "0",
    "-1",
    "99999999999999999999",
    "²",
    "٣",
    "[",
    "{",
    '"',
    "*a",
    "&a ",
    "!!",
    ": ",
    "/0",
    "null",
    "{{",
]
EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 6), st.sampled_from(ODD) | st.text(max_size=3)), max_size=3)

HUGE = """
import resource, sys, time
from pathlib import Path
from stead.config.errors import BadInputError
from tests.support.parsers import PARSERS

resource.setrlimit(resource.RLIMIT_AS, (2_000_000_000,) * 2)
laughs = "a0: &a0 [x, x]\\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\\n" for n in range(60))
for name, (parse, sample) in PARSERS.items():
    long = [sample * (size // len(sample)) for size in (19_000, 6_000_000)]
    odd = ["[" * 19_000, "a = " + "[" * 900_000, "1" * 19_000, " " * 19_000 + "x", laughs]
    for number, text in enumerate([*long, *odd]):
        print(name, number, flush=True)
        used = int(time.process_time())
        resource.setrlimit(resource.RLIMIT_CPU, (used + 10, resource.RLIM_INFINITY))
        try:
            parse(text, Path(sys.argv[1]))
        except BadInputError:
            pass
"""


@pytest.mark.parametrize("name", PARSERS)
def test_the_sample_is_taken(name, tmp_path):
    parse, sample = PARSERS[name]
    assert parse(sample, tmp_path)


@pytest.mark.parametrize("name", PARSERS)
@settings(derandomize=True, max_examples=120, deadline=None, suppress_health_check=list(HealthCheck))
@given(edits=EDITS)
def test_a_damaged_sample_raises_nothing_but_a_message(name, tmp_path, edits):
    parse, text = PARSERS[name]
    for place, length, new in edits:
        at = int(place * len(text))
        text = text[:at] + new + text[at + length :]
    with suppress(BadInputError):
        parse(text, tmp_path)


@pytest.mark.server
def test_huge_and_deep_input_ends_under_a_cap_on_memory_and_processor_time(tmp_path):
    command = [sys.executable, "-c", HUGE, str(tmp_path)]
    ran = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True, check=False)
    assert ran.returncode == 0, (ran.stdout.splitlines()[-1:], ran.stderr[-1500:])
