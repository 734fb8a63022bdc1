"""Errands that are started by a change, a webhook, or an answer that has not come."""
