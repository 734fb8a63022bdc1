"""How often an inferred profile has a tool's effect right, from names and schemas alone.

    uv run python benchmarks/probe_profiles.py FOLDER [--half tuning|held-back]

FOLDER has one JSON file a server: {"tools": [{"name", "input_schema", "effect"}]}, where an effect is read, create,
update, send or delete. Servers go to the two halves in turn, alphabetically.
"""

import argparse
import json
from pathlib import Path

from stead.connectors.connector import Tool
from stead.connectors.inferring import infer_profile

RIGHT = {
    "read": {"read"},
    "create": {"change"},
    "update": {"change"},
    "send": {"send", "publish"},
    "delete": {"delete"},
}


def judged(path):
    listed = json.loads(path.read_text(encoding="utf-8"))["tools"]
    profile = infer_profile(path.stem, [Tool(tool["name"], "", tool["input_schema"]) for tool in listed])
    return [(f"{path.stem} {tool['name']}", tool["effect"], profile.tool(tool["name"]).effect) for tool in listed]


def report(title, rows):
    wrong = [row for row in rows if row[2] not in RIGHT[row[1]]]
    as_reads = [name for name, _, effect in wrong if effect == "read"]
    print(f"{title}: {len(rows) - len(wrong)} of {len(rows)} right ({1 - len(wrong) / len(rows):.1%})")
    print(f"  writes taken for reads: {', '.join(as_reads) or 'none'}")
    for name, label, effect in wrong:
        print(f"  {name}: labelled {label}, inferred {effect}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", choices=["tuning", "held-back"])
    options = parser.parse_args()
    paths = sorted(options.folder.glob("*.json"), key=lambda path: path.stem)
    for title, half in {"tuning": paths[::2], "held-back": paths[1::2]}.items():
        if options.half in (None, title):
            report(title, [row for path in half for row in judged(path)])


if __name__ == "__main__":
    main()
