"""Storing a change to a match, with all that follows from it: its clock, its results, and telling whoever should know.

Every change that raises `seq` comes through here, whether a player, a clock or an organiser made it.
"""

from datetime import datetime, timedelta
from typing import NamedTuple

import structlog
from sqlalchemy import Connection, bindparam, delete, insert, select

from app.db import tables
from app.errors import ConflictError
from app.server import jobs
from app.services import news
from app.services.matches import clock_time, clocks, events, results, seats, store, unseen
from app.services.matches.caches.recent_replies import remembering
from app.services.matches.kinds import FRIEND, kind_of
from app.services.matches.results import Result
from app.services.matches.store import Seen, StoredMatch
from app.services.players.identity import lock_players
from app.site import Site, Visit
from engine.bots import bot_named
from engine.hand import Seat
from engine.log import Log
from engine.match import Match
from engine.messages import message
from engine.replay import BotCheck, Verdict, verdict_of, verify

_CHECK_IS_NEAR = 12_000
"""A check that is due within so many milliseconds may run, and move itself later, between a move's read and write."""
_FIRST_RESULT = select(*tables.results.c["bot_check", "ranked", "points"]).filter_by(
    match_id=bindparam("match"), seat=int(Seat.PLAYER)
)


class Change(NamedTuple):
    after: StoredMatch
    match: Match | None
    by: Seat | None = None
    """The player who made it, if one did."""
    clock: int | None = None
    """The clocks' time, if the caller has read it."""


class Saved(NamedTuple):
    seen: Seen
    result: Result | None


def add(connection: Connection, site: Site, stored: StoredMatch) -> StoredMatch:
    """Store a new match. If two people are seated in it, its clock starts."""
    now, clock = site.now(), None
    if stored.turn_seconds and not stored.inviting:
        clock = clock_time.now(connection, site)
        stored = stored._replace(turn_began=clock)
        stored = stored._replace(check_at=clocks.deadline(stored, None))
    connection.execute(insert(tables.matches), {**stored._asdict(), "moved_at": now, "begun_at": now})
    if kind_of(stored).between_people:
        if stored.other_device_id:
            news.tell_owners(connection, stored.devices, now)
        elif stored.invited_id:
            news.tell_players(connection, [stored.invited_id], now)
        for seat in FRIEND.awaited_seats(stored, None):
            if stored.devices[seat] or stored.invited_id:
                events.waiting(connection, site, stored, seat)
    if clock is not None:
        schedule_check(connection, site, stored, clock)
    return stored


def save(connection: Connection, site: Site, seen: Seen, change: Change, *, first_write: bool = False) -> Saved | None:
    """None, with nothing written, if the row has changed since it was seen.

    With `first_write`, nothing has been done in the transaction, so a move from which nothing follows commits at once.
    """
    before, (after, match, by, clock) = seen.stored, change
    kind, now, result = kind_of(before), site.now(), None
    if match and after.finished and kind.recorded:
        # Replayed before the first write, so that no lock is held while the bot's moves are checked.
        after, result = _verified(after, store.log_after(connection, before, after))
    to_call: list[Seat] = []
    check_anew = False
    if kind.between_people:
        was = kind.match(before)
        to_call = _newly_awaited(before, was, change, now)
        if after.turn_seconds:
            clock = clock_time.now(connection, site) if clock is None else clock
            after = clocks.wound(before, was, after, match, clock)
            # Most moves only put the deadline off. They leave the check where it is, to find that out for itself.
            due, check = clocks.deadline(after, match), before.check_at
            if due is not None and (check is None or due < check or check - clock < _CHECK_IS_NEAR):
                after, check_anew = after._replace(check_at=due), True
    alone = first_write and not (to_call or check_anew)
    stored = store.advance_seen(connection, seen, after, now, last_write=alone, announce=kind.between_people)
    if stored is None:
        return None
    if after.finished:
        result = _end(connection, site, before, Change(after, match, by), result)
    elif before.inviting:
        news.tell_owners(connection, after.devices, now)
    for seat in to_call:
        events.waiting(connection, site, after, seat)
    if check_anew and clock is not None:
        schedule_check(connection, site, after, clock)
    return Saved(stored, result)


def schedule_check(connection: Connection, site: Site, stored: StoredMatch, clock: int) -> None:
    """The caller holds the match."""
    if stored.check_at is not None:
        due_at = site.now() + timedelta(milliseconds=stored.check_at - clock)
        jobs.schedule(connection, clock_time.CLOCK_JOB, stored.id, due_at)


def called_off(stored: StoredMatch, why: str, by: Seat = Seat.PLAYER) -> StoredMatch:
    """The row of a match that ends with no result. Any cards are forgotten, as if they had never been dealt."""
    undealt = stored._replace(cut=None, sheet="", moves="", awaited=stored.awaited if stored.inviting else None)
    return undealt._replace(seq=stored.seq + 1, finished=True, resigned=True, resigner=int(by), ended=why)


def stored_result(connection: Connection, stored: StoredMatch, match: Match) -> Result:
    """In the log's order."""
    if not kind_of(stored).recorded:
        return Result(verdict_of(match, BotCheck.UNAVAILABLE), ranked=False, points=0)
    row = connection.execute(_FIRST_RESULT, {"match": stored.id}).one()
    return Result(verdict_of(match, BotCheck(row.bot_check)), row.ranked, row.points)


def _newly_awaited(before: StoredMatch, was: Match | None, change: Change, now: datetime) -> list[Seat]:
    """Only those who are away. The row itself says who is, so a move between two who are there asks nothing."""
    after, match = change.after, change.match
    away = [seat for seat in Seat if seat is not change.by and not before.is_here(seat, now)]
    if not away or clocks.turn_of(before, was) == clocks.turn_of(after, match):
        return []
    return [seat for seat in FRIEND.awaited_seats(after, match) if seat in away]


def _end(
    connection: Connection, site: Site, before: StoredMatch, change: Change, result: Result | None
) -> Result | None:
    ended, match, kind = change.after, change.match, kind_of(before)
    owners = seats.seat_owners(connection, before) if kind.between_people else ()
    if owners:
        # All at once and in one order, since a listener may want more of them than the results do.
        lock_players(connection, filter(None, owners))
    if result:
        results.record_each(connection, Visit(site, "", ""), ended, kind.filed_under(ended), result)
        kind.note_end(connection, ended, result.verdict)
    elif match:
        result = stored_result(connection, ended, match)
    elif before.sheet:
        connection.execute(delete(tables.hands).filter_by(match_id=ended.id))
    if kind.between_people:
        challenge_declined = before.invited_id is not None and change.by is Seat.BOT
        if challenge_declined or not before.inviting:
            unseen.add(connection, ended.id, owners, change.by, site.now())
        news.tell_players(connection, filter(None, (*owners, before.invited_id)), site.now())
        if before.check_at is not None:
            jobs.cancel(connection, clock_time.CLOCK_JOB, ended.id)
        events.ended(connection, site, ended, result.verdict if result else None, change.by)
    return result


def _verified(ended: StoredMatch, log: Log) -> tuple[StoredMatch, Result]:
    bot = bot_named(log.bot)
    verdict = verify(log, bot=remembering(ended.id, bot) if bot else None)
    if isinstance(verdict, Verdict):
        return ended, results.result_of(ended.level, log, verdict, ranks=kind_of(ended).ranks)
    structlog.get_logger().error("a match failed its replay", match=ended.id, hand=verdict.hand, move=verdict.move)
    # A bot that changed without a new version must not leave the device unable to start another match.
    if ended.resigned and ended.bot and (mixed := ended.mixed()) != ended:
        return _verified(mixed, log._replace(bot=mixed.bot))
    raise ConflictError(
        message("failed_replay", "This match failed its replay, so it cannot be scored. Resign it to start another.")
    )
