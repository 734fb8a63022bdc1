"""Replacing names, addresses and phone numbers, the same way in every record and every import."""

from stead.sandbox.importing.masking.mask import UNCAUGHT, Mask

__all__ = ["UNCAUGHT", "Mask"]
