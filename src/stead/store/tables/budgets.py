"""What has been spent, and what may be. These rows are a user's, also for what their sandboxes spend."""

from sqlalchemy import JSON, BigInteger

from stead.store.tables.columns import Time, column, key, owned

_COUNTS = ("nanodollars", "input_tokens", "output_tokens", "unpriced_tokens", "model_calls", "tool_calls", "millis")

tallies = owned("tallies", key("scope"), key("model"), *(column(name, BigInteger) for name in _COUNTS))

limits = owned("limits", key("scope"), column("limits", JSON))

reservations = owned("reservations", key("id"), column("errand"), column("until", Time))
