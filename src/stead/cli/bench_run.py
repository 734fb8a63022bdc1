"""`stead bench run`, and the commands that work on a finished run: `merge`, `regrade` and `judge`."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stead.cli import FAILED
from stead.cli import bench_options as shared
from stead.cli.output import JsonOption, note, show, show_json
from stead.config.errors import BadInputError, SteadError

if TYPE_CHECKING:
    from stead.bench.driving.spending import Purse
    from stead.bench.results import TaskInfo
    from stead.bench.running import StandingIn
    from stead.bench.suite import Suite
    from stead.config.settings import Settings

app = typer.Typer()

Model = Annotated[str | None, typer.Option(help="provider:name, local, or a name at STEAD_BASE_URL.")]
Out = Annotated[Path, typer.Option(file_okay=False, help="A folder for the new run.")]


@app.command()
def run(
    agent: Annotated[
        str | None, typer.Option(help="oracle, idle, plain, stead, or a callable as FILE.py:NAME.")
    ] = None,
    agent_cmd: Annotated[str | None, typer.Option(help="A shell command, run once for each conversation.")] = None,
    model: Model = None,
    family: shared.Names = None,
    paths: shared.Paths = None,
    task: shared.Ids = None,
    file: shared.TaskFile = None,
    language: shared.Languages = None,
    apps: shared.Apps = None,
    persona: shared.Personas = None,
    tag: shared.Tags = None,
    limit: shared.Limit = None,
    shard: Annotated[str, typer.Option(metavar="I/N", help="Run the I-th of N parts. `merge` joins them.")] = "1/1",
    repeats: Annotated[int, typer.Option(min=1, max=1000, help="Tries at each task.")] = 1,
    careless: shared.Careless = False,
    all_tools: shared.AllTools = False,
    distractions: shared.Distractions = 0,
    server: Annotated[
        str | None, typer.Option(metavar="APP=COMMAND", help="A real server, on a test account, in a twin's place.")
    ] = None,
    concurrency: Annotated[int, typer.Option(min=1, max=32, help="Episodes at once.")] = 1,
    timeout: Annotated[float, typer.Option(min=0.1, help="Seconds for each conversation.")] = 900,
    max_dollars: Annotated[float | None, typer.Option(min=0, help="Stop before the run spends more.")] = None,
    max_tokens: Annotated[int | None, typer.Option(min=0, help="Stop before the run uses more.")] = None,
    out: Annotated[Path | None, typer.Option(file_okay=False, help="Default: a new folder in STEAD_HOME/runs.")] = None,
    resume: shared.Resume = False,
    as_json: JsonOption = False,
) -> None:
    """Run an agent on the tasks, and grade it."""
    from stead.bench.driving.choosing import WITH_A_MODEL, driver_for
    from stead.bench.running import Runner
    from stead.bench.runs import header_for
    from stead.bench.selection import Selection
    from stead.config.settings import load_settings

    if resume and not out:
        raise BadInputError("--resume needs the run's folder as --out.")
    settings, has_model = load_settings(model=model), agent in WITH_A_MODEL
    suite = shared.suite_of(family, paths, task, file)
    tasks = Selection(languages=language or (), apps=apps or (), personas=persona or (), tags=tag or ()).of(
        suite.tasks()
    )
    standing_in, tasks = _on_server(server, tasks, suite, concurrency) if server is not None else (nullcontext, tasks)
    tasks = Selection(limit=limit, shard=shard).of(tasks)
    conditions = {"repeats": repeats, "careless": careless, "all_tools": all_tools, "distractions": distractions}
    parties = {"model": settings.model * has_model, "server": (server or "").partition("=")[0]}
    header = header_for(agent or agent_cmd or "", suite.release.name, tasks, **parties, **conditions)
    purse = _purse(settings if has_model else None, max_dollars, max_tokens)
    folder = out or settings.home / "runs" / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
    with driver_for(agent, agent_cmd, settings, note) as driver, _watched(folder) as progress:
        done = Runner(suite.build, driver, concurrency, timeout, purse, progress, standing_in).run(
            tasks, header, folder, resume=resume
        )
    if changed := suite.unreleased(episode.task for episode in done.episodes):
        note(f"{changed} tasks are not as release {suite.release.name} has them, so compare scores with care.")
    note(f"The run is in {folder}." + " It stopped at its cap; raise that and add --resume." * purse.is_empty)
    shared.show_run(done, as_json)
    raise typer.Exit(FAILED if purse.is_empty else 0)


@app.command()
def merge(
    shards: Annotated[list[Path], typer.Argument(metavar="RUN...")], out: Out, as_json: JsonOption = False
) -> None:
    """Join the shards of a run."""
    from stead.bench.reworking import merged, save_run
    from stead.bench.runs import load_run

    whole = merged([load_run(shard) for shard in shards])
    save_run(whole, out)
    shared.show_run(whole, as_json)


@app.command()
def regrade(folder: shared.RunFolder, out: Out, paths: shared.Paths = None, as_json: JsonOption = False) -> None:
    """Replay a run's episodes, and grade them by today's checks. No agent or model is called."""
    from stead.bench.reworking import regraded, save_run
    from stead.bench.runs import load_run

    old = load_run(folder)
    new = regraded(old, shared.suite_of(sorted({episode.task.family for episode in old.episodes}), paths).build)
    save_run(new, out)
    note(f"{sum(a.passed != b.passed for a, b in zip(old.episodes, new.episodes, strict=True))} verdicts changed.")
    shared.show_run(new, as_json)


@app.command()
def judge(folder: shared.RunFolder, model: Model = None, as_json: JsonOption = False) -> None:
    """Have a model rate each episode's tone and wording, into tone.json. It changes no score."""
    import asyncio

    from stead.bench.runs import load_run
    from stead.bench.tone import TONE, judge_tone
    from stead.config.settings import load_settings
    from stead.runtime.assembly import configured_model

    settings, episodes = load_settings(model=model), load_run(folder).episodes
    with configured_model(settings, note) as make:
        tone = asyncio.run(judge_tone(episodes, make(), settings.model))
    if tone.mean is None:
        raise SteadError(" ".join(["No episode was rated.", *(opinion.reason for opinion in tone.opinions[:1])]))
    tone.save(folder)
    rated, failed = len(tone.scores), len(tone.opinions) - len(tone.scores)
    if as_json:
        show_json({"judge": tone.judge, "tone": tone.mean, "rated": rated, "errors": failed})
    else:
        show(f"Tone: {tone.mean:.2f} of 5 over {rated} episodes, with {failed} errors. Reasons: {folder / TONE}")


def _on_server(
    option: str, tasks: list["TaskInfo"], suite: "Suite", concurrency: int
) -> tuple["StandingIn", list["TaskInfo"]]:
    from stead.bench.real.choosing import fit_for, real_server

    if concurrency > 1:
        raise BadInputError("A real server's account holds one world at a time, so --concurrency must be 1.")
    server = real_server(option)
    fit = fit_for(server, tasks, suite.build)
    if fit.left_out:
        note(fit.left_out)
    return server.standing_in, fit.tasks


def _purse(settings: "Settings | None", dollars: float | None, tokens: int | None) -> "Purse":
    from stead.bench.driving.spending import Purse
    from stead.models.budgets.prices import price_of

    if settings is None:
        if (dollars, tokens) != (None, None):
            raise BadInputError("Stead sees only what `plain` and `stead` spend, so it cannot cap this agent.")
        return Purse()
    purse = Purse.of(dollars, tokens, price_of(settings.model, settings.base_url))
    if dollars is not None and purse.price is None:
        note(f"{settings.model} has no known price, so the run is held to {purse.tokens:,.0f} tokens.")
    return purse


@contextmanager
def _watched(folder: Path) -> Iterator[Callable[[int, int], None]]:
    """A progress bar, on a terminal. SIGTERM acts as Ctrl-C does, so that the agents' processes are ended too."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    before = signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        with Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
            episodes = bar.add_task("Episodes")
            yield lambda done, total: bar.update(episodes, completed=done, total=total)
    except KeyboardInterrupt:
        raise SteadError(f"Interrupted. To carry on, repeat the command with --out {folder} --resume.") from None
    finally:
        signal.signal(signal.SIGTERM, before)
