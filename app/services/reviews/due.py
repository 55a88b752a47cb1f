"""Which results need a background review.

One that has had none does. One that an earlier edition reviewed does only while it matters to a skill rating or to
today's daily deal. The rest keep their figures, and are marked as seen by this edition.
"""

from collections.abc import Iterable
from datetime import datetime
from functools import cache

from sqlalchemy import ColumnElement, Connection, Select, Text, bindparam, cast, exists, func, select, tuple_, update

from app.db.tables import assessments, daily_tries, jobs, results
from app.services.boards.assessments import EDITION
from app.services.matches.kinds.daily_seeds import day_of
from app.services.matches.results import REVIEW_JOB, schedule_review
from engine.rating.skill import RATED_MATCHES

MOST_AT_ONCE = 500
UNSEEN = results.c.reviewed < EDITION
"""By this edition. A later one's work is left alone, so that old and new servers can run side by side."""

_KEY = tuple_(*results.primary_key)
_HAS_JOB = exists().where(
    jobs.c.kind == REVIEW_JOB, jobs.c.key == results.c.match_id + " " + cast(results.c.seat, Text)
)


def _in_a_rating() -> ColumnElement[bool]:
    own = results.alias()
    rated = select(own.c.ended_at).where(own.c.player_id == results.c.player_id, own.c.rates_skill).correlate(results)
    oldest = rated.order_by(own.c.ended_at.desc()).offset(RATED_MATCHES - 1).limit(1).scalar_subquery()
    in_time = results.c.ended_at >= func.coalesce(oldest, results.c.ended_at)
    return results.c.rates_skill & results.c.player_id.is_not(None) & in_time


def _matters(now: datetime) -> ColumnElement[bool]:
    tries = daily_tries.c
    on_todays_board = exists().where(tries.match_id == results.c.match_id, tries.day >= day_of(now))
    return (results.c.reviewed == "") | _in_a_rating() | on_todays_board


def count(connection: Connection, now: datetime) -> int:
    return connection.execute(select(func.count()).select_from(results).where(UNSEEN, _matters(now))).scalar_one()


def schedule_latest(connection: Connection, now: datetime, most: int) -> bool:
    """Of those that have no job, and marks any on the way that need none. False if there were neither."""
    latest = select(results.c.match_id, results.c.seat, _matters(now), results.c.rates_skill).where(UNSEEN, ~_HAS_JOB)
    latest = latest.order_by(results.c.reviewed, results.c.ended_at.desc()).limit(MOST_AT_ONCE)
    wanted: list[tuple[str, int]] = []
    passed_over: list[tuple[str, int]] = []
    for match_id, seat, matters, rated in connection.execute(latest).all():
        (wanted if matters else passed_over).append((match_id, seat))
        # The rest of a rating follows its first match, so one player's is all that is begun at a time.
        if len(wanted) == most or (matters and rated):
            break
    _mark(connection, passed_over, UNSEEN & (results.c.reviewed != ""), EDITION)
    _schedule(connection, wanted, now)
    return bool(wanted or passed_over)


def finish_rating(connection: Connection, player_id: int, now: datetime) -> None:
    """Schedule those of a player's rated matches that this edition has yet to review."""
    _ask_for(connection, connection.execute(_left_of_a_rating(), {"player": player_id}), now)


@cache
def _left_of_a_rating() -> Select[str, int]:
    rated = select(*results.primary_key).where(results.c.player_id == bindparam("player"), results.c.rates_skill)
    latest = rated.order_by(results.c.ended_at.desc(), results.c.match_id).limit(RATED_MATCHES).subquery()
    done = exists().where(
        assessments.c.match_id == latest.c.match_id,
        assessments.c.seat == latest.c.seat,
        assessments.c.edition >= EDITION,
    )
    return select(latest).where(~done)


def ask_again(connection: Connection, which: Select[str, int], now: datetime) -> None:
    """Have these results reviewed, by match and seat, even if this edition has passed them over."""
    _ask_for(connection, connection.execute(which.limit(MOST_AT_ONCE)), now)


def _ask_for(connection: Connection, rows: Iterable[tuple[str, int]], now: datetime) -> None:
    if not (keys := [tuple(key) for key in rows]):
        return
    idle = select(results.c.match_id, results.c.seat).where(_KEY.in_(keys), results.c.reviewed <= EDITION, ~_HAS_JOB)
    found = [(match_id, seat) for match_id, seat in connection.execute(idle)]
    _mark(connection, found, results.c.reviewed <= EDITION, "")
    _schedule(connection, found, now)


def _mark(connection: Connection, keys: list[tuple[str, int]], still: ColumnElement[bool], reviewed: str) -> None:
    """A row that someone else holds is left for the next time, so that this never waits while it holds others."""
    if keys:
        free = select(*results.primary_key).where(_KEY.in_(keys), still).with_for_update(skip_locked=True)
        held = [tuple(key) for key in connection.execute(free)]
        connection.execute(update(results).where(_KEY.in_(held)).values(reviewed=reviewed))


def _schedule(connection: Connection, keys: list[tuple[str, int]], now: datetime) -> None:
    for match_id, seat in sorted(keys):  # every server locks them in this order
        schedule_review(connection, match_id, seat, now)
