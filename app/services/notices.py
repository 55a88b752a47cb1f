"""Telling every server that a match has changed."""

from sqlalchemy import Connection, bindparam, func, select, update

from app.tables import matches

CHANNEL = "gin_garden_matches"

_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("id")))


def announce(connection: Connection, match_id: str) -> None:
    """Heard when the transaction commits. On SQLite, servers find out by looking."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"id": match_id})


def stir(connection: Connection, match_ids: list[str]) -> None:
    """Announce a change that is no move. It leaves `seq` alone, so that a move on its way is still in time."""
    connection.execute(update(matches).where(matches.c.id.in_(match_ids)).values(chatter=matches.c.chatter + 1))
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_notify(CHANNEL, matches.c.id)).where(matches.c.id.in_(match_ids)))
