"""A record as the garden reads it: one query, with a bound."""

from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from app.tables import daily_tries, matches, results, reviews
from engine.moves import BIG_GIN

MOST_MATCHES = 10_000
"""A garden is full grown after so many. They are the earliest, so that nothing that has come up is lost."""


class Outing(NamedTuple):
    """A finished match, from its player's side."""

    match_id: str
    seat: int
    level: str
    won: bool
    score: int
    bot_score: int
    gins: int
    undercuts_made: int
    ended_at: datetime
    target: int
    resigned: bool
    hinted: bool
    sheet: str
    """Every hand but the last."""
    ended_in_big_gin: bool
    decisions: int | None
    loss: float | None
    mistakes: int | None
    """These three, once it has been reviewed."""
    day: date | None
    """If it is a daily deal that counts towards a streak."""


def read(connection: Connection, whose: ColumnElement[bool]) -> list[Outing]:
    """Oldest first."""
    earliest = select(results).where(whose).order_by(results.c.ended_at).limit(MOST_MATCHES).subquery()
    own = earliest.c
    query = (
        select(
            *own["match_id", "seat", "level", "won", "score", "bot_score", "gins", "undercuts_made", "ended_at"],
            *matches.c["target", "resigned", "hinted", "sheet"],
            matches.c.moves.endswith(str(BIG_GIN)),
            *reviews.c["decisions", "loss", "mistakes"],
            daily_tries.c.day,
        )
        .join_from(earliest, matches, matches.c.id == own.match_id)
        .outerjoin(reviews, (reviews.c.match_id == own.match_id) & (reviews.c.seat == own.seat))
        .outerjoin(daily_tries, (daily_tries.c.match_id == own.match_id) & daily_tries.c.margin.is_not(None))
    )
    return list(map(Outing._make, connection.execute(query.order_by(own.ended_at, own.match_id, own.seat))))
