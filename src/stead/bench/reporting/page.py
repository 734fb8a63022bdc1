"""One HTML page that needs nothing else, and runs no script."""

import json
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from stead.bench.figures import acc, figures_of
from stead.bench.reporting.summary import pass_rate, pass_rates
from stead.bench.runs import Run

RESULT_CHARS = 1_200


def as_page(run: Run) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["percent"] = lambda share: "–" if share is None else f"{share:.1%}"
    environment.filters["spelt"] = lambda value: json.dumps(value, ensure_ascii=False)
    return environment.from_string(files(__package__).joinpath("page.html").read_text(encoding="utf-8")).render(
        header=run.header,
        figures=figures_of(run.episodes),
        overall=pass_rate(run.episodes),
        rates=pass_rates(run.episodes),
        episodes=sorted(run.episodes, key=lambda episode: (episode.passed, episode.task.id, episode.repeat)),
        acc=acc,
        result_chars=RESULT_CHARS,
    )
