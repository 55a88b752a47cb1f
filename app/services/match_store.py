"""Matches as rows. The seed is in these, so they never leave the services."""

import re
from contextlib import nullcontext
from datetime import datetime
from functools import cache
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from app.database import one_statement
from app.errors import NotFoundError
from app.tables import hands, matches
from engine.hand import HandScore, Seat
from engine.log import Log
from engine.match import Match, Terms
from engine.moves import Move, parse_move
from engine.rules import RULES
from engine.scoring import Sheet
from engine.showdown import Outcome

_ID = re.compile("[0-9a-f]{32}")


class StoredMatch(NamedTuple):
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

    @property
    def earlier_hands(self) -> int:
        return len(read_sheet(self.sheet))

    def terms(self, cut: str) -> Terms:
        return Terms(RULES[self.rules], self.target, self.seed, cut)

    def match(self) -> Match | None:
        """The match as it stands, or None before the cut."""
        if self.cut is None:
            return None
        match = Match.start(self.terms(self.cut), read_sheet(self.sheet), _read_moves(self.moves))
        return match.resign() if self.resigned else match

    def mixed(self) -> "StoredMatch":
        """This row, marked as played by more than one version of its level."""
        return self._replace(bot=f"{self.level}-mixed")

    def holding(self, match: Match) -> "StoredMatch":
        """This row, one accepted move later."""
        return self._replace(
            cut=match.terms.cut,
            seq=self.seq + 1,
            sheet=_write_sheet(match.earlier),
            moves=",".join(map(str, match.hand.table.moves)),
            resigned=match.resigned,
            finished=match.over,
        )


SELECT_MATCHES = select(*(matches.c[name] for name in StoredMatch._fields))
_BY_ID = SELECT_MATCHES.where(matches.c.id == bindparam("id"))
_UNFINISHED = SELECT_MATCHES.where(matches.c.device_id == bindparam("device"), ~matches.c.finished)
_CHANGING = ("bot", "cut", "seq", "sheet", "moves", "resigned", "finished")
_ADVANCE = update(matches).where(matches.c.id == bindparam("match_id"), matches.c.seq == bindparam("old_seq"))
_ARCHIVE = insert(hands)
_EARLIER = select(hands.c.moves).where(hands.c.match_id == bindparam("id"), hands.c.number <= bindparam("count"))


def _read_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, text.split(","))) if text else ()


def _write_sheet(sheet: Sheet) -> str:
    return ",".join(f"{outcome} {'-' if winner is None else winner.name} {points}" for outcome, winner, points in sheet)


def read_sheet(text: str) -> Sheet:
    return tuple(map(_read_line, text.split(","))) if text else ()


@cache
def _read_line(line: str) -> HandScore:
    outcome, winner, points = line.split()
    return HandScore(Outcome(outcome), None if winner == "-" else Seat[winner], int(points))


def find(connection: Connection, match_id: str) -> StoredMatch | None:
    match_id = match_id.strip().lower()
    row = connection.execute(_BY_ID, {"id": match_id}).first() if _ID.fullmatch(match_id) else None
    return StoredMatch(*row) if row else None


def load_own(connection: Connection, match_id: str, device: str) -> StoredMatch:
    stored = find(connection, match_id)
    if stored is None or stored.device_id != device:
        raise NotFoundError("This device has no such match.")
    return stored


def unfinished(connection: Connection, device: str) -> StoredMatch | None:
    row = connection.execute(_UNFINISHED, {"device": device}).first()
    return StoredMatch(*row) if row else None


def advance(connection: Connection, before: StoredMatch, after: StoredMatch, now: datetime) -> bool:
    """Store a move, unless another got there first. This is what applies a repeated move only once."""
    changes = {name: getattr(after, name) for name in _CHANGING}
    guard = {"match_id": before.id, "old_seq": before.seq}
    deals = after.sheet != before.sheet
    with nullcontext() if deals or after.finished else one_statement(connection):
        if not connection.execute(_ADVANCE, {**changes, **guard, "moved_at": now}).rowcount:
            return False
    if deals:
        connection.execute(_ARCHIVE, {"match_id": before.id, "number": after.earlier_hands, "moves": before.moves})
    return True


def log_of(connection: Connection, stored: StoredMatch) -> Log:
    # Counted, since another request may have added a hand after this row was read.
    earlier = connection.scalars(_EARLIER.order_by(hands.c.number), {"id": stored.id, "count": stored.earlier_hands})
    terms = stored.terms(stored.cut or "")
    return Log(terms, tuple(map(_read_moves, [*earlier, stored.moves])), stored.bot, stored.id, stored.resigned)


def log_after(connection: Connection, before: StoredMatch, after: StoredMatch) -> Log:
    """The log as it will be once this move is stored. The move may have dealt a hand, and the bot have ended it."""
    earlier = log_of(connection, before).hands[: after.earlier_hands]
    return Log(after.terms(after.cut or ""), (*earlier, _read_moves(after.moves)), after.bot, after.id, after.resigned)
