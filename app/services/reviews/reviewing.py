"""Reviews of finished matches, worked out once and kept."""

import json
from contextlib import suppress
from functools import partial
from threading import Lock

from cachetools import LRUCache
from sqlalchemy import Connection, Executable, case, select

from app.db.connections import Upsert, upserts
from app.db.schema.reviews import FIRST_LOSS, FIRST_MISTAKES
from app.db.tables import reviews
from app.errors import NotFoundError, UnusableError
from app.services.limits import Limit, spend
from app.services.logs import checking
from app.services.matches import seats
from app.services.matches import store as match_store
from app.site import Site, Visit
from engine.coach.review import REVIEW_VERSION, Review, review
from engine.hand import Seat
from engine.log import Log
from engine.messages import message
from engine.rating.assessment import Summary

MOST_MOVES = 5000
"""About twenty ordinary matches. Two people can drag one out until its review would hold up everyone else's."""


def check_length(log: Log) -> None:
    if sum(map(len, log.hands)) > MOST_MOVES:
        raise UnusableError(
            message(
                "too_long_to_review",
                "This match is too long to review: the limit is %(most)s moves. You can still watch its replay.",
                most=MOST_MOVES,
            )
        )


def own_seat(visit: Visit, match_id: str) -> Seat:
    """The side that a visitor looks back from, unless they choose: their own or their garden's, else the first."""
    with visit.site.transaction() as connection:
        stored = checking.load_finished(connection, match_id, visit.site.now(), device=visit.device)
        return seats.looking_back(connection, stored, visit.device) or Seat.PLAYER


def kept(site: Site, match_id: str, seat: Seat = Seat.PLAYER, device: str | None = None) -> Review | None:
    """The match's review, if it has been worked out by this release's judge. `device` is who asks.

    Raises `UnusableError` for a match that is too long ever to have one, so that nobody queues for it.
    """
    with site.transaction() as connection:
        # The other seat's review would name its cards.
        stored = checking.load_finished(
            connection, match_id, site.now(), device=device if seat is Seat.PLAYER else None
        )
        query = select(reviews.c.body).filter_by(match_id=stored.id, seat=int(seat), version=REVIEW_VERSION)
        if not (body := connection.scalar(query)):
            check_length(match_store.log_of(connection, stored))
    found = Review.from_json(json.loads(body)) if body else None
    return found if found and found.compares_moves else None


def work_out(visit: Visit, match_id: str, seat: Seat = Seat.PLAYER) -> Review:
    """Slow, unless a request that was ahead in the queue has just done it."""
    if found := kept(visit.site, match_id, seat, visit.device):
        return found
    spend(visit, Limit.REVIEWS)
    return _make(visit.site, match_id, seat)


def ensure(site: Site, match_id: str) -> None:
    """For the site's own use, so sealed or not, and at no one's cost. Slow, unless the player's review is stored."""
    with site.transaction() as connection:
        query = select(reviews.c.decisions).filter_by(match_id=match_id, seat=int(Seat.PLAYER), version=REVIEW_VERSION)
        stored = connection.execute(query).first()
    if stored is None:
        with suppress(UnusableError):  # too long
            _make(site, match_id, Seat.PLAYER)


def _make(site: Site, match_id: str, seat: Seat) -> Review:
    with site.transaction() as connection:
        stored = match_store.find(connection, match_id)
        if stored is None or not stored.finished:
            raise NotFoundError(message("not_found", "There is no such finished match."))
        log = match_store.log_of(connection, stored)
    check_length(log)
    made = site.compute(partial(review, seat=seat), log)
    body = json.dumps(made.to_stored(), ensure_ascii=False, separators=(",", ":"))
    with site.transaction() as connection:
        store(connection, stored.id, seat, Summary.of(made), body)
    return made


def store(connection: Connection, match_id: str, seat: Seat, summary: Summary, body: str = "") -> None:
    """A body is some 60 kB, so only a review that someone has asked for keeps one."""
    habits = None if summary.habits is None else json.dumps(summary.habits, separators=(",", ":"))
    row = {"version": REVIEW_VERSION, **summary._asdict(), "habits": habits, "body": body}
    connection.execute(_STORE[connection.dialect.name], {"match_id": match_id, "seat": int(seat), **row})


def _replacing(insert: Upsert) -> Executable:
    new = insert.excluded
    same_judge = reviews.c.version == new.version
    changes = {name: new[name] for name in ("version", *Summary._fields)} | {
        "body": case((same_judge & (new.body == ""), reviews.c.body), else_=new.body),
        "first_loss": case((same_judge, reviews.c.first_loss), else_=FIRST_LOSS),
        "first_mistakes": case((same_judge, reviews.c.first_mistakes), else_=FIRST_MISTAKES),
    }
    return insert.on_conflict_do_update(index_elements=["match_id", "seat"], set_=changes)


_STORE = upserts(reviews, _replacing)


_brought: LRUCache[Log, Review] = LRUCache(32)
"""The reviews of logs that people have lately brought, which are never stored."""
_lock = Lock()


def kept_brought(log: Log) -> Review | None:
    check_length(log)
    with _lock:
        return _brought.get(log)


def review_brought(visit: Visit, log: Log) -> Review:
    """Slow the first time."""
    if found := kept_brought(log):
        return found
    spend(visit, Limit.REVIEWS)
    made = visit.site.compute(review, log)
    with _lock:
        _brought[log] = made
    return made
