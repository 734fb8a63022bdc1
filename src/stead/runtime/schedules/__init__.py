"""Errands that are started at set times."""
