"""Memory in an errand: what is recalled for it, what is kept of it, and what is erased from it."""
