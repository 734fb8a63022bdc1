"""Reference solutions: real calls to the twins, with helpers that hide which app or twin it is."""
