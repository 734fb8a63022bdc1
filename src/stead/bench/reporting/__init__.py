"""A run as a page, a table or JSON, and two runs side by side."""
