"""What the guard has seen, asked and let through."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Index, Integer

from stead.store.tables.columns import Time, column, key, owned

results = owned(
    "results",
    key("errand"),
    key("number", Integer),
    column("call", JSON),
    column("result", JSON),
)

questions = owned(
    "questions",
    key("id"),
    column("errand"),
    column("at", Time),
    column("question", JSON),
    column("open", Boolean),
    Column("answer", JSON(none_as_null=True)),
    Index("questions_by_errand", "owner", "errand"),
)

permits = owned(
    "permits",
    key("errand"),
    key("digest"),
    key("question"),
    column("cleared", JSON),
    column("used", Boolean),
)

gateway_errands = owned(
    "gateway_errands",
    key("id"),
    column("request"),  # From a command line, so it has no NUL.
    column("at", Time),
    column("last", Time),
    column("size", BigInteger),
    column("ended", Boolean),
)

bindings = owned("bindings", key("phrase"), column("at", Time), column("binding", JSON))

masks = owned("masks", key("token"), column("value", JSON))

journal = owned(
    "journal",
    key("errand"),
    key("number", Integer),
    column("at", Time),
    column("digest"),
    column("status"),
    column("write", JSON),
    Index("journal_by_digest", "owner", "digest"),
)

audit = owned("audit", key("number", Integer), column("errand"), column("entry"), column("hash"))

audit_heads = owned("audit_heads", column("number", Integer), column("hash"))
