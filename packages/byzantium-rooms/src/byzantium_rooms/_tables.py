"""The tables. A change to them needs a migration."""

from typing import Final

import sqlalchemy as sql

metadata: Final = sql.MetaData()
rooms: Final = sql.Table(
    "rooms",
    metadata,
    sql.Column("id", sql.String(32), primary_key=True),
    sql.Column("revision", sql.Integer, nullable=False),
    sql.Column("version", sql.Integer, nullable=False),
    sql.Column("changed_at", sql.Double, nullable=False, index=True),
    sql.Column("due_at", sql.Double, index=True),
    sql.Column("data", sql.LargeBinary, nullable=False),
)
entries: Final = sql.Table(
    "entries",
    metadata,
    sql.Column("room_id", sql.ForeignKey(rooms.c.id, ondelete="CASCADE"), primary_key=True),
    sql.Column("version", sql.Integer, primary_key=True),
    sql.Column("data", sql.LargeBinary, nullable=False),
)
starts: Final = sql.Table(
    "starts",
    metadata,
    sql.Column("room_id", sql.ForeignKey(rooms.c.id, ondelete="CASCADE"), primary_key=True),
    sql.Column("state", sql.LargeBinary, nullable=False),
)
