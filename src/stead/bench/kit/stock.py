"""Names for things that scenes plant, from `stock.yaml`."""

from functools import cache
from pathlib import Path

from pydantic import RootModel

from stead.config.files import read_yaml


@cache
def stock() -> dict[str, list[list[str]]]:
    """By sort: each entry's English, its Chinese and, for a person's name, the Chinese in Latin letters."""
    listed = read_yaml(Path(__file__).with_name("stock.yaml"), RootModel[dict[str, str]]).root
    return {sort: [entry.strip().split("/") for entry in entries.split("|")] for sort, entries in listed.items()}
