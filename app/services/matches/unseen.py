"""The matches between people whose end a player has not been shown yet."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, bindparam, delete, insert, select

from app.db.tables import devices, matches, unseen_ends
from app.services.matches.store import SELECT_MATCHES, StoredMatch
from app.services.players.identity import player_id_of
from app.site import Visit
from engine.hand import Seat

MOST_LISTED = 50

_PLAYER = select(devices.c.player_id).filter_by(id=bindparam("device")).scalar_subquery()
_OWN = (unseen_ends.c.match_id == bindparam("match")) & (unseen_ends.c.player_id == _PLAYER)
_FIND, _FORGET = select(unseen_ends.c.seat).where(_OWN), delete(unseen_ends).where(_OWN)


def add(connection: Connection, match_id: str, owners: Sequence[int | None], mover: Seat | None, now: datetime) -> None:
    """Whoever made the last move is shown the end in answer to it."""
    seat_of = {owner: seat for seat, owner in enumerate(owners) if owner and seat != mover}
    if rows := [{"player_id": owner, "seat": seat} for owner, seat in seat_of.items()]:
        connection.execute(insert(unseen_ends), [{**row, "match_id": match_id, "ended_at": now} for row in rows])


def of_device(connection: Connection, device: str) -> list[tuple[StoredMatch, Seat, datetime]]:
    """Those of its player, latest first."""
    own = (
        SELECT_MATCHES.add_columns(unseen_ends.c.seat, unseen_ends.c.ended_at)
        .join_from(unseen_ends, matches)
        .where(unseen_ends.c.player_id == player_id_of(device))
        .order_by(unseen_ends.c.ended_at.desc())
        .limit(MOST_LISTED)
    )
    return [(StoredMatch._make(columns), Seat(seat), at) for *columns, seat, at in connection.execute(own)]


def mark_shown(visit: Visit, match_id: str) -> None:
    own = {"match": match_id, "device": visit.device}
    with visit.site.transaction() as connection:
        if connection.execute(_FIND, own).first():  # most visits then write nothing
            connection.execute(_FORGET, own)


def prune(connection: Connection, before: datetime) -> None:
    connection.execute(delete(unseen_ends).where(unseen_ends.c.ended_at < before))
