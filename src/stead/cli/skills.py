"""`stead skills`."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from stead.cli.options import ModelOption, SandboxOption, open_home
from stead.cli.output import JsonOption, note, show, show_json, show_table
from stead.config.errors import BadInputError

if TYPE_CHECKING:
    from stead.runtime.admission import Admission
    from stead.runtime.home import Home
    from stead.runtime.workshop import Workshop

app = typer.Typer(help="Install, learn, rehearse and version skills.", no_args_is_help=True)

T = TypeVar("T")
Name = Annotated[str, typer.Argument(help="The skill's name.")]
Label = Annotated[str, typer.Argument(metavar="NAME[@HASH]", help="A skill, or one version of it.")]
Enable = Annotated[bool, typer.Option("--enable", help="Enable it at once if it is admitted.")]


@app.command("list")
def list_(sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """List the skills, each with its version and whether it is in use."""
    from stead.guard.labels import one_line

    library = open_home().library(sandbox)
    skills = [(library.find(name), library.status(name)) for name in library.names()]
    if as_json:
        show_json([{"name": s.name, "hash": s.hash, "status": is_, "description": s.description} for s, is_ in skills])
    else:
        show_table(("Skill", "Status", "Description"), [(s.label, is_, one_line(s.description)) for s, is_ in skills])


@app.command("show")
def show_(label: Label, as_json: JsonOption = False) -> None:
    """Print a skill's files."""
    files = open_home().library().find(label).files
    show_json(files) if as_json else show("\n".join(f"==> {path}\n{text}" for path, text in files.items()))


@app.command()
def install(
    source: Annotated[str, typer.Argument(help="A folder with a SKILL.md, or a git URL.")],
    path: Annotated[str, typer.Option(help="The skill's folder, where the source has several.")] = "",
    ref: Annotated[str, typer.Option(help="A branch or tag.")] = "",
    enable: Enable = False,
    sandbox: SandboxOption = None,
    as_json: JsonOption = False,
) -> None:
    """Validate, scan and rehearse a skill, and keep it for you to enable. Its scripts are never run."""
    _admit(open_home(), sandbox, lambda shop: shop.install(source, path=path, ref=ref), enable, as_json)


@app.command()
def learn(
    errand: Annotated[str, typer.Argument(help="The id of an errand that was done.")],
    name: Annotated[str, typer.Option(help="Default: the request's first words.")] = "",
    description: Annotated[str, typer.Option(help="What a model is told of it. Default: the request's form.")] = "",
    enable: Enable = False,
    as_json: JsonOption = False,
) -> None:
    """Propose a skill that does the same kind of errand, and put it through admission."""
    from stead.store import tables

    home = open_home()
    sandbox = home.sandbox_of(tables.errands, errand)
    _admit(home, sandbox, lambda shop: shop.learn(errand, name=name, description=description), enable, as_json)


@app.command()
def rehearse(label: Label, sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """Show what a skill would do, in a fork of a sandbox."""
    admission = _in_workshop(open_home(), sandbox, lambda shop: shop.admit(shop.library.find(label)))
    show_json(admission.as_json()) if as_json else show(str(admission))


@app.command()
def enable(label: Label, sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """Put a version in use. A suspended skill is admitted again first."""
    skill, admission = _in_workshop(open_home(), sandbox, lambda shop: shop.enable(label))
    if admission:
        note(str(admission))
    _report("enabled", skill.label, as_json)


@app.command()
def disable(name: Name, as_json: JsonOption = False) -> None:
    """Stop offering a skill."""
    open_home().library().disable(name)
    _report("disabled", name, as_json)


@app.command()
def remove(name: Name, as_json: JsonOption = False) -> None:
    """Remove a skill's versions. A built-in one goes back to the version that Stead ships."""
    open_home().library().remove(name)
    _report("removed", name, as_json)


@app.command()
def history(name: Name, as_json: JsonOption = False) -> None:
    """List a skill's stored versions, oldest first."""
    from stead.skills.library import BUILT_IN

    library = open_home().library()
    current = library.current(name := library.find(name).name)
    rows = [
        {
            "version": v.label,
            "added": f"{v.at:%Y-%m-%d %H:%M}Z",
            "source": v.source,
            "in_use": bool(current and current.hash == v.hash),
        }
        for v in library.versions(name)
    ]
    if not rows and current:  # A built-in skill is stored only once an errand has used it.
        rows = [{"version": current.label, "added": "", "source": BUILT_IN, "in_use": True}]
    show_json(rows) if as_json else show_table(("Version", "Added", "Source", "In use"), [[*r.values()] for r in rows])


@app.command()
def diff(old: Label, new: Annotated[str, typer.Argument(help="Default: the last version added.")] = "") -> None:
    """Show how two versions differ."""
    from stead.skills.bundle import difference

    library = open_home().library()
    first = library.find(old)
    second = library.find(new) if new else library.latest(first.name)
    show(difference(first.label, first.files, second.label, second.files) or "They are the same.")


@app.command()
def pin(name: Name, as_json: JsonOption = False) -> None:
    """Hold a skill at the version in use, against installs and Stead's own upgrades."""
    _report("pinned", open_home().library().pin(name).label, as_json)


@app.command()
def unpin(name: Name, as_json: JsonOption = False) -> None:
    """Let a skill's version change again."""
    open_home().library().unpin(name)
    _report("unpinned", name, as_json)


@app.command()
def rollback(name: Name, as_json: JsonOption = False) -> None:
    """Go back to the version that was in use before."""
    _report("restored", open_home().library().roll_back(name).label, as_json)


@app.command()
def export(label: Label, folder: Annotated[Path, typer.Argument(help="Where its folder is made.")] = Path()) -> None:
    """Write a skill's files out, to edit or share."""
    from stead.skills.bundle import write_folder

    skill = open_home().library().find(label)
    write_folder(skill.files, folder / skill.name)
    show(f"Wrote {folder / skill.name}.")


@app.command()
def run(
    name: Name,
    arguments: Annotated[list[str] | None, typer.Argument(metavar="[NAME=VALUE]...")] = None,
    sandbox: SandboxOption = None,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Run a skill's steps as an errand, with no model to pick it."""
    from stead.agent.errands import Options
    from stead.cli.dialogue import converse
    from stead.cli.local import LocalClerk

    if not all("=" in given for given in arguments or ()):
        raise BadInputError("Give each argument as NAME=VALUE.")
    values = {key: value for key, _, value in (given.partition("=") for given in arguments or ())}
    options = Options(model=model)
    with LocalClerk() as clerk:
        converse(clerk, clerk.carry(sandbox, lambda desk: desk.start_skill(name, values, options)), as_json)


def _in_workshop(home: "Home", sandbox: str | None, work: "Callable[[Workshop], Awaitable[T]]") -> T:
    import asyncio

    from stead.runtime.workshop import open_workshop

    async def opened() -> T:
        async with open_workshop(home, sandbox) as shop:
            return await work(shop)

    return asyncio.run(opened())


def _admit(
    home: "Home", sandbox: str | None, add: "Callable[[Workshop], Awaitable[Admission]]", enable: bool, as_json: bool
) -> None:
    async def work(shop: "Workshop") -> "Admission":
        admission = await add(shop)
        if enable:
            await shop.enable(admission.skill.label)
        return admission

    admission = _in_workshop(home, sandbox, work)
    label = admission.skill.label
    last = f"Enabled {label}." if enable else f"It is not in use yet. To enable it: stead skills enable {label}"
    show_json(admission.as_json() | {"enabled": enable}) if as_json else show(f"{admission}\n\n{last}")


def _report(what: str, label: str, as_json: bool) -> None:
    show_json({what: label}) if as_json else show(f"{what.capitalize()} {label}.")
