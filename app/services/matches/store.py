"""Matches as rows. The seed is in these, so they never leave the services."""

import json
import re
from contextlib import nullcontext
from datetime import datetime
from functools import cache, lru_cache
from typing import NamedTuple

from sqlalchemy import Connection, Text, bindparam, insert, literal_column, select, update

from app.db import direct
from app.db.connections import one_statement
from app.db.tables import devices, hands, matches, results
from app.errors import NotFoundError
from app.services.matches.caches.recent_hands import forget, pick_up
from app.services.matches.notices import STAMPED
from engine.hand import HandScore, Seat
from engine.log import Log
from engine.match import Match, Terms
from engine.messages import message
from engine.moves import Move, parse_move
from engine.rules import Rules, rules_named
from engine.scoring import Sheet
from engine.showdown import Outcome

NAMELESS = "Friend"
"""Stored, and given by the API, for someone who gave no name and has no garden. Pages word it: see `shown_names`."""
TIME, NO_SHOW, CALLED_OFF = "time", "no-show", "called-off"
"""What `ended` can be."""

_ID = re.compile("[0-9a-f]{32}")


class StoredMatch(NamedTuple):
    """The columns are described in `app.db.schema.matches`."""

    id: str
    device_id: str
    level: str
    bot: str
    rules: str
    target: int
    seed: str
    cut: str | None = None
    seq: int = 0
    sheet: str = ""
    moves: str = ""
    resigned: bool = False
    finished: bool = False
    kind: str = "bot"
    house: str = ""
    setup: str = ""
    hinted: bool = False
    resigner: int = 0
    other_device_id: str | None = None
    name: str | None = None
    other_name: str | None = None
    first_cut: str | None = None
    other_cut: str | None = None
    moved: int = 0
    other_moved: int = 0
    awaited: int | None = None
    invite: str | None = None
    rematch_id: str | None = None
    origin: str = ""
    may_type: bool = False
    rematches: bool = True
    invited_id: int | None = None
    ended: str = ""
    here: str = ""
    other_here: str = ""
    turn_seconds: int = 0
    reserve_seconds: int = 0
    reserve_left: int = 0
    other_reserve_left: int = 0
    turn_began: int | None = None
    check_at: int | None = None

    @property
    def devices(self) -> tuple[str, str | None]:
        """By seat, like the pairs below. None for a bot, or for a seat that is still empty."""
        return self.device_id, self.other_device_id

    @property
    def names(self) -> tuple[str | None, str | None]:
        return self.name, self.other_name

    @property
    def cuts(self) -> tuple[str | None, str | None]:
        return self.first_cut, self.other_cut

    @property
    def reserves(self) -> tuple[int, int]:
        return self.reserve_left, self.other_reserve_left

    @property
    def out_of_time(self) -> tuple[Seat, ...]:
        """The seats whose time ran out: both, if neither came to cut."""
        if self.ended not in (TIME, NO_SHOW):
            return ()
        return tuple(seat for seat in Seat if self.cuts[seat] is None) or (Seat(self.resigner),)

    def is_here(self, seat: Seat, now: datetime) -> bool:
        marks = self.other_here if seat else self.here
        return bool(marks) and max(map(int, marks.split())) > now.timestamp() * 1000

    @property
    def inviting(self) -> bool:
        return self.cut is None and self.awaited is not None and not self.finished

    @property
    def withdrawn(self) -> bool:
        """Given up before the deal, or called off, so it has no log and no result."""
        return self.resigned and self.cut is None

    @property
    def rule_set(self) -> Rules:
        return _read_rules(self.rules, self.house)

    def seat_of(self, device: str) -> Seat | None:
        return Seat.PLAYER if device == self.device_id else Seat.BOT if device == self.other_device_id else None

    @property
    def earlier_hands(self) -> int:
        return len(read_sheet(self.sheet))

    def terms(self, cut: str) -> Terms:
        return Terms(self.rule_set, self.target, self.seed, cut)

    def match(self) -> Match | None:
        """The match as it stands, or None before the cut."""
        if self.cut is None:
            return None
        match = pick_up(self.id, self.terms(self.cut), read_sheet(self.sheet), read_moves(self.moves))
        if self.finished:
            forget(self.id)
        if self.ended == TIME:
            return match.time_out(Seat(self.resigner))
        return match.resign(Seat(self.resigner)) if self.resigned else match

    def mixed(self) -> "StoredMatch":
        """This row, marked as played by more than one version of its level."""
        return self._replace(bot=f"{self.level}-mixed")

    def holding(self, match: Match) -> "StoredMatch":
        """This row, one accepted move later."""
        return self._replace(
            cut=match.terms.cut,
            seq=self.seq + 1,
            sheet=_write_sheet(match.earlier),
            moves=",".join(map(_write_move, match.hand.table.moves)),
            resigned=match.resigned,
            resigner=int(match.resigner),
            finished=match.over,
        )


class Seen(NamedTuple):
    stored: StoredMatch
    version: str | None = None
    """PostgreSQL's number for the transaction that last wrote the row, whichever column it changed."""


_VERSION = literal_column("xmin::text", Text)

SELECT_MATCHES = select(*(matches.c[name] for name in StoredMatch._fields))
_BY_ID = SELECT_MATCHES.where(matches.c.id == bindparam("id"))
_WITH_VERSION = _BY_ID.add_columns(_VERSION)
_UNFINISHED = SELECT_MATCHES.where(
    matches.c.device_id == bindparam("device"), matches.c.kind == bindparam("kind"), ~matches.c.finished
)
_ADVANCE = update(matches).where(matches.c.id == bindparam("match_id"), matches.c.seq == bindparam("old_seq"))
_ADVANCE_VERSION = _ADVANCE.where(bindparam("version") == _VERSION).returning(_VERSION)
_ADVANCE_AND_ANNOUNCE = _ADVANCE_VERSION.returning(STAMPED)
_ARCHIVE = insert(hands)
_EARLIER = (
    select(hands.c.moves)
    .where(hands.c.match_id == bindparam("id"), hands.c.number <= bindparam("count"))
    .order_by(hands.c.number)
)


@lru_cache(maxsize=256)
def _read_rules(name: str, house: str) -> Rules:
    return rules_named(name, json.loads(house) if house else None)


def write_house(rules: Rules) -> str:
    return json.dumps(rules.house, separators=(",", ":")) if rules.house else ""


_write_move = cache(Move.__str__)


def read_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, text.split(","))) if text else ()


def _write_sheet(sheet: Sheet) -> str:
    return ",".join(map(_write_line, sheet))


@cache
def _write_line(line: HandScore) -> str:
    return f"{line.outcome} {'-' if line.winner is None else line.winner.name} {line.points}"


def read_sheet(text: str) -> Sheet:
    return tuple(map(_read_line, text.split(","))) if text else ()


@cache
def _read_line(line: str) -> HandScore:
    outcome, winner, points = line.split()
    return HandScore(Outcome(outcome), None if winner == "-" else Seat[winner], int(points))


def see(connection: Connection, match_id: str) -> Seen | None:
    match_id, versioned = match_id.strip().lower(), connection.dialect.name == "postgresql"
    statement = _WITH_VERSION if versioned else _BY_ID
    rows = direct.execute(connection, statement, {"id": match_id}).fetchall() if _ID.fullmatch(match_id) else None
    if not rows:
        return None
    return Seen(StoredMatch._make(rows[0][:-1]), rows[0][-1]) if versioned else Seen(StoredMatch._make(rows[0]))


def find(connection: Connection, match_id: str) -> StoredMatch | None:
    seen = see(connection, match_id)
    return seen.stored if seen else None


def load_own(connection: Connection, match_id: str, device: str) -> StoredMatch:
    return load_seat(connection, match_id, device)[0]


def load_seat(connection: Connection, match_id: str, device: str) -> tuple[StoredMatch, Seat]:
    seen, seat = see_seat(connection, match_id, device)
    return seen.stored, seat


def see_seat(connection: Connection, match_id: str, device: str) -> tuple[Seen, Seat]:
    seen = see(connection, match_id)
    seat = seen.stored.seat_of(device) if seen else None
    if seen and seat is None and seen.stored.finished:
        seat = players_seat(connection, seen.stored, device)
    if seen is None or seat is None:
        raise NotFoundError(message("not_your_match", "This match does not exist, or it is not one of yours."))
    return seen, seat


def players_seat(connection: Connection, ended: StoredMatch, device: str) -> Seat | None:
    """The seat whose result is that of the device's player. So a finished match opens in each of its browsers."""
    if ended.withdrawn:  # it has no results, so its devices must say
        asking = select(devices.c.player_id).filter_by(id=device).scalar_subquery()
        alike = connection.scalars(select(devices.c.id).where(devices.c.player_id == asking)).all()
        return next((seat for seat in Seat if ended.devices[seat] in alike), None)
    own = select(results.c.seat).join(devices, devices.c.player_id == results.c.player_id)
    found = connection.scalar(own.where(results.c.match_id == ended.id, devices.c.id == device).order_by("seat"))
    return None if found is None else Seat(found)


def unfinished(connection: Connection, device: str, kind: str = "bot") -> StoredMatch | None:
    """For a kind of which a device has one at most."""
    row = connection.execute(_UNFINISHED, {"device": device, "kind": kind}).first()
    return StoredMatch(*row) if row else None


def advance(
    connection: Connection, before: StoredMatch, after: StoredMatch, now: datetime, *, last_write: bool = True
) -> bool:
    """Store a change, unless another got there first. This is what applies a repeated move only once.

    Unless `last_write` is false, a move within a hand is committed on the spot.
    """
    return advance_seen(connection, Seen(before), after, now, last_write=last_write) is not None


def advance_seen(
    connection: Connection,
    seen: Seen,
    after: StoredMatch,
    now: datetime,
    *,
    last_write: bool = True,
    announce: bool = False,
) -> Seen | None:
    """`advance`, giving the row as it now is. One with a version must be unchanged, and can be announced."""
    before, version = seen
    # Only what differs, so that a hint or a change of device, which leave `seq` alone, is never written over.
    changes = {name: new for name, old, new in zip(before._fields, before, after, strict=True) if old != new}
    values = {**changes, "match_id": before.id, "old_seq": before.seq, "moved_at": now}
    deals = after.sheet != before.sheet
    with one_statement(connection) if last_write and not (deals or after.finished) else nullcontext():
        if version:
            statement = _ADVANCE_AND_ANNOUNCE if announce else _ADVANCE_VERSION
            rows = direct.execute(connection, statement, {**values, "version": version}).fetchall()
            stored = Seen(after, rows[0][0]) if rows else None
        else:
            stored = Seen(after) if direct.execute(connection, _ADVANCE, values).rowcount else None
    if after.finished:
        forget(after.id)
    if stored and deals:
        connection.execute(_ARCHIVE, {"match_id": before.id, "number": after.earlier_hands, "moves": before.moves})
    return stored


def log_of(connection: Connection, stored: StoredMatch) -> Log:
    # Counted, since another request may have added a hand after this row was read.
    earlier = connection.scalars(_EARLIER, {"id": stored.id, "count": stored.earlier_hands})
    return _log(stored, tuple(map(read_moves, earlier)))


def log_after(connection: Connection, before: StoredMatch, after: StoredMatch) -> Log:
    """The log as it will be once this move is stored. The move may have dealt a hand, and the bot have ended it."""
    return _log(after, log_of(connection, before).hands[: after.earlier_hands])


def _log(stored: StoredMatch, earlier: tuple[tuple[Move, ...], ...]) -> Log:
    terms, played = stored.terms(stored.cut or ""), (*earlier, read_moves(stored.moves))
    return Log(
        terms, played, stored.bot or None, stored.id, stored.resigned, Seat(stored.resigner), stored.ended == TIME
    )
