"""The full-text index over `memory_terms`, which each database spells in its own way."""

from sqlalchemy import Connection

_STATEMENTS = {
    # Every look-up of a term reads the whole list of pending rows, so it is kept short.
    "postgresql": ["CREATE INDEX memory_index ON memory_terms USING gin (terms) WITH (gin_pending_list_limit = 256)"],
    # Rows enter the index directly, since a trigger would make FTS5 write a segment for each.
    "sqlite": [
        "CREATE VIRTUAL TABLE memory_index USING fts5"
        "(terms, content='', detail=none, columnsize=0, tokenize=\"ascii tokenchars '_'\")",
        "CREATE TRIGGER memory_unindex AFTER DELETE ON memory_terms BEGIN "
        "INSERT INTO memory_index (memory_index, rowid, terms) VALUES ('delete', old.number, old.terms); END",
    ],
}


def create_full_text_index(connection: Connection) -> None:
    for statement in _STATEMENTS[connection.dialect.name]:
        connection.exec_driver_sql(statement)
