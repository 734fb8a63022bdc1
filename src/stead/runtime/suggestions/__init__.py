"""Errands that Stead proposes unasked. `looking` finds them with no model, and `deciding` is the user's side."""

from stead.runtime.suggestions.deciding import accept, dismiss, open_suggestions
from stead.runtime.suggestions.records import Evidence, Reason, Suggestion

__all__ = ["Evidence", "Reason", "Suggestion", "accept", "dismiss", "open_suggestions"]
