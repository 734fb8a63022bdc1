"""Servers that log in to all of one person's accounts in an app, and are told in each call which to use."""

from dataclasses import replace

from stead.sandbox.records import Account
from stead.sandbox.session import Session


def logins(session: Session) -> dict[str, Session]:
    """A session for each of the person's accounts by its label, the connector's own account first."""
    found = {session.account.handle: session}
    for account in session.children(Account, session.account.parent) if session.account.parent else ():
        if account.active and account.handle not in found:
            found[account.handle] = replace(session, account=account)
    return found
