"""The one door to the connectors. Plain code, and no model, decides whether a call may pass.

`guard.Guard` is the door, `review` reads the five rules from top to bottom, and each rule has a file in `rules`.
"""
