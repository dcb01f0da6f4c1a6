"""The tables. A change to them needs a migration."""

from typing import Final

import sqlalchemy as sql


def _index_without_nulls(column: str) -> sql.Index:
    """An index that costs a move nothing in a room where the column is null."""
    is_set = sql.column(column).is_not(None)
    return sql.Index(f"ix_rooms_{column}", column, sqlite_where=is_set, postgresql_where=is_set)


metadata: Final = sql.MetaData()
rooms: Final = sql.Table(
    "rooms",
    metadata,
    sql.Column("id", sql.String(32), primary_key=True),
    sql.Column("revision", sql.Integer, nullable=False),
    sql.Column("version", sql.Integer, nullable=False),
    sql.Column("changed_at", sql.Double, nullable=False),
    # When any worker may take the pending decision of a bot.
    sql.Column("due_at", sql.Double),
    sql.Column("data", sql.LargeBinary, nullable=False),
    # `Room.alarm`, which is a reading of the `Clock`.
    sql.Column("alarm", sql.Double),
    # A `Use`.
    sql.Column("use", sql.SmallInteger, nullable=False, server_default="0"),
    # The bytes of `data`, and of the room's entries and start.
    sql.Column("size", sql.BigInteger, nullable=False, server_default="0"),
    # It has `size`, so that adding up the sizes reads no room.
    sql.Index("ix_rooms_use", "use", "changed_at", "size"),
    _index_without_nulls("due_at"),
    _index_without_nulls("alarm"),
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
clock: Final = sql.Table(
    "room_clock",  # One row, which is the latest `Heartbeat`.
    metadata,
    sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("beat_at", sql.Double, nullable=False),
    sql.Column("stopped_for", sql.Double, nullable=False),
)
