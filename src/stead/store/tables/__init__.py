"""The tables. A change here needs a migration in `migrations/versions`, and `database.REVISION` raised."""

from stead.store.tables.agent import errands, events
from stead.store.tables.attachments import files, shared_files
from stead.store.tables.budgets import limits, reservations, tallies
from stead.store.tables.chats import channels, chat_cursors, chat_drafts, chat_events, outbox, pairing_codes, pairings
from stead.store.tables.columns import metadata
from stead.store.tables.connecting import connectors, pins, secrets
from stead.store.tables.guard import (
    audit,
    audit_heads,
    bindings,
    gateway_errands,
    journal,
    masks,
    permits,
    questions,
    results,
)
from stead.store.tables.memory import (
    memories,
    memory_forgotten,
    memory_heads,
    memory_terms,
    memory_uses,
    memory_vectors,
)
from stead.store.tables.orders import schedules, watches
from stead.store.tables.service import changes, runs, timers, tokens, users, workers
from stead.store.tables.skill_library import skill_snapshots, skill_tools, skill_versions, skills
from stead.store.tables.suggesting import suggestions

__all__ = [
    "audit",
    "audit_heads",
    "bindings",
    "changes",
    "channels",
    "chat_cursors",
    "chat_drafts",
    "chat_events",
    "connectors",
    "errands",
    "events",
    "files",
    "gateway_errands",
    "journal",
    "limits",
    "masks",
    "memories",
    "memory_forgotten",
    "memory_heads",
    "memory_terms",
    "memory_uses",
    "memory_vectors",
    "metadata",
    "outbox",
    "pairing_codes",
    "pairings",
    "permits",
    "pins",
    "questions",
    "reservations",
    "results",
    "runs",
    "schedules",
    "secrets",
    "shared_files",
    "skill_snapshots",
    "skill_tools",
    "skill_versions",
    "skills",
    "suggestions",
    "tallies",
    "timers",
    "tokens",
    "users",
    "watches",
    "workers",
]
