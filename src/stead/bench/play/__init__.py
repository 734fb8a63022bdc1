"""Working tasks by hand, one command at a time. A `table` deals them, and players reach it over the `wire`."""
