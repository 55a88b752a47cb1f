"""How each level has gone. The database adds it up, so a long record sends no more rows than a short one."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Integer, case, cast, func, select

from app.tables import results, reviews
from engine.bots import LEVELS
from engine.review import REVIEW_VERSION

RECENT_REVIEWS = 30

_COUNTS = ("gins", "undercuts_made", "undercuts_suffered")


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
    """The most recent, oldest first."""

    @property
    def loss_per_decision(self) -> float:
        return sum(match.loss for match in self.reviewed) / sum(match.decisions for match in self.reviewed)


def by_level(connection: Connection, whose: ColumnElement[bool]) -> dict[str, LevelRecord]:
    levels = {level: LevelRecord() for level in LEVELS}
    against_bots = whose & results.c.level.in_(LEVELS)
    levels.update(_totals(connection, against_bots))
    for level, decisions, loss in _recent_reviews(connection, against_bots):
        levels[level].reviewed.append(Reviewed(decisions, loss))
    return levels


def _totals(connection: Connection, which: ColumnElement[bool]) -> dict[str, LevelRecord]:
    won = cast(results.c.won, Integer)
    # The wins of one streak have the same number of losses before them.
    lost = func.sum(1 - won).over(partition_by=results.c.level, order_by=results.c.ended_at, rows=(None, 0))
    each = select(results.c.level, won.label("wins"), lost.label("lost"), *results.c[_COUNTS]).where(which).subquery()
    runs = (
        select(
            each.c.level,
            each.c.lost,
            func.max(each.c.lost).over(partition_by=each.c.level).label("losses"),
            *(func.sum(each.c[name]).label(name) for name in ("wins", *_COUNTS)),
        )
        .group_by(each.c.level, each.c.lost)
        .subquery()
    )
    totals = select(
        runs.c.level,
        func.sum(runs.c.wins),
        func.max(runs.c.losses),
        func.sum(case((runs.c.lost == runs.c.losses, runs.c.wins), else_=0)),
        func.max(runs.c.wins),
        *(func.sum(runs.c[name]) for name in _COUNTS),
    )
    found = connection.execute(totals.group_by(runs.c.level))
    return {level: LevelRecord(*map(int, figures)) for level, *figures in found}  # type: ignore[arg-type]


def _recent_reviews(connection: Connection, which: ColumnElement[bool]) -> list[tuple[str, int, float]]:
    age = func.row_number().over(partition_by=results.c.level, order_by=results.c.ended_at.desc())
    # Another version's figures are on another scale, so they wait until that match is reviewed again.
    reviewed = (
        select(results.c.level, reviews.c.decisions, reviews.c.loss, age.label("age"))
        .join_from(results, reviews, (reviews.c.match_id == results.c.match_id) & (reviews.c.seat == results.c.seat))
        .where(which, reviews.c.version == REVIEW_VERSION, reviews.c.decisions > 0)
        .subquery()
    )
    recent = select(reviewed).where(reviewed.c.age <= RECENT_REVIEWS).order_by(reviewed.c.age.desc())
    return [(row.level, row.decisions, row.loss) for row in connection.execute(recent)]
