"""Finished matches, looked back on: one's own, and those behind a row of a board."""

import json
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from app.errors import NotFoundError
from app.services.devices import Garden, garden_of
from app.services.kinds import BOT
from app.services.standings import ALL_LEVELS, Period
from app.site import Site, Visit
from app.tables import gardens, matches, results, reviews
from engine.bots import LEVELS
from engine.house import House
from engine.review import REVIEW_VERSION
from engine.rules import Rules, rules_named


class Played(NamedTuple):
    match_id: str
    level: str
    won: bool
    ranked: bool
    points: int
    score: int
    bot_score: int
    ended_at: datetime
    resigned: bool


class Choice(NamedTuple):
    level: str = "easy"
    rules: str = "standard"
    target: int = 100
    house: House | None = None

    @property
    def rule_set(self) -> Rules:
        return rules_named(self.rules, self.house)


class Reviewed(NamedTuple):
    decisions: int
    loss: float


@dataclass
class LevelRecord:
    wins: int = 0
    losses: int = 0
    streak: int = 0
    """Wins in a row, up to the latest match."""
    best_streak: int = 0
    gins: int = 0
    undercuts_made: int = 0
    undercuts_suffered: int = 0
    reviewed: list[Reviewed] = field(default_factory=list)
    """Oldest first."""

    @property
    def loss_per_decision(self) -> float:
        return sum(match.loss for match in self.reviewed) / sum(match.decisions for match in self.reviewed)


def _own(visit: Visit, garden: Garden | None) -> ColumnElement[bool]:
    """The whole garden's results, from every device; without a garden, this device's."""
    return results.c.garden_id == garden.id if garden else results.c.device_id == visit.device


def _latest(connection: Connection, limit: int, offset: int, *conditions: ColumnElement[bool]) -> list[Played]:
    query = select(*(results.c[name] for name in Played._fields[:-1]), matches.c.resigned).join_from(results, matches)
    newest_first = query.where(*conditions).order_by(results.c.ended_at.desc(), results.c.match_id)
    return [Played._make(row) for row in connection.execute(newest_first.limit(limit).offset(offset))]


def last_choice(visit: Visit) -> Choice:
    """What this device's latest finished match was played as."""
    query = select(matches.c.level, matches.c.rules, matches.c.target, matches.c.house).join_from(results, matches)
    query = query.where(matches.c.kind == BOT.name)
    with visit.site.transaction() as connection:
        row = connection.execute(query.where(_own(visit, None)).order_by(results.c.ended_at.desc()).limit(1)).first()
    return Choice(row.level, row.rules, row.target, json.loads(row.house or "null")) if row else Choice()


def own_matches(visit: Visit, limit: int, offset: int) -> list[Played]:
    with visit.site.transaction() as connection:
        return _latest(connection, limit, offset, _own(visit, garden_of(connection, visit.device)))


def wins_on_board(
    site: Site, garden_id: int, level: str, period: Period, limit: int, offset: int
) -> tuple[str, list[Played]]:
    """A garden's name, and the wins that its points on that board come from."""
    conditions = [results.c.garden_id == garden_id, results.c.points > 0]
    if level != ALL_LEVELS:
        conditions.append(results.c.level == level)
    if period != "all":
        today = site.now().replace(hour=0, minute=0, second=0, microsecond=0)
        conditions.append(results.c.ended_at >= today - timedelta(days=today.weekday() if period == "week" else 0))
    with site.transaction() as connection:
        name = connection.scalar(select(gardens.c.name).filter_by(id=garden_id, hidden=False))
        if name is None:
            raise NotFoundError("There is no such garden.")
        return name, _latest(connection, limit, offset, *conditions)


def record(visit: Visit) -> tuple[Garden | None, dict[str, LevelRecord]]:
    levels = {level: LevelRecord() for level in LEVELS}
    # Another version's figures are on another scale, so they wait until that match is reviewed again.
    reviewed = (reviews.c.match_id == results.c.match_id) & (reviews.c.version == REVIEW_VERSION)
    query = select(results, reviews.c.decisions, reviews.c.loss).outerjoin(reviews, reviewed)
    with visit.site.transaction() as connection:
        garden = garden_of(connection, visit.device)
        against_bots = query.where(_own(visit, garden), results.c.level.in_(LEVELS))
        for row in connection.execute(against_bots.order_by(results.c.ended_at)):
            level = levels[row.level]
            level.wins += row.won
            level.losses += not row.won
            level.streak = level.streak + 1 if row.won else 0
            level.best_streak = max(level.best_streak, level.streak)
            level.gins += row.gins
            level.undercuts_made += row.undercuts_made
            level.undercuts_suffered += row.undercuts_suffered
            if row.decisions:
                level.reviewed.append(Reviewed(row.decisions, row.loss))
    return garden, levels
