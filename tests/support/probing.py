"""Probing the notes server of probe_notes.py."""

import asyncio
import json
import sys
from pathlib import Path

from stead.connectors.registry import ConnectorSpec
from stead.probe.checks import check
from stead.probe.exploring.explorer import Plan
from stead.probe.link import Bounds, Link
from stead.probe.traversing import record

NOTES = (sys.executable, "-IS", str(Path(__file__).with_name("probe_notes.py")))


def notes(*faults, calls=3000, timeout=30, **env):
    spec = ConnectorSpec(name="notes", command=(*NOTES, *faults), env={name: str(value) for name, value in env.items()})
    return Link(spec, Bounds(calls=calls, rate=1e6, timeout=timeout))


def checked(link, lesser=None, **plan):
    return asyncio.run(check(link, Plan(**plan), lesser))[0]


def recorded(link, seed=0, calls=40, thorough=True):
    return asyncio.run(record(link, Plan(allow_writes=True, random_seed=seed), b"key", calls, thorough=thorough))


def kinds(report):
    return {(finding.kind, finding.tool) for finding in report.findings}


def logged(path, key):
    return [entry for entry in map(json.loads, path.read_text().splitlines()) if key in entry]
