"""`stead bench generate`: Persona-Gen."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stead.cli import FAILED
from stead.cli.bench_options import Names, stead_home
from stead.cli.output import JsonOption, note, show, show_json
from stead.config.errors import BadInputError, SteadError

if TYPE_CHECKING:
    from stead.bench.task import Task

app = typer.Typer()


@app.command()
def generate(
    persona: Annotated[str, typer.Argument(help="Built in or imported. Add @en or @zh for the other language.")],
    out: Annotated[Path, typer.Option(dir_okay=False, help="A new task file, for --tasks.")],
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same file.")] = 1,
    count: Annotated[int, typer.Option(min=1, max=2000, help="How many tasks.")] = 20,
    chains: Annotated[float, typer.Option(min=0, max=1, help="The share that are sampled tool chains.")] = 0.5,
    family: Names = None,
    twin: Annotated[str | None, typer.Option(help="Make tasks only for this joined twin.")] = None,
    reword: Annotated[bool, typer.Option("--reword", help="Have the configured model reword the requests.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Make new tasks for a persona, from families and from sampled tool chains. Each proves itself."""
    from stead.bench.building import REWORDED
    from stead.bench.catalogue import all_families
    from stead.bench.generating.chains import PREFIX
    from stead.bench.generating.drawing import draw_batch
    from stead.bench.generating.joined.staging import twin_families
    from stead.bench.ground import Grounds
    from stead.bench.release import save_release

    if out.exists():
        raise BadInputError(f"{out} already exists. Give another file.")
    if twin and family:
        raise BadInputError("Give either --twin or --family.")
    ground = Grounds(stead_home())[persona]
    families = twin_families(ground, twin) if twin else list(all_families(family or ()).values())
    batch = draw_batch(ground, families, seed, count, 0 if twin else chains)
    dropped = ", ".join(f"{number} {why}" for why, number in sorted(batch.dropped.items())) or "none"
    if not batch.tasks:
        raise SteadError(f"{persona} yields no task. Dropped: {dropped}.")
    if reword:
        batch.tasks = _reworded(batch.tasks)
    save_release(release := batch.release(), out)
    made, sampled = len(release.tasks), sum(info.family.startswith(PREFIX) for info in release.tasks)
    changed = sum(REWORDED in info.tags for info in release.tasks)
    if as_json:
        show_json({"tasks": made, "chains": sampled, "reworded": changed, "dropped": dict(batch.dropped)})
    else:
        show(f"Wrote {made} tasks to {out}: {sampled} are chains, and {changed} reworded. Dropped: {dropped}.")
    if made < count:
        note(f"{persona} yields no more than {made} of the {count} tasks.")
        raise typer.Exit(FAILED)


def _reworded(tasks: list["Task"]) -> list["Task"]:
    import asyncio

    from stead.bench.generating.rewording import reword_all
    from stead.config.settings import load_settings
    from stead.runtime.assembly import configured_model

    with configured_model(load_settings(), note) as make:
        return asyncio.run(reword_all(tasks, make()))
