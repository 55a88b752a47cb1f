"""Tournaments, their entries and their pairings as rows."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, insert, select, update

from app.db.tables import tournament_entries, tournament_pairings, tournaments
from app.errors import NotFoundError
from app.services.clubs import roster
from app.services.clubs.roster import Club, Member
from app.services.labels import as_id
from app.services.matches.clocks import TimeControl
from app.services.stored_terms import StoredTerms
from app.site import Visit
from engine.messages import message
from engine.tournaments.games import Format, Game

IS_OVER = message("tournament_over", "This tournament is over.")

_BY_ID = select(tournaments).filter_by(id=bindparam("tournament"))
_ENTRIES = (
    select(tournament_entries).filter_by(tournament_id=bindparam("tournament")).order_by(tournament_entries.c.place)
)
_PAIRINGS = (
    select(tournament_pairings)
    .where(tournament_pairings.c.tournament_id.in_(bindparam("tournaments")))
    .order_by(tournament_pairings.c.round, tournament_pairings.c.table_number)
)
_WAITING = _PAIRINGS.where(~tournament_pairings.c.done)


class State(StrEnum):
    OPEN = "open"
    RUNNING = "running"
    OVER = "over"


class Tournament(NamedTuple):
    id: str
    club_id: str
    name: str
    format: Format
    rounds: int | None
    terms: StoredTerms
    clock: TimeControl | None
    state: State
    stopped: bool
    created_at: datetime


class Field(NamedTuple):
    entered: list[int]
    """In the order of the draw."""
    withdrawn: set[int]
    """With those who are no longer in the club."""

    @property
    def playing(self) -> list[int]:
        return [member for member in self.entered if member not in self.withdrawn]


class Pairing(NamedTuple):
    id: int
    tournament_id: str
    game: Game
    match_id: str | None
    held: bool
    opened_at: datetime

    @property
    def verified(self) -> bool:
        return self.game.done and self.match_id is not None

    @property
    def stamp(self) -> str:
        """A form sends back the one that it showed, so that it cannot change a result that its sender never saw."""
        return f"{self.game.done:d} {self.game.winner} {self.game.scores}"


def open_tournament(
    connection: Connection, visit: Visit, tournament_id: str, *, lock: bool = False
) -> tuple[Club, Member, Tournament]:
    """As `roster.open_club` does."""
    club, me = roster.open_club(connection, visit, load(connection, tournament_id).club_id, lock=lock)
    return club, me, load(connection, tournament_id)


def load(connection: Connection, tournament_id: str) -> Tournament:
    row = connection.execute(_BY_ID, {"tournament": as_id(tournament_id)}).first()
    if row is None:
        raise roster.no_such_club()
    return _tournament(row)


def of_club(connection: Connection, club_id: str, *states: State, most: int | None = None) -> list[Tournament]:
    """The latest first."""
    chosen = select(tournaments).filter_by(club_id=club_id).where(tournaments.c.state.in_([*map(str, states or State)]))
    return list(map(_tournament, connection.execute(chosen.order_by(tournaments.c.created_at.desc()).limit(most))))


def change(connection: Connection, tournament: Tournament, **values: object) -> None:
    connection.execute(update(tournaments).filter_by(id=tournament.id).values(values))


def field_of(connection: Connection, club: Club, tournament: Tournament) -> Field:
    rows = connection.execute(_ENTRIES, {"tournament": tournament.id}).all()
    gone = {row.member_id for row in rows if row.withdrawn or not club.members[row.member_id].active}
    if tournament.state is State.OPEN:
        return Field([row.member_id for row in rows if row.member_id not in gone], set())
    return Field([row.member_id for row in rows], gone)


def pairings_of(connection: Connection, *of: Tournament, waiting: bool = False) -> list[Pairing]:
    """With `waiting`, only those that have no result yet."""
    chosen = {"tournaments": [tournament.id for tournament in of]}
    return list(map(_pairing, connection.execute(_WAITING if waiting else _PAIRINGS, chosen))) if of else []


def pick(among: Iterable[Pairing], pairing_id: int) -> Pairing:
    for pairing in among:
        if pairing.id == pairing_id:
            return pairing
    raise NotFoundError(message("no_such_table", "That table is not in this tournament any more."))


def add_games(connection: Connection, tournament: Tournament, games: Sequence[Game], now: datetime) -> None:
    for game in games:
        row = {"round": game.round, "table_number": game.table, "first_id": game.first, "second_id": game.second}
        state = {"done": game.done, "winner_id": game.winner, "held": False, "opened_at": now}
        connection.execute(insert(tournament_pairings).values(tournament_id=tournament.id, **row, **state))


def change_pairing(connection: Connection, pairing: Pairing, **values: object) -> None:
    connection.execute(update(tournament_pairings).filter_by(id=pairing.id).values(values))


def _tournament(row: Row[*tuple[Any, ...]]) -> Tournament:
    return Tournament(
        *(row.id, row.club_id, row.name, Format(row.format), row.rounds),
        StoredTerms.read(row.rules, row.house, row.target),
        TimeControl(row.turn_seconds, row.reserve_seconds) if row.turn_seconds else None,
        *(State(row.state), row.stopped, row.created_at),
    )


def _pairing(row: Row[*tuple[Any, ...]]) -> Pairing:
    scores = None if row.first_score is None else (row.first_score, row.second_score)
    game = Game(row.round, row.table_number, row.first_id, row.second_id, row.done, row.winner_id, scores)
    return Pairing(row.id, row.tournament_id, game, row.match_id, row.held, row.opened_at)
