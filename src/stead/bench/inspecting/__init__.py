"""The benchmark as an Inspect AI task. Only Inspect imports this package, through an entry point."""
