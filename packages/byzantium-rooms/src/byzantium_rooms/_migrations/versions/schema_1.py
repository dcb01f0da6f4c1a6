"""Rooms, the entries of their logs, and the states that they started from."""

import sqlalchemy as sql
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        sql.Column("id", sql.String(32), primary_key=True),
        sql.Column("revision", sql.Integer, nullable=False),
        sql.Column("version", sql.Integer, nullable=False),
        sql.Column("changed_at", sql.Double, nullable=False, index=True),
        sql.Column("due_at", sql.Double, index=True),
        sql.Column("data", sql.LargeBinary, nullable=False),
    )
    op.create_table(
        "entries",
        _room_id(),
        sql.Column("version", sql.Integer, primary_key=True),
        sql.Column("data", sql.LargeBinary, nullable=False),
    )
    op.create_table("starts", _room_id(), sql.Column("state", sql.LargeBinary, nullable=False))


def _room_id() -> sql.Column[str]:
    room = sql.ForeignKey("rooms.id", ondelete="CASCADE")
    return sql.Column("room_id", sql.String(32), room, primary_key=True)
