"""`stead sign-in`."""

import sys

import typer

from stead.cli.options import open_home
from stead.cli.output import JsonOption, note, show, show_json

app = typer.Typer()


@app.command("sign-in")
def sign_in(as_json: JsonOption = False) -> None:
    """Make a link, and a QR code of it, that signs one browser in to the web app."""
    import segno

    from stead.config.errors import SteadError
    from stead.config.whereabouts import Whereabouts
    from stead.runtime.links import LINK_MINUTES, address_of, sign_in_link

    home = open_home()
    found = Whereabouts.running(home.machine.home)
    address = home.machine.public_url or (found and address_of(found.host, found.port))
    if not address:
        raise SteadError("The web app is not running. Start it with: stead serve")
    link = sign_in_link(home, address)
    if as_json:
        return show_json({"link": link, "minutes": LINK_MINUTES})
    segno.make(link, error="l").terminal(sys.stderr, compact=True, border=2)
    show(link)
    note(f"It works once, within {LINK_MINUTES} minutes.")
    if not home.machine.public_url:
        note("A phone needs an address that it can reach, in STEAD_PUBLIC_URL. See docs/web.md.")
    return None
