"""The embedded model: llama.cpp on this machine, with no key and no server to set up."""

from stead.models.local.model import LocalModel

__all__ = ["LocalModel"]
