"""Connecting apps and a model, for the commands, the API and the web app alike.

Begin at `connections.Connections`, `presets.presets`, `model_choice` and `doctor`.
"""
