"""What stands in the database for a secret: its place in the system keyring, or its ciphertext."""

import hmac
import os
import secrets
from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from filelock import FileLock

from stead.config.errors import SteadError
from stead.config.settings import Settings

IN_KEYRING, ENCRYPTED = "keyring-1:", "aes-gcm-1:"
KEY_FILE = "secret.key"
_SERVICE = "stead"
_NONCE_BYTES = 12


class VaultError(SteadError):
    """A secret cannot be kept, or read back."""


def label_for(owner: str, name: str) -> str:
    return f"{owner} {name}"


@dataclass(frozen=True)
class Sealer:
    """`label` says whose secret it is and what for. A ciphertext opens only under the label that it was sealed with."""

    machine: Settings

    @property
    def key_path(self) -> Path:
        return self.machine.home / KEY_FILE

    @property
    def uses_keyring(self) -> bool:
        """Machines that share a database share no keyring. Backends below 1 store nothing, or store it in plain."""
        if self.machine.database_url or self.machine.secret_key:
            return False
        import keyring

        return bool(keyring.get_keyring().priority >= 1)

    @property
    def key(self) -> str:
        if self.machine.secret_key:
            return self.machine.secret_key.get_secret_value()
        try:
            return os.fsdecode(self.key_path.read_bytes()).strip()
        except FileNotFoundError:
            return ""
        except OSError as error:
            raise VaultError(f"Cannot read the key for secrets, {self.key_path}: {error.strerror}.") from error

    def seal(self, label: str, value: str) -> str:
        return (self.uses_keyring and _into_keyring(label, value)) or self.encrypt(label, value)

    def encrypt(self, label: str, value: str) -> str:
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM

        nonce, cipher = os.urandom(_NONCE_BYTES), AESGCM(_derived(self.key or self._new_key()))
        data = cipher.encrypt(nonce, value.encode(errors="surrogatepass"), label.encode())
        return ENCRYPTED + b64encode(nonce + data).decode()

    def open(self, label: str, sealed: str) -> str:
        if sealed.startswith(IN_KEYRING):
            return _from_keyring(sealed)
        if (value := _decrypted(self.key, label, sealed)) is not None:
            return value
        raise VaultError(
            f"A saved secret cannot be read, because its key is missing or has changed. Put back {self.key_path}, "
            "or set STEAD_SECRET_KEY to what it held. If it is lost, enter the secret again."
        )

    def discard(self, sealed: str) -> None:
        if sealed.startswith(IN_KEYRING):
            import keyring

            with suppress(Exception):  # Each backend has errors of its own, and nothing refers to the entry now.
                keyring.delete_password(_SERVICE, sealed.removeprefix(IN_KEYRING))

    def _new_key(self) -> str:
        with FileLock(self.key_path.with_suffix(".lock")):
            if not self.key:
                draft = self.key_path.with_suffix(".draft")
                draft.touch(mode=0o600)
                with draft.open("w") as file:
                    print(secrets.token_urlsafe(32), file=file, flush=True)
                    os.fsync(file.fileno())
                draft.replace(self.key_path)
        return self.key


def _derived(key: str) -> bytes:
    """Not its plain hash, which a service's whereabouts hold of every setting."""
    return hmac.digest(os.fsencode(key), b"stead vault", "sha256")


@lru_cache(maxsize=256)
def _decrypted(key: str, label: str, sealed: str) -> str | None:
    from cryptography.exceptions import InvalidTag
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

    try:
        data = b64decode(sealed.removeprefix(ENCRYPTED))
        plain = AESGCM(_derived(key)).decrypt(data[:_NONCE_BYTES], data[_NONCE_BYTES:], label.encode())
    except (InvalidTag, ValueError):
        return None
    return plain.decode(errors="surrogatepass")


def _into_keyring(label: str, value: str) -> str | None:
    """None if the keyring is locked, or takes nothing so long. No entry is ever changed: a new value gets a new one."""
    import keyring

    entry = f"{label} {secrets.token_hex(6)}"
    with suppress(Exception):
        keyring.set_password(_SERVICE, entry, value)
        return IN_KEYRING + entry
    return None


@lru_cache(maxsize=1024)
def _from_keyring(sealed: str) -> str:
    import keyring

    with suppress(Exception):
        if (value := keyring.get_password(_SERVICE, sealed.removeprefix(IN_KEYRING))) is not None:
            return value
    raise VaultError(
        "A saved secret is in the system keyring, which is locked, out of this process's reach, or no longer has it. "
        "Unlock the keyring, or enter the secret again."
    )
