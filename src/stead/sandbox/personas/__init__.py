"""Personas: a short file and a seed, made into months of one person's life across their apps.

`format` says what the files hold and `library` reads them. `generate` plays their steps in time order on a `stage`,
each through one of the `plays`. All text and names come from the data files, so the code knows no language.
"""

from stead.sandbox.personas.generate import build
from stead.sandbox.personas.library import Entry, catalogue

__all__ = ["Entry", "build", "catalogue"]
