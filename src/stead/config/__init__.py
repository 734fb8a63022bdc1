"""Typed settings, and the few plain things that every other package needs. Imports nothing else of Stead's."""
