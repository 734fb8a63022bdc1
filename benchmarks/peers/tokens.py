"""Counting o200k_base tokens."""

import json
import subprocess
from collections.abc import Sequence

from benchmarks.peers.commands import TOOLS

_COUNT = """
const encoding = require("js-tiktoken").getEncoding("o200k_base"), known = new Map();
const count = text => known.get(text) ?? known.set(text, encoding.encode(text, "all").length).get(text);
const requests = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(requests.map(pieces => pieces.map(count).reduce((sum, n) => sum + n, 0))));
"""


def pieces_of(texts: Sequence[str], tools: Sequence[dict]) -> list[str]:
    """A request's messages, and its tools in the Chat Completions form, as JSON without spaces."""
    return [*texts, *(json.dumps(tool, ensure_ascii=False, separators=(",", ":")) for tool in tools)]


def tokens_in(requests: Sequence[Sequence[str]]) -> list[int]:
    given = json.dumps(requests).encode()
    counted = subprocess.run(["node", "-e", _COUNT], input=given, cwd=TOOLS / "tokenizer", stdout=subprocess.PIPE)
    counted.check_returncode()
    return json.loads(counted.stdout)
