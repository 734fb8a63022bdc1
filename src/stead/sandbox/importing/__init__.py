"""Personas made from a user's own exports.

`readers` parse the files, `people` works out who is who, `masking` replaces what identifies them, and `persona` puts
the steps together. The `ledger` keeps ids and replacements the same from one import to the next.
"""
