"""Grading: a conversation's net `writes` and reply are the `evidence` that checks judge; the rest are `harms`."""
