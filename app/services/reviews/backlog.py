"""Reviewing finished matches in the background.

The commit that ends a match schedules its review. A standing job looks for those that an upgrade or a restore has
left without a job.
"""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import NamedTuple

import structlog
from sqlalchemy import Connection, bindparam, select, update

from app.db.tables import devices, matches, results
from app.server import jobs
from app.server.job_runner import Handler, run_next
from app.services.boards import assessments, bot_players, ratings
from app.services.boards.assessments import EDITION
from app.services.matches import store
from app.services.matches.kinds import kind_of
from app.services.matches.results import REVIEW_JOB
from app.services.matches.store import StoredMatch
from app.services.players.devices import Garden, lock_garden
from app.services.reviews import due, reviewing
from app.services.reviews.reviewing import MOST_MOVES
from app.site import Site
from engine.errors import GameError
from engine.hand import Seat
from engine.rating.assessment import Assessment, Order, assess

_BATCH = 20
"""Old matches are scheduled so many at a time, so that one that has just ended waits behind few of them."""

_RESULT = (results.c.match_id == bindparam("match")) & (results.c.seat == bindparam("its_seat"))
_UNSEEN = select(results.c.ranked, results.c.player_id).where(_RESULT, due.UNSEEN)
_MARK_SEEN = update(results).where(_RESULT, due.UNSEEN).values(reviewed=EDITION)
_GARDEN = select(results.c.garden_id).where(_RESULT)
_LOCK_DEVICE = (
    update(devices)
    .where(devices.c.id == select(results.c.device_id).where(_RESULT).scalar_subquery())
    .values(active_at=devices.c.active_at)
)


class Task(NamedTuple):
    match_id: str
    seat: int


def _result_key(task: Task) -> dict[str, object]:
    """The values for `_RESULT`."""
    return {"match": task.match_id, "its_seat": task.seat}


def waiting(site: Site) -> int:
    with site.transaction() as connection:
        return due.count(connection, site.now())


def do(site: Site, task: Task) -> None:
    """Slow. Doing a task twice does no harm."""
    with site.transaction() as connection:
        result = connection.execute(_UNSEEN, _result_key(task)).first()
    if result is None:
        return
    _keep(site, task, _assess(site, task, result.ranked))
    if result.ranked and result.player_id is not None:
        with site.transaction() as connection:
            due.finish_rating(connection, result.player_id, site.now())


def _keep(site: Site, task: Task, assessment: Assessment | None) -> None:
    with site.transaction() as connection:
        garden = _lock_owner(connection, task)
        if not connection.execute(_MARK_SEEN, _result_key(task)).rowcount:
            return
        assessments.store(connection, *task, assessment)
        if assessment:
            reviewing.store(connection, task.match_id, Seat(task.seat), assessment.summary)
        if garden:
            ratings.publish(connection, bot_players.check(connection, site, garden))


def _review(site: Site, job: jobs.Job) -> None:
    match_id, seat = job.key.split()
    do(site, Task(match_id, int(seat)))


def _schedule_unreviewed(site: Site) -> bool:
    with site.transaction() as connection:
        return due.schedule_latest(connection, site.now(), _BATCH)


def _find_unreviewed(site: Site, job: jobs.Job) -> None:
    if _schedule_unreviewed(site):
        with site.transaction() as connection:
            jobs.schedule(connection, job.kind, job.key, site.now())  # behind that batch


HANDLERS = {REVIEW_JOB: Handler(_review), "find unreviewed": Handler(_find_unreviewed, every=timedelta(minutes=10))}


def catch_up(site: Site, progress: Callable[[], object] = lambda: None) -> None:
    """Do all that is due, here and now. `progress` is called for each."""
    while True:
        if run_next(site, {REVIEW_JOB: HANDLERS[REVIEW_JOB]}):
            progress()
        elif not _schedule_unreviewed(site):
            return


def _assess(site: Site, task: Task, ranked: bool) -> Assessment | None:
    """None for a match that is too long or does not replay, and must not hold up the rest, or that has gone."""
    try:
        with site.transaction() as connection:
            stored = store.find(connection, task.match_id)
            if stored is None:
                return None
            log = store.log_of(connection, stored)
            if sum(map(len, log.hands)) > MOST_MOVES and not ranked:
                return None
            # Once is enough: nobody can have copied a bot that came out after the match.
            compared = bot_players.is_checking(site.settings) and not assessments.has_earlier(connection, *task)
            hints = _hints_had(connection, stored) if compared else None
        order = Order(Seat(task.seat), stored.level if ranked and not stored.hinted else None, hints)
        return site.compute(partial(assess, order), log)
    except (GameError, KeyError, ValueError):
        structlog.get_logger().error("a match could not be reviewed", match=task.match_id)
        return None


def _hints_had(connection: Connection, stored: StoredMatch) -> int | None:
    """None if it is not known: the first release kept no note of hints, and they were Expert's own moves."""
    if kind_of(stored).no_hints(stored.level):
        return 0
    counted: int | None = connection.scalar(select(matches.c.hints).filter_by(id=stored.id))
    return counted


def _lock_owner(connection: Connection, task: Task) -> Garden | None:
    """The device is held first, so that the result cannot pass to a garden until this has been committed."""
    connection.execute(_LOCK_DEVICE, _result_key(task))
    return lock_garden(connection, connection.scalar(_GARDEN, _result_key(task)))
