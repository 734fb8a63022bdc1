"""Tables and migrations, for SQLite and PostgreSQL alike. Every row has an owner."""
