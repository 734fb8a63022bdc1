"""Turn recall@10 of `stead memory search`, beside plain BM25.

    python benchmarks/memory_recall.py locomo FILE     # LoCoMo's JSON, or any part of it
    python benchmarks/memory_recall.py chinese         # queries made from the Chinese personas' chats

Each conversation goes through the commands themselves, in a new home. STEAD_EMBEDDINGS=1 measures the extra.
"""

import argparse
import json
import os
import random
import re
import sqlite3
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from statistics import mean

TOP = 10
LOCOMO_KINDS = {1: "several turns", 2: "time", 3: "inference", 4: "one turn"}
PERSONAS = ("demo-zh", "wanqing-events", "zhiqiang-hardware")
EACH_KIND = 40


@dataclass
class Question:
    text: str
    evidence: set[str]
    kind: str


@dataclass
class Conversation:
    turns: list[dict[str, str]]
    questions: list[Question]
    sandbox: str | None = None


def locomo(path: Path) -> Iterator[Conversation]:
    """Category 5 has no true answer, and is left out. Pictures' captions are not used."""
    for sample in json.loads(path.read_text(encoding="utf-8")):
        sessions, turns = sample["conversation"], []
        for name in filter(re.compile(r"session_\d+").fullmatch, sessions):
            shared = {"time": sessions[f"{name}_date_time"], "thread": name}
            turns += [{"id": t["dia_id"], "text": t["text"], "speaker": t["speaker"]} | shared for t in sessions[name]]
        asked = [qa for qa in sample["qa"] if qa["category"] in LOCOMO_KINDS and qa["evidence"]]
        yield Conversation(
            turns, [Question(q["question"], set(q["evidence"]), LOCOMO_KINDS[q["category"]]) for q in asked]
        )


def chinese() -> Iterator[Conversation]:
    from stead.sandbox.library import load_persona
    from stead.sandbox.records import Account, Message

    for persona in PERSONAS:
        with tempfile.TemporaryDirectory() as home:
            world = load_persona(Path(home), persona)
        names = {(record.app, record.id): record.name for record in world if isinstance(record, Account)}
        messages = sorted((record for record in world if isinstance(record, Message)), key=lambda message: message.at)
        turns = [
            {"id": str(n), "text": m.text, "speaker": names.get((m.app, m.author), ""), "thread": f"{m.app}/{m.parent}"}
            | {"time": m.at.astimezone(world.zone).isoformat()}
            for n, m in enumerate(messages)
        ]
        yield Conversation(turns, list(_asked_of(turns, world.now.astimezone(world.zone))), persona)


def _asked_of(turns: list[dict[str, str]], now: datetime) -> Iterator[Question]:
    """Each query is made from a turn. Its evidence is every turn that fits it, and it is kept if they are at most 3."""
    dice = random.Random(0)
    forms = {
        "two characters": "{word}",
        "in a sentence": "之前是不是有人提到过{word}的事？",
        "mixed with English": "What did {speaker} say about {word}?",
        "speaker and day": "{speaker}{day}说了什么？",
        "word and day": "{day}关于{word}是怎么说的？",
    }
    for kind, form in forms.items():
        found: dict[str, set[str]] = {}
        for turn in dice.sample(turns, len(turns)):
            words = [run for run in re.findall(r"[\u4e00-\u9fff]+", turn["text"]) if len(run) > 3]
            day = _day_in_words(datetime.fromisoformat(turn["time"]), now)
            if len(found) < EACH_KIND and words and turn["speaker"] and (day or "{day}" not in form):
                word = dice.choice(words)[-2:]
                fits = {
                    other["id"]
                    for other in turns
                    if ("{word}" not in form or word in other["text"])
                    and ("{speaker}" not in form or other["speaker"] == turn["speaker"])
                    and ("{day}" not in form or other["time"][:10] == turn["time"][:10])
                }
                found |= {form.format(word=word, speaker=turn["speaker"], day=day): fits} if len(fits) <= 3 else {}
        yield from (Question(text, evidence, kind) for text, evidence in found.items())


def _day_in_words(at: datetime, now: datetime) -> str:
    weeks = ((now.date() - timedelta(now.weekday())) - (at.date() - timedelta(at.weekday()))).days // 7
    if (days := (now.date() - at.date()).days) in (1, 2):
        return "昨天" if days == 1 else "前天"
    return f"{'上' * weeks}周{'一二三四五六日'[at.weekday()]}" if weeks in (1, 2) else ""


def by_stead(conversation: Conversation) -> list[list[str]]:
    with tempfile.TemporaryDirectory() as home:

        def stead(*arguments: str, given: str = "") -> str:
            command = [sys.executable, "-m", "stead", "memory", *arguments, "--json"]
            command += ["--sandbox", conversation.sandbox] if conversation.sandbox else []
            env = os.environ | {"STEAD_HOME": home, "STEAD_TIMEZONE": "UTC"}
            return subprocess.run(
                command, input=given, env=env, stdout=subprocess.PIPE, encoding="utf-8", check=True
            ).stdout

        path = Path(home) / "turns.jsonl"
        path.write_text("\n".join(map(json.dumps, conversation.turns)))
        stead("import", str(path))
        queries = "".join(" ".join(question.text.split()) + "\n" for question in conversation.questions)
        lines = stead("search", "-", "--limit", str(TOP), given=queries).rstrip("\n").split("\n")
    return [[hit["id"] for hit in json.loads(line)] for line in lines]


def by_bm25(conversation: Conversation) -> list[list[str]]:
    """SQLite's FTS5 with the porter tokenizer, over each turn's speaker and text."""
    index = sqlite3.connect(":memory:")
    index.execute("CREATE VIRTUAL TABLE turns USING fts5(id UNINDEXED, text, tokenize=porter)")
    index.executemany(
        "INSERT INTO turns VALUES (?, ?)", [(t["id"], f"{t['speaker']}: {t['text']}") for t in conversation.turns]
    )
    matches = (" OR ".join(f'"{word}"' for word in re.findall(r"\w+", q.text)) for q in conversation.questions)
    best = "SELECT id FROM turns WHERE turns MATCH ? ORDER BY rank LIMIT ?"
    return [[id for (id,) in index.execute(best, (match, TOP))] for match in matches]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    sets = parser.add_subparsers(dest="set", required=True)
    sets.add_parser("locomo").add_argument("file", type=Path)
    sets.add_parser("chinese")
    given = parser.parse_args()
    recalls: dict[str, list[list[float]]] = defaultdict(list)
    for conversation in locomo(given.file) if given.set == "locomo" else chinese():
        for question, *found in zip(conversation.questions, by_bm25(conversation), by_stead(conversation), strict=True):
            shares = [len(question.evidence.intersection(ids)) / len(question.evidence) for ids in found]
            recalls[question.kind].append(shares)
    recalls["all"] = [shares for rows in recalls.values() for shares in rows]
    print(f"{'':20}{'Questions':>10}{'BM25':>8}{'Stead':>8}")
    for kind, rows in recalls.items():
        print(f"{kind:20}{len(rows):10}" + "".join(f"{mean(column):8.1%}" for column in zip(*rows, strict=True)))


if __name__ == "__main__":
    main()
