"""Importing small files into a temporary home."""

from pathlib import Path

from stead.sandbox.importing.persona import import_persona
from stead.sandbox.importing.source import Options
from stead.sandbox.library import imported_path
from stead.sandbox.storage import load_world

SAMPLES = Path(__file__).parents[1] / "sandbox" / "importing" / "samples"
EVERYTHING = sorted(SAMPLES.iterdir())


class Home:
    def __init__(self, path):
        self.path = path
        self.stored = imported_path(path, "mine")

    def write(self, name, text):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return file

    def load(self, *paths, **options):
        self.report = import_persona(self.path, "mine", paths, Options(**options))
        return load_world(self.stored)

    def files(self):
        return {file.name: file.read_text(encoding="utf-8") for file in self.stored.parent.iterdir()}
