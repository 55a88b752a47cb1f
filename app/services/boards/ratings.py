"""Ratings: a player's, worked out from its latest assessed matches, and their board.

A rating is always one edition's. An earlier edition's stands until the new one has reviewed every match that it needs.
"""

from collections import Counter
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, bindparam, func, select

from app.db.tables import assessments, matches, results
from app.services.boards import standings
from app.services.boards.assessments import EDITION, scale_of
from app.services.boards.standings import Standing
from app.services.players.devices import Garden
from app.services.players.identity import player_id_of
from app.site import Visit
from engine.rating.skill import RATED_MATCHES, Rating, Showing, on_this_scale, rating_of

BOARD = "rating/skill"
"""Its name in `standings`, where a row's points are the rating and its wins are the matches behind it."""
CHARTED_RATINGS = 50


class Counted(NamedTuple):
    match_id: str
    ended_at: datetime
    showing: Showing
    edition: str = EDITION


def _latest(whose: ColumnElement[bool], most: int) -> Select[*tuple[Any, ...]]:
    rated = select(*results.c["match_id", "seat", "ended_at"]).where(whose, results.c.rates_skill)
    latest = rated.order_by(results.c.ended_at.desc(), results.c.match_id).limit(most).subquery()
    return (
        select(latest.c.match_id, latest.c.ended_at, assessments.c.edition, *assessments.c[Showing._fields])
        .join_from(
            latest, assessments, (assessments.c.match_id == latest.c.match_id) & (assessments.c.seat == latest.c.seat)
        )
        .where(assessments.c.cost.is_not(None))
        .order_by(latest.c.ended_at, latest.c.match_id.desc())
    )


_OF_A_GARDEN = _latest(results.c.garden_id == bindparam("garden"), 2 * RATED_MATCHES)


def _assessed(connection: Connection, query: Select[*tuple[Any, ...]], **values: object) -> list[dict[str, Counted]]:
    """The latest matches that count, oldest first, each by edition."""
    found: dict[str, dict[str, Counted]] = {}
    for match_id, ended_at, edition, *figures in connection.execute(query, values):
        showing = on_this_scale(Showing(*figures), scale_of(edition))
        found.setdefault(match_id, {})[edition] = Counted(match_id, ended_at, showing, edition)
    return list(found.values())


def _in_force(assessed: list[dict[str, Counted]]) -> list[Counted]:
    """Those of the newest edition if it has all that a rating needs, and else of the earlier one that has most."""
    latest = assessed[-RATED_MATCHES:]
    covered = Counter(edition for match in latest for edition in match)
    chosen = max(covered, default=EDITION)
    if covered[chosen] < len(latest):
        chosen = max(covered.keys() - {chosen}, key=lambda edition: (covered[edition], edition))
    return [match[chosen] for match in assessed if chosen in match]


def counted(connection: Connection, whose: ColumnElement[bool], most: int = RATED_MATCHES) -> list[Counted]:
    """The latest matches that count, oldest first, all of one edition."""
    return _in_force(_assessed(connection, _latest(whose, most + RATED_MATCHES)))[-most:]


def _own(device: str) -> ColumnElement[bool]:
    return results.c.player_id == player_id_of(device)


def rating(visit: Visit) -> Rating | None:
    with visit.site.transaction() as connection:
        return rating_of([match.showing for match in counted(connection, _own(visit.device))])


def dated_history(visit: Visit) -> list[tuple[datetime, Rating]]:
    """The rating after each of the latest matches that count, oldest first, by whichever edition can give it."""
    with visit.site.transaction() as connection:
        latest = _assessed(connection, _latest(_own(visit.device), CHARTED_RATINGS + 2 * RATED_MATCHES))
    ends = range(max(len(latest) - CHARTED_RATINGS, 0), len(latest))
    resting_on = {each[-1].match_id: each for each in (_in_force(latest[: end + 1]) for end in ends)}
    after_each = ((each[-1].ended_at, rating_of([match.showing for match in each])) for each in resting_on.values())
    return [(when, found) for when, found in after_each if found]


def history(visit: Visit) -> list[Rating]:
    return [found for _, found in dated_history(visit)]


def unreviewed(visit: Visit) -> int:
    """How many of the latest matches will count once they have been reviewed."""
    own = select(*results.c["match_id", "ranked", "reviewed"]).where(_own(visit.device))
    latest = own.order_by(results.c.ended_at.desc()).limit(RATED_MATCHES).subquery()
    waiting = select(func.count()).join_from(latest, matches, matches.c.id == latest.c.match_id)
    with visit.site.transaction() as connection:
        return connection.execute(
            waiting.where(latest.c.ranked, ~matches.c.hinted, latest.c.reviewed < EDITION)
        ).scalar_one()


def standing_from(latest: list[Counted]) -> Standing | None:
    """A provisional rating is not on the board."""
    found = rating_of([match.showing for match in latest])
    return Standing(found.value, found.matches, latest[-1].ended_at) if found and not found.provisional else None


def publish(connection: Connection, garden: Garden) -> None:
    """Bring the garden's row on the board up to date. The caller holds its lock."""
    if not garden.hidden:
        latest = _in_force(_assessed(connection, _OF_A_GARDEN, garden=garden.id))[-RATED_MATCHES:]
        standings.replace(connection, garden.id, BOARD, standing_from(latest))
