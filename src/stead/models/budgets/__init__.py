"""Budgets: what requests and calls cost, reserved in a ledger before they are made."""
