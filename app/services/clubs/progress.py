"""Bringing a club into line with its matches. It goes only by what is stored, so it is safe to repeat at any time."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from sqlalchemy import Connection, bindparam, select, union_all

from app.db.connections import one_snapshot
from app.db.tables import club_challenges, club_members, matches, tournament_pairings, tournaments
from app.server import jobs
from app.server.jobs import Job
from app.services.clubs import challenging, roster, site_matches
from app.services.clubs.roster import Club, Member
from app.services.clubs.tournaments import rounds, store, tables
from app.services.clubs.tournaments.store import State
from app.services.labels import as_id
from app.services.matches import events
from app.services.matches.events import MatchEnd
from app.site import Site, Visit

JOB = "club"
_IF_CUT_SHORT = timedelta(seconds=2)
_WHILE_RUNNING = timedelta(hours=1)

_UNRECORDED = union_all(
    select(club_challenges.c.club_id, club_challenges.c.match_id),
    select(tournaments.c.club_id, tournament_pairings.c.match_id)
    .join_from(tournaments, tournament_pairings)
    .where(
        tournaments.c.state == State.RUNNING.value,
        ~tournament_pairings.c.done,
        tournament_pairings.c.match_id.is_not(None),
    ),
).subquery()
_CLUB_OF = select(_UNRECORDED.c.club_id).where(_UNRECORDED.c.match_id == bindparam("match"))
_BEHIND = (
    select(_UNRECORDED.c.match_id)
    .outerjoin(matches, matches.c.id == _UNRECORDED.c.match_id)
    .where(_UNRECORDED.c.club_id == bindparam("club"), matches.c.finished.is_not(False))
    .limit(1)
)


def catch_up(site: Site, club_id: str) -> None:
    """Record the matches that have ended, and pair and seat whatever can follow."""
    # Two transactions, since the first locks matches and their players, and the second other players.
    with site.transaction() as connection:
        if (club := roster.find(connection, club_id, lock=True)) is None:
            return
        challenging.record_ended(connection, club)
        tables.settle(connection, site, club, store.of_club(connection, club.id, State.RUNNING))
        expect(connection, site, club.id)
    with site.transaction() as connection:
        if (club := roster.find(connection, club_id, lock=True)) is None:
            return
        running = [
            each
            for each in store.of_club(connection, club.id, State.RUNNING)
            if rounds.go_on(connection, site, club, each)
        ]
        tables.seat(connection, site, club, running)
        if running:
            jobs.schedule(connection, JOB, club.id, site.now() + _WHILE_RUNNING, club.id)
        else:
            jobs.cancel(connection, JOB, club.id)


@contextmanager
def looking_at(visit: Visit, club_id: str) -> Iterator[tuple[Connection, Club, Member]]:
    """One snapshot of a club, for a member. One who comes straight from a match's end need not wait for its job."""
    site = visit.site
    with site.transaction() as connection:
        roster.note_here(connection, visit, club_id)
        behind = connection.scalar(_BEHIND, {"club": as_id(club_id)})
    if behind:
        catch_up(site, club_id)
    with site.transaction() as connection:
        one_snapshot(connection)
        yield connection, *roster.open_club(connection, visit, club_id)


def expect(connection: Connection, site: Site, club_id: str) -> None:
    """The caller holds the club, and will `catch_up` after its commit. If its server dies first, another does it."""
    jobs.schedule(connection, JOB, club_id, site.now() + _IF_CUT_SHORT, club_id)


def expect_garden_to_go(connection: Connection, site: Site, garden_id: int) -> None:
    """In the transaction that deletes it, and before that. Its clubs then forfeit the tables that wait for it."""
    joined = select(club_members.c.club_id).filter_by(garden_id=garden_id, departed=False)
    for club_id in connection.scalars(joined).all():
        # A key of its own, since whoever holds the club's own job may be waiting for this player.
        jobs.schedule(connection, JOB, f"{club_id} {garden_id}", site.now(), club_id)


def run_job(site: Site, job: Job) -> None:
    if not job.key.startswith(job.payload):  # so it is a match's id, and one of its players may have got here first
        with site.transaction() as connection:
            if not connection.scalar(_BEHIND, {"club": job.payload}):
                return
    catch_up(site, job.payload)


@events.on_end
def _hear_of_an_end(connection: Connection, site: Site, end: MatchEnd) -> None:
    if end.stored.origin not in (site_matches.CLUB, site_matches.TOURNAMENT):
        return
    if club_id := connection.scalar(_CLUB_OF, {"match": end.stored.id}):
        # Keyed by the match, since whoever holds the club's own job may be waiting for these players.
        jobs.schedule(connection, JOB, end.stored.id, site.now(), club_id)
