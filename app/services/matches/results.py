"""Results: written from a verdict and from nothing else, and passed on to a garden."""

from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, insert, update

from app.db.tables import results
from app.server import jobs
from app.services.boards import standings
from app.services.matches.store import StoredMatch
from app.services.players.devices import Garden, lock_garden, lock_owner
from app.services.players.identity import Player, player_id_of
from app.site import Visit
from engine.hand import Seat
from engine.log import Log
from engine.replay import Verdict
from engine.rules import is_standard
from engine.showdown import Outcome

MULTIPLIERS = {"easy": 1, "medium": 2, "hard": 3, "expert": 4}
REVIEW_JOB = "review"

_INSERT = insert(results)


class Result(NamedTuple):
    verdict: Verdict
    ranked: bool
    points: int

    def to_json(self) -> dict[str, Any]:
        return {**self.verdict.to_json(), "ranked": self.ranked, "points": self.points}

    def seen_by(self, seat: Seat) -> "Result":
        return self._replace(verdict=self.verdict.seen_by(seat))


def result_of(level: str, log: Log, verdict: Verdict, *, ranks: bool = True) -> Result:
    """What a match that this server dealt and saw to its end is worth. `ranks` is whether its kind can rank."""
    ranked = ranks and is_standard(log.terms.rules, log.terms.target)
    earns = ranked and verdict.winner is Seat.PLAYER
    return Result(verdict, ranked, verdict.totals[Seat.PLAYER] * MULTIPLIERS[level] if earns else 0)


def columns_of(result: Result) -> dict[str, Any]:
    """The part of a result's row that follows from the verdict."""
    verdict = result.verdict
    ended = [(line.outcome, line.winner) for line in verdict.hands]
    return {
        "won": verdict.winner is Seat.PLAYER,
        "ranked": result.ranked,
        "points": result.points,
        "bot_check": verdict.bot_check.value,
        "score": verdict.scores[Seat.PLAYER],
        "bot_score": verdict.scores[Seat.BOT],
        "gins": sum(outcome.is_gin and winner is Seat.PLAYER for outcome, winner in ended),
        "undercuts_made": ended.count((Outcome.UNDERCUT, Seat.PLAYER)),
        "undercuts_suffered": ended.count((Outcome.UNDERCUT, Seat.BOT)),
    }


def record(
    connection: Connection, visit: Visit, match_id: str, level: str, result: Result, seat: Seat = Seat.PLAYER
) -> None:
    player_id, garden_id = lock_owner(connection, visit)
    _record(connection, visit, Player(player_id, lock_garden(connection, garden_id)), match_id, level, result, seat)


def _record(
    connection: Connection, visit: Visit, player: Player, match_id: str, level: str, result: Result, seat: Seat
) -> None:
    """The caller holds the device and its garden."""
    (player_id, garden), now = player, visit.site.now()
    row = {
        "match_id": match_id,
        "seat": int(seat),
        "device_id": visit.device,
        "player_id": player_id,
        "garden_id": garden.id if garden else None,
        "claimed": garden is not None,
        "level": level,
        "ended_at": now,
    }
    connection.execute(_INSERT, row | columns_of(result.seen_by(seat)))
    if garden:
        _credit(connection, garden, [standings.Win(level, result.points, now)])
    schedule_review(connection, match_id, seat, now)


def schedule_review(connection: Connection, match_id: str, seat: int, now: datetime) -> None:
    jobs.schedule(connection, REVIEW_JOB, f"{match_id} {int(seat)}", now)


def record_each(connection: Connection, visit: Visit, ended: StoredMatch, level: str, result: Result) -> None:
    """A row for each person, told from their side."""
    people = sorted((device, seat) for device, seat in zip(ended.devices, Seat, strict=True) if device)
    # In one order, or two matches of the same two people that end together could each wait for the other.
    owners = [lock_owner(connection, visit._replace(device=device)) for device, _ in people]
    garden_ids = sorted({owner.garden_id for owner in owners if owner.garden_id})
    gardens = {garden_id: lock_garden(connection, garden_id) for garden_id in garden_ids}
    for (device, seat), (player_id, garden_id) in zip(people, owners, strict=True):
        player = Player(player_id, gardens[garden_id] if garden_id else None)
        _record(connection, visit._replace(device=device), player, ended.id, level, result, seat)


def claim(connection: Connection, device: str, garden: Garden) -> None:
    """Give a garden the matches that this device's player finished with no name. The caller holds their locks."""
    waiting = update(results).filter_by(player_id=player_id_of(device), claimed=False)
    claimed = connection.execute(waiting.values(garden_id=garden.id, claimed=True).returning(*standings.WIN_COLUMNS))
    _credit(connection, garden, [standings.Win(*row) for row in claimed])


def _credit(connection: Connection, garden: Garden, ended: list[standings.Win]) -> None:
    if not garden.hidden:
        standings.credit(connection, garden.id, [win for win in ended if win.points])
