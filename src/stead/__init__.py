"""Stead: a personal agent that does not act on the wrong target, and a sandbox that shows it."""
