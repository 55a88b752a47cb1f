"""Finished matches' logs, and checking the logs that people bring."""

from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, select

from app.errors import ConflictError, NotFoundError, TooLargeError
from app.services import match_store
from app.services.kinds import kind_of
from app.services.limits import Limit, spend
from app.services.match_store import StoredMatch
from app.site import Site, Visit
from app.tables import results
from engine.log import MOST_BYTES, Log, LogError, read_log
from engine.replay import Fault, Verdict, verify


class Checked(NamedTuple):
    log: Log | None
    """None if it could not even be read."""
    verdict: Verdict | Fault
    ranked: bool = False
    stored: bool = False
    """Whether it is the very log of a match that this server dealt and saw to its end."""


def load_finished(connection: Connection, match_id: str, now: datetime | None = None) -> StoredMatch:
    """Anyone with the id may see a finished match. No one sees the seed of any other."""
    stored = match_store.find(connection, match_id)
    if stored is None:
        raise NotFoundError("There is no such match.")
    if stored.withdrawn:
        raise NotFoundError("This match was withdrawn before the deal, so it has no log.")
    if why_not := kind_of(stored).sealed(stored, now or datetime.now(UTC)):
        raise ConflictError(why_not)
    return stored


def finished_log(site: Site, match_id: str) -> Log:
    with site.transaction() as connection:
        return match_store.log_of(connection, load_finished(connection, match_id, site.now()))


def check(visit: Visit, data: bytes) -> Checked:
    """Replay a log. This never writes a result: only the move that ends a match does. Slow."""
    if len(data) > MOST_BYTES:
        raise TooLargeError(f"A log can be {MOST_BYTES // 1024} KB at most.")
    spend(visit, Limit.LOG_CHECKS)
    try:
        log = read_log(data)
    except LogError as error:
        return Checked(None, Fault.of(error))
    verdict = visit.site.aside(verify, log)
    if verdict.valid and log.id:
        with visit.site.transaction() as connection:
            stored = match_store.find(connection, log.id)
            if stored and stored.finished and match_store.log_of(connection, stored) == log._replace(id=stored.id):
                ranked = connection.execute(select(results.c.ranked).filter_by(match_id=stored.id, seat=0)).scalar_one()
                return Checked(log, verdict, ranked, stored=True)
    return Checked(log, verdict)
