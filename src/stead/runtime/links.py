"""One-time links that sign a browser in."""

from datetime import timedelta

from stead.runtime.home import Home

LINK_MINUTES = 15


def sign_in_link(home: Home, address: str) -> str:
    """`address` is where the service listens. Its public address, if it has one, is used instead."""
    token = home.users.issue(home.user.name, "link", lasts=timedelta(minutes=LINK_MINUTES))
    return f"{(home.machine.public_url or address).rstrip('/')}/sign-in?token={token}"


def address_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
