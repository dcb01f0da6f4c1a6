"""Each room's use, size and alarm, and the heartbeat of a clock that stops during outages."""

import time
from typing import Any

import msgspec
import sqlalchemy as sql
from alembic import op

revision = "2"
down_revision = "1"

_rooms = sql.table(
    "rooms", *map(sql.column, ("id", "changed_at", "due_at", "alarm", "use", "size"))
)
_rooms.append_column(sql.column("data", sql.LargeBinary))
_entries = sql.table("entries", sql.column("room_id"), sql.column("data", sql.LargeBinary))
_starts = sql.table("starts", sql.column("room_id"), sql.column("state"))


def upgrade() -> None:
    op.drop_index("ix_rooms_changed_at", "rooms")
    op.drop_index("ix_rooms_due_at", "rooms")
    op.add_column("rooms", sql.Column("alarm", sql.Double))
    op.add_column("rooms", sql.Column("use", sql.SmallInteger, nullable=False, server_default="0"))
    op.add_column("rooms", sql.Column("size", sql.BigInteger, nullable=False, server_default="0"))
    connection = op.get_bind()
    for id in connection.scalars(sql.select(_rooms.c.id)).all():
        _upgrade_room(connection, id)
    op.create_index("ix_rooms_use", "rooms", ["use", "changed_at", "size"])
    for column in ("due_at", "alarm"):
        is_set = sql.column(column).is_not(None)
        op.create_index(
            f"ix_rooms_{column}", "rooms", [column], sqlite_where=is_set, postgresql_where=is_set
        )
    clock = op.create_table(
        "room_clock",
        sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("beat_at", sql.Double, nullable=False),
        sql.Column("stopped_for", sql.Double, nullable=False),
    )
    # The last sign of the old server, so that the time of the upgrade counts against nobody.
    last_change = connection.scalar(sql.select(sql.func.max(_rooms.c.changed_at)))
    op.bulk_insert(clock, [{"id": 1, "beat_at": last_change or time.time(), "stopped_for": 0}])


def _upgrade_room(connection: sql.Connection, id: str) -> None:
    query = sql.select(_rooms.c.data, _rooms.c.due_at).where(_rooms.c.id == id)
    data, due_at = connection.execute(query).one()
    fields = msgspec.json.decode(data, type=dict[str, msgspec.Raw])
    seats: dict[str, Any] = msgspec.json.decode(fields["seats"])
    deadline = msgspec.json.decode(fields["deadline"])
    log = connection.scalars(sql.select(_entries.c.data).where(_entries.c.room_id == id)).all()
    start = sql.select(sql.func.length(_starts.c.state)).where(_starts.c.room_id == id)
    if any(msgspec.json.decode(entry).get("sender") for entry in log):
        use, data = 2, msgspec.json.encode({**fields, "played": True})
    else:
        is_joined = any(seat["token_hash"] for seat in seats.values())
        use = int(is_joined or all(seat["bot"] for seat in seats.values()))
    values = {
        "data": data,
        "due_at": None if due_at == deadline else due_at,
        "alarm": deadline,
        "use": use,
        "size": len(data) + sum(map(len, log)) + connection.execute(start).scalar_one(),
    }
    connection.execute(_rooms.update().where(_rooms.c.id == id).values(values))
