from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import keyring
import pytest
from keyring.backend import KeyringBackend

from stead.config.settings import Settings
from stead.connectors.vault import Vault, VaultError
from stead.store import tables
from stead.store.database import Database, Store

SECRET = "hunter22 密码 \0"


class Ring(KeyringBackend):
    priority = 0

    def __init__(self):
        self.priority, self.entries, self.locked = 5, {}, False

    def get_password(self, service, username):
        return self.entries.get(username)

    def set_password(self, service, username, password):
        if self.locked:
            raise keyring.errors.KeyringLocked
        self.entries[username] = password

    def delete_password(self, service, username):
        del self.entries[username]


@pytest.fixture
def ring(monkeypatch):
    monkeypatch.setattr(keyring.core, "_keyring_backend", ring := Ring())
    return ring


def vault_in(folder, owner="user", database=None, **settings):
    return Vault(Store(database or Database.in_memory(), owner), Settings(home=folder, **settings))


def test_a_secret_is_encrypted_under_a_private_key_and_only_its_owner_has_it(database, tmp_path):
    mine, theirs = (vault_in(tmp_path, owner, database) for owner in ("user", "users/bo"))
    mine.put("a", SECRET)
    [row] = mine.store.select(tables.secrets)
    assert (mine.get("a"), theirs.get("a"), "hunter22" in row.sealed) == (SECRET, None, False)
    assert (tmp_path / "secret.key").stat().st_mode & 0o777 == 0o600
    theirs.store.insert(tables.secrets, name="a", sealed=row.sealed)
    assert list(theirs.unreadable()) == ["a"]


def test_a_lost_key_is_explained_and_can_be_given_as_a_setting(tmp_path):
    vault = vault_in(tmp_path)
    vault.put("a", SECRET)
    key = vault.sealer.key
    (tmp_path / "secret.key").unlink()
    with pytest.raises(VaultError, match=r"Put back .*secret\.key"):
        vault.get("a")
    assert vault_in(tmp_path, database=vault.store.database, secret_key=key).get("a") == SECRET
    vault.put("a", "entered again")
    assert vault.get("a") == "entered again"


def test_a_second_machine_makes_no_key_of_its_own_and_uses_no_keyring(tmp_path, ring):
    shared = {"database": Database.in_memory(), "database_url": "postgresql://shared"}
    vault_in(tmp_path, **shared).put("a", SECRET)
    with pytest.raises(VaultError, match="this machine lacks their key"):
        vault_in(tmp_path / "second", **shared).put("b", SECRET)
    assert ring.entries == {}


def test_a_keyring_holds_the_secret_and_keeps_nothing_stale(tmp_path, ring):
    vault = vault_in(tmp_path)
    for name, value in (("c/a/x", "old"), ("c/a/x", SECRET), ("c/A/x", "other")):
        vault.put(name, value)
    assert (list(ring.entries.values()), vault.get("c/a/x"), vault.sealer.key) == ([SECRET, "other"], SECRET, "")
    vault.drop_under("c/a/")
    assert list(ring.entries.values()) == ["other"]
    ring.entries.clear()
    assert "keyring" in vault.unreadable()["c/A/x"]


def test_what_a_keyring_refuses_is_encrypted(tmp_path, ring):
    vault, ring.locked = vault_in(tmp_path), True
    vault.put("a", SECRET)
    assert (vault.get("a"), ring.entries) == (SECRET, {})


def test_one_of_several_swaps_wins_and_what_has_expired_is_gone(database, tmp_path):
    vault = vault_in(tmp_path, database=database)
    vault.put("a", "0")
    with ThreadPoolExecutor(4) as pool:
        won = list(pool.map(lambda n: vault.swap("a", "0", n), "1234"))
    assert (sum(won), vault.get("a")) == (1, "1234"[won.index(True)])
    assert vault.swap("b", None, "brief", timedelta(seconds=-1))
    assert vault.get("b") is None
