"""The loop that takes an errand from request to reply. It meets apps only through the guard."""
