"""`stead init` and `stead doctor`."""

import sys
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from stead.cli import FAILED
from stead.cli.connect import Allow, AllowOption, SetOption, has_terminal, open_connections, preset_spec
from stead.cli.options import wait_for
from stead.cli.output import JsonOption, note, show, show_json
from stead.config.errors import BadInputError, SteadError

if TYPE_CHECKING:
    from stead.runtime.connecting.checkup import Checkup
    from stead.runtime.connecting.connections import Connections
    from stead.runtime.connecting.doctor import Finding
    from stead.runtime.home import Home
    from stead.runtime.users import Preferences

app = typer.Typer()

_EXAMPLE = '"What is on my calendar tomorrow?"'


@app.command()
def init(
    *,
    model: Annotated[str, typer.Option(help="provider:name, local, or a name at --base-url.")] = "",
    base_url: Annotated[str, typer.Option(help="An OpenAI-compatible address.")] = "",
    key_stdin: Annotated[bool, typer.Option("--key-stdin", help="Read the model's key from standard input.")] = False,
    name: Annotated[str, typer.Option(help="Your name.")] = "",
    timezone: Annotated[str, typer.Option(help="Such as Europe/Lisbon.")] = "",
    preset: Annotated[str, typer.Option("--app", metavar="APP", help="A preset to connect.")] = "",
    values: SetOption = None,
    allow: AllowOption = Allow.READ,
    sandbox: Annotated[str, typer.Option(metavar="PERSONA", help="A simulated person to try Stead with.")] = "",
    test: Annotated[bool, typer.Option(help="Try the model and the app.")] = True,
    as_json: JsonOption = False,
) -> None:
    """Choose a model, say who you are, and connect an app or a sandbox. With no options, a terminal is asked."""
    connections, key = open_connections(), sys.stdin.readline() if key_stdin else ""
    home = connections.home
    if ((base_url or key_stdin) and not model) or (values and not preset):
        raise BadInputError("--base-url and --key-stdin go with --model, and --set with --app.")
    is_asking = not any((model, name, timezone, preset, sandbox))
    if is_asking and not has_terminal():
        raise BadInputError("With no terminal, give --model, --name, --timezone, --app or --sandbox.")
    if is_asking:
        _ask_about_user(home)
        _ask_for_model(home, test)
        preset, sandbox, allow = _ask_where_to_begin()
    about, spec = _about(name, timezone), preset and preset_spec(connections, preset, preset, values)
    if sandbox:
        _check_persona(home, sandbox)
    if model:
        _choose(home, model, base_url, key or _given_key(home, model, base_url), test)
    home.users.prefer(home.user.name, about)
    if spec:
        is_again = any(one.name == one.preset == preset for one in connections.all())
        wait_for(connections.add(spec, allow=allow.value, replace=is_again))
    checkup = wait_for(connections.test(preset, "en")) if spec and test else None
    _report(connections, checkup, sandbox, as_json)


@app.command()
def doctor(
    offline: Annotated[bool, typer.Option("--offline", help="Start no connector, and call no model.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Check the settings, database, vault, audit log, service, model and connectors, and say what to mend."""
    from stead.runtime.connecting.doctor import examine

    async def collect() -> list["Finding"]:
        findings = []
        async for found in examine(offline=offline):
            findings.append(found)
            if not as_json:
                show(f"{found.status:8} {found.area}: {found.detail}" + f"\n{'':8} {found.advice}" * bool(found.advice))
        return findings

    findings = wait_for(collect())
    is_well = all(found.status != "broken" for found in findings)
    if as_json:
        show_json({"ok": is_well, "findings": list(map(asdict, findings))})
    if not is_well:
        raise typer.Exit(FAILED)


def _about(name: str, timezone: str) -> "Preferences":
    from pydantic import ValidationError

    from stead.runtime.users import Preferences

    try:
        return Preferences.model_validate({k: v for k, v in (("name", name), ("timezone", timezone)) if v})
    except ValidationError as error:
        if error.errors()[0]["loc"][0] == "name":
            raise BadInputError("A name is plain text of up to 200 characters.") from error
        raise BadInputError(f"There is no time zone {timezone!r}. Give one such as Europe/Lisbon.") from error


def _choose(home: "Home", model: str, base_url: str, key: str, test: bool) -> None:
    from stead.runtime.connecting.model_choice import choose_model

    checked = wait_for(choose_model(home, model, base_url=base_url, key=key, test=test, at_host=True))
    if not checked.ok:
        raise SteadError(f"{checked.detail} It was not saved; --no-test saves it untried.")
    note(f"{checked.model}: {checked.detail}")


def _given_key(home: "Home", model: str, base_url: str) -> str:
    key = home.machine.key_for(home.machine.model_copy(update={"model": model, "base_url": base_url}))
    return key.get_secret_value() if key and model.partition(":")[0] != "local" else ""


def _check_persona(home: "Home", persona: str) -> None:
    from stead.sandbox.state import Sandbox

    Sandbox.open(home.settings.home, persona)


def _ask(question: str, default: str = "", *, hidden: bool = False) -> str:
    return str(typer.prompt(question, default, hide_input=hidden, show_default=bool(default), err=True)).strip()


def _ask_about_user(home: "Home") -> None:
    name = _ask("Your name", home.settings.name)[:200]
    while True:
        try:
            return home.users.prefer(home.user.name, _about(name, _ask("Time zone", str(home.settings.timezone))))
        except BadInputError as error:
            note(str(error))


def _ask_for_model(home: "Home", test: bool) -> None:
    note("A model is anthropic:NAME, openai:NAME, a name at an address of yours, or local (small, and needs no key).")
    while True:
        model, base_url, key = _ask("Model", home.settings.model), "", ""
        if model.partition(":")[0] not in ("local", "anthropic", "openai"):
            base_url = _ask("Its OpenAI-compatible address, if any", home.settings.base_url or "")
        if model.partition(":")[0] != "local":
            key = _ask("Its key (Enter keeps any that you have)", hidden=True)
        try:
            return _choose(home, model, base_url, key, test)
        except SteadError as error:
            note(str(error))


def _ask_where_to_begin() -> tuple[str, str, Allow]:
    from stead.runtime.connecting.presets import presets

    note(f"Try a simulated person (demo, demo-zh), or connect an app: {', '.join(presets())}.")
    while (choice := _ask("Begin with", "demo")) not in (*presets(), "demo", "demo-zh"):
        note("That is none of those.")
    if choice not in presets():
        return "", choice, Allow.READ
    return choice, "", Allow.WRITE if typer.confirm("May Stead write there, too?", err=True) else Allow.READ


def _report(connections: "Connections", checkup: "Checkup | None", sandbox: str, as_json: bool) -> None:
    settings = connections.home.of(connections.home.user.name).settings
    chosen = {"model": settings.model, "name": settings.name, "timezone": str(settings.timezone)}
    if as_json:
        show_json(chosen | {"sandbox": sandbox or None, "checkup": checkup and asdict(checkup)})
    else:
        where = f" --sandbox {sandbox or 'demo'}" * bool(sandbox or not connections.all())
        next_step = f"Try: stead do {_EXAMPLE}{where}\nOr open the web app: stead serve{where}"
        lines = [f"Stead uses {settings.model}, in the time zone {settings.timezone}.", checkup]
        show("\n".join(map(str, filter(None, [*lines, next_step * (not checkup or checkup.ok)]))))
    if checkup and not checkup.ok:
        raise typer.Exit(FAILED)
