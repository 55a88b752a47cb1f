"""Telling every server that a match has changed. A notice is heard at the commit. On SQLite, servers look instead."""

from sqlalchemy import Connection, Text, func, literal_column, select, update

from app.db.tables import matches

CHANNEL = "gin_garden_matches"

_STAMP = "id, seq, chatter, device_id, other_device_id, moved, other_moved"
STAMPED = literal_column(f"pg_notify('{CHANNEL}', concat_ws(' ', {_STAMP}))", Text)
"""For an UPDATE to return. Its notice says where the match now stands, so whoever hears it need not look."""


def lock(connection: Connection, match_ids: list[str]) -> None:
    """Hold these matches until the transaction ends. Matches come before every other lock, all at once and by id."""
    if connection.dialect.name == "sqlite":  # only a write takes its lock
        connection.execute(update(matches).where(matches.c.id.in_(match_ids)).values(chatter=matches.c.chatter))
    else:
        wanted = select(matches.c.id).where(matches.c.id.in_(match_ids))
        connection.execute(wanted.order_by(matches.c.id).with_for_update(key_share=True))


def lock_and_notify(connection: Connection, match_ids: list[str]) -> None:
    """`lock`, and announce a change that is no move. It leaves `seq` alone, so a move on its way is still in time."""
    if len(match_ids) > 1:
        lock(connection, match_ids)
    changing = update(matches).where(matches.c.id.in_(match_ids)).values(chatter=matches.c.chatter + 1)
    on_postgresql = connection.dialect.name == "postgresql"
    connection.execute(changing.returning(func.pg_notify(CHANNEL, matches.c.id)) if on_postgresql else changing)
