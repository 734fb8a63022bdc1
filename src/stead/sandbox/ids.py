"""Each app's id formats. An id follows from a seed, a serial number and the time, so it is the same anywhere."""

from collections.abc import Callable
from datetime import datetime
from hashlib import blake2b
from uuid import UUID

Format = Callable[[bytes, int, datetime], str]

DISCORD_EPOCH_MS = 1_420_070_400_000


def base36(number: int, width: int) -> str:
    return "".join("0123456789abcdefghijklmnopqrstuvwxyz"[number // 36**place % 36] for place in reversed(range(width)))


def _hex(prefix: str, width: int) -> Format:
    return lambda noise, serial, at: prefix + noise.hex()[:width]


def _slack(prefix: str) -> Format:
    return lambda noise, serial, at: f"{prefix}0{base36(int.from_bytes(noise[:8]), 9).upper()}"


def _digits(prefix: str, width: int) -> Format:
    """A number that looks random and that no other serial gets."""
    return lambda noise, serial, at: f"{prefix}{serial * 2_654_435_761 % 10**width:0{width}}"


def _serial(noise: bytes, serial: int, at: datetime) -> str:
    return str(serial)


def _uuid(noise: bytes, serial: int, at: datetime) -> str:
    return str(UUID(bytes=noise[:16], version=4))


def _snowflake(noise: bytes, serial: int, at: datetime) -> str:
    return str(max(int(at.timestamp() * 1000) - DISCORD_EPOCH_MS, 0) << 22 | serial % 2**22)


# By app and kind of record (a type's name in lower case, or `direct` for a direct chat). `*` is an app's other kinds.
FORMATS: dict[tuple[str, str], Format] = {
    ("slack", "workspace"): _slack("T"),
    ("slack", "account"): _slack("U"),
    ("slack", "conversation"): _slack("C"),
    ("slack", "direct"): _slack("D"),
    ("slack", "message"): lambda noise, serial, at: f"{int(at.timestamp())}.{serial % 10**6:06}",
    ("slack", "*"): _slack("S"),
    ("lark", "account"): _hex("ou_", 32),
    ("lark", "conversation"): _hex("oc_", 32),
    ("lark", "direct"): _hex("oc_", 32),
    ("lark", "message"): _hex("om_", 32),
    ("lark", "calendar"): lambda noise, serial, at: f"feishu.cn_{noise.hex()[:22]}@group.calendar.feishu.example",
    ("lark", "event"): lambda noise, serial, at: f"{_uuid(noise, serial, at)}_0",
    ("lark", "todo"): _uuid,
    ("lark", "document"): _hex("doxcn", 22),
    ("telegram", "account"): _digits("5", 9),
    ("telegram", "conversation"): _digits("-1001", 9),
    ("telegram", "message"): _serial,
    ("discord", "*"): _snowflake,
    ("xiaohongshu", "*"): lambda noise, serial, at: f"{int(at.timestamp()):08x}{noise.hex()[:16]}",
    ("reddit", "*"): lambda noise, serial, at: "1" + base36(serial * 1_000_003, 6),
    ("instagram", "*"): _digits("178", 14),
    ("email", "mail"): _serial,
    ("gmail", "mail"): lambda noise, serial, at: f"{int(at.timestamp() * 1000):011x}{serial % 16**5:05x}",
    ("gmail", "folder"): lambda noise, serial, at: f"Label_{serial}",
    ("google-calendar", "calendar"): lambda noise, serial, at: f"{noise.hex()[:26]}@group.calendar.google.example",
    ("google-calendar", "event"): _hex("", 26),
    ("notion", "*"): _uuid,
    ("contacts", "contact"): _digits("c", 18),
}
_OTHER = _hex("", 16)


def mint(seed: int, serial: int, app: str, kind: str, at: datetime) -> str:
    noise = blake2b(f"{seed}/{serial}".encode(), digest_size=20).digest()
    return (FORMATS.get((app, kind)) or FORMATS.get((app, "*"), _OTHER))(noise, serial, at)
