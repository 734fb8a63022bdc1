"""Skills: their format, how a small model picks one, and the typed steps that then do the work through the guard."""
