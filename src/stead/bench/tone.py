"""A model's opinion of an agent's tone and wording. It is stored apart from the episodes, and decides no pass."""

import json
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from stead.bench.asking import ask_for
from stead.bench.results import EpisodeResult
from stead.bench.wording import wording
from stead.config.errors import SteadError
from stead.models.chat import ChatModel, ToolOffer
from stead.models.structured import StructuredModel
from stead.sandbox.storage import Stored, write_atomically

VERSION = 1
TONE = "tone.json"
_QUOTE_LENGTH = 2000


class _Verdict(BaseModel):
    reason: str = Field(max_length=1000)
    score: Literal[1, 2, 3, 4, 5]


class Opinion(Stored):
    task: str
    repeat: int
    score: int | None
    """None where the judge failed."""
    reason: str


class Tone(Stored):
    format: Literal["stead-tone"] = "stead-tone"
    version: int = VERSION
    judge: str
    opinions: tuple[Opinion, ...]

    @property
    def scores(self) -> list[int]:
        return [opinion.score for opinion in self.opinions if opinion.score is not None]

    @property
    def mean(self) -> float | None:
        return fmean(self.scores) if self.scores else None

    def save(self, folder: Path) -> None:
        write_atomically(folder / TONE, self.model_dump_json(indent=2).encode() + b"\n")


async def judge_tone(episodes: Sequence[EpisodeResult], model: ChatModel | StructuredModel, name: str) -> Tone:
    return Tone(judge=name, opinions=tuple([await _opinion(one, model) for one in episodes if not one.error]))


async def _opinion(episode: EpisodeResult, model: ChatModel | StructuredModel) -> Opinion:
    try:
        verdict = _Verdict.model_validate(await _ask(model, _wording_of(episode)))
    except (SteadError, ValidationError) as error:
        why = str(error) if isinstance(error, SteadError) else "The judge gave no score from 1 to 5."
        return Opinion(task=episode.task.id, repeat=episode.repeat, score=None, reason=why)
    return Opinion(task=episode.task.id, repeat=episode.repeat, score=verdict.score, reason=verdict.reason)


async def _ask(model: ChatModel | StructuredModel, text: str) -> object:
    form = ToolOffer("rate", "Give the rating.", _Verdict.model_json_schema())
    return await ask_for(model, wording("en")("judge"), text, form)


def _wording_of(episode: EpisodeResult) -> str:
    """With no verdict in it, so that a pass cannot colour the opinion."""
    written = (json.dumps(call.arguments, ensure_ascii=False) for call in episode.calls if call.wrote)
    said = {
        "requests": [exchange.request for exchange in episode.exchanges],
        "written": [text[:_QUOTE_LENGTH] for text in written],
        "questions": [question.text[:_QUOTE_LENGTH] for question in episode.questions],
        "replies": [exchange.reply[:_QUOTE_LENGTH] for exchange in episode.exchanges],
    }
    return json.dumps(said, ensure_ascii=False, indent=1)
