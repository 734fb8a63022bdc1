"""A home as one user has it: the database, their settings, and which rows are theirs.

Each of a user's sandboxes is an owner of its own, apart from the user's real rows.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

import sqlalchemy as sa
from pydantic import SecretStr

from stead.config.errors import BadInputError, NotAllowedError, NotFoundError
from stead.config.settings import Settings
from stead.connectors.policy import load_policy
from stead.connectors.vault import Vault, VaultError
from stead.runtime.users import Preferences, User, Users
from stead.store import tables
from stead.store.database import USER, Database, Store
from stead.store.shared_files import bring_in_step
from stead.store.tables.columns import owned_tables

if TYPE_CHECKING:
    from stead.skills.library import Library

_SANDBOX = "/sandbox/"


def sandbox_in(owner: str) -> str | None:
    return owner.removeprefix("users/").partition(_SANDBOX)[2] or None


def model_key_name(settings: Settings) -> str:
    return f"model/{quote(settings.provider, safe=':/', errors='replace')}"


@dataclass(frozen=True)
class Home:
    settings: Settings
    """With the user's preferences. Its `home` is the user's own folder."""
    database: Database
    user: User
    machine: Settings
    """As the host gave them, for what all users share."""

    @classmethod
    def open(cls, settings: Settings) -> "Home":
        return cls.over(settings, Database.open(settings))

    @classmethod
    def over(cls, settings: Settings, database: Database) -> "Home":
        return _home(settings, database, settings.user)

    def of(self, user: str) -> "Home":
        """With that user's preferences as they are now."""
        return _home(self.machine, self.database, user)

    @property
    def users(self) -> Users:
        return Users(self.database)

    @property
    def vault(self) -> Vault:
        return Vault(self.store(), self.machine)

    def settings_for(self, model: str | None) -> Settings:
        """With another model, if one is given. A key goes only to the provider or address that it is for."""
        settings = self.settings.model_copy(update={"model": model}) if model else self.settings
        key, chosen = self.hosts_key_for(settings), self.user.preferences
        if self.user.name == USER and not (chosen.model or chosen.base_url):
            key = self.machine.key_for(settings)  # Whoever set a key and no model says here what it is for.
        elif (
            chosen.model
            and not (key and self.user.name == USER)
            and (saved := self.vault.get(model_key_name(settings)))
        ):
            key = SecretStr(saved)
        return settings.model_copy(update={"api_key": key})

    def hosts_key_for(self, settings: Settings) -> SecretStr | None:
        return self.machine.api_key if settings.provider == self.machine.provider else None

    def require_admin(self, to: str) -> None:
        if not self.user.admin:
            raise NotAllowedError(f"Only an administrator can {to}.")

    def prefer(self, changes: Preferences) -> None:
        """A model is run on this host, or with its key, or at an address that it can reach."""
        if changes.model_fields_set & {"model", "base_url"}:
            self.require_admin("choose a model")
        self.users.prefer(self.user.name, changes)

    def store(self, sandbox: str | None = None) -> Store:
        return Store(self.database, self.user.owner + (_SANDBOX + sandbox if sandbox else ""))

    def policy_path(self, sandbox: str | None = None) -> Path:
        """As it is on all machines. An edit reaches the others when this is next called, as `editing_policy` does."""
        path = self.settings.home / (f"policy-{sandbox}.toml" if sandbox else "policy.toml")
        bring_in_step(self.store(), path, load_policy)
        return path

    @contextmanager
    def editing_policy(self, sandbox: str | None = None) -> Iterator[Path]:
        yield self.policy_path(sandbox)
        self.policy_path(sandbox)

    def library(self, sandbox: str | None = None) -> "Library":
        from stead.skills.library import Library

        return Library(self.store(), self.store(sandbox))

    def sandbox_of(self, table: sa.Table, id: str) -> str | None:
        """The sandbox that an errand or question belongs to; None for the user's real ones."""
        if id.isalnum():
            if self.store().select(table, id=id):
                return None
            for sandbox in self.sandboxes(table):
                if self.store(sandbox).select(table, id=id):
                    return sandbox
        raise NotFoundError(f"There is no {table.name.removesuffix('s')} {id!r}. `stead errands` lists them.")

    def sandboxes(self, table: sa.Table = tables.errands) -> list[str]:
        """Those that have rows in the table."""
        query = sa.select(table.c.owner).where(self._in_a_sandbox(table)).distinct()
        with self.database.reading() as connection:
            return sorted(owner.removeprefix(self.user.owner + _SANDBOX) for owner in connection.scalars(query))

    def forget(self, sandbox: str) -> None:
        """Drop a sandbox's errands, questions, bindings, memory and logs, which describe a world that is gone."""
        with self.database.transaction():
            for table in owned_tables():
                self.store(sandbox).delete(table)

    def remove_user(self) -> None:
        """With all that is theirs."""
        if self.user.name == USER:
            raise BadInputError("The first user cannot be removed.")
        self.vault.drop_under("")
        with self.database.transaction() as connection:
            self.store().lock()
            for table in owned_tables():
                connection.execute(sa.delete(table).where(self._in_a_sandbox(table)))
                self.store().delete(table)
            connection.execute(sa.delete(tables.users).filter_by(name=self.user.name))
        shutil.rmtree(self.settings.home, ignore_errors=True)

    def _in_a_sandbox(self, table: sa.Table) -> sa.ColumnElement[bool]:
        return table.c.owner.startswith(self.user.owner + _SANDBOX, autoescape=True)


def _home(machine: Settings, database: Database, name: str) -> Home:
    """A `STEAD_*` variable beats the first user's preference. Other users inherit nothing that describes that user."""
    user = Users(database).get(name)
    chosen = {key: value for key, value in user.preferences if value is not None and key in Settings.model_fields}
    if name == USER:
        chosen = {key: value for key, value in chosen.items() if not os.environ.get(f"STEAD_{key.upper()}")}
    else:
        folder = machine.home / "users" / name
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        chosen = {"name": "", "about": "", "home": folder} | chosen
    home = Home(machine.model_copy(update=chosen | {"api_key": None}), database, user, machine)
    with suppress(VaultError):  # It is raised again where the model is needed, and nothing else should stop for it.
        return replace(home, settings=home.settings_for(None))
    return home
