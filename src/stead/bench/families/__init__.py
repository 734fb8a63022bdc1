"""The built-in families. Each is one file, with one function of the same name."""
