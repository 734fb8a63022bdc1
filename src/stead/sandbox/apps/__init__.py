"""The rules that apps of one kind share: who may see and do what, and what a write changes.

They know no server's tool names or envelopes. They raise `RefusedError`, which each twin words in its own way.
"""
