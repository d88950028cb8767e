"""The database's tables, as the newest migration leaves them."""

import sqlalchemy as sa

HEAD = "0003"

metadata = sa.MetaData()
_OWED = sa.text("due IS NOT NULL")

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("code", sa.String(16), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("due", sa.Double),  # When a bot or a timer owes the next entry, in a shared room.
    sa.Index("entries_due", "due", sqlite_where=_OWED, postgresql_where=_OWED),
)

games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("game", sa.String(40), nullable=False),
    sa.Column("finished_at", sa.Double, nullable=False),
    sa.Column("record", sa.Text, nullable=False),
)

settings = sa.Table(
    "settings",
    metadata,
    sa.Column("name", sa.String(40), primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)

groups = sa.Table(
    "groups",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),  # The digest of the id in its link.
    sa.Column("names", sa.Text, nullable=False),  # The whole group, as JSON.
    sa.Column("changed_at", sa.Double, nullable=False),
)
