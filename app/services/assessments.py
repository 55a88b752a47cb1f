"""What is kept of a match once it has been reviewed behind play: its part in a rating, and its likeness to the bots."""

import json
import re
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert

from app.services.reviews import Summary
from app.tables import assessments, results
from engine.hand import Seat
from engine.likeness import Likeness, likeness_of
from engine.log import Log
from engine.rating import SCALE_VERSION, Showing, showing_of
from engine.review import REVIEW_VERSION, review

EDITION = re.sub(r"\d+", lambda number: number[0].zfill(3), f"{REVIEW_VERSION}+{SCALE_VERSION}")
"""Sorts after any earlier release's, so that old and new servers side by side do not undo each other's work."""

ASSESSED = results.join(
    assessments, (assessments.c.match_id == results.c.match_id) & (assessments.c.seat == results.c.seat)
)


class Order(NamedTuple):
    """What to find out about a match."""

    seat: Seat
    rated_against: str | None
    """The level, if the match counts towards a rating."""
    hints: int | None
    """How many the player had, if the match is to be compared with the bots."""


class Assessment(NamedTuple):
    summary: Summary
    showing: Showing | None
    likeness: Likeness | None


def assess(order: Order, log: Log) -> Assessment:
    """Slow and pure. Raises `LogError`."""
    made = review(log, order.seat)
    hands: list[list[float]] = [[] for _ in log.hands]
    for decision in made.decisions:
        hands[decision.hand - 1].append(decision.loss)
    showing = showing_of(hands, order.rated_against, resigned=log.resigned) if order.rated_against else None
    likeness = None if order.hints is None else likeness_of(log, order.seat, made).less_hints(order.hints)
    return Assessment(Summary.of(made), showing, likeness)


def store(connection: Connection, match_id: str, seat: int, assessment: Assessment | None) -> None:
    """In place of any earlier edition's."""
    connection.execute(delete(assessments).filter_by(match_id=match_id, seat=seat))
    if assessment is None:
        return
    row = {"match_id": match_id, "seat": seat, "edition": EDITION}
    if assessment.showing:
        row |= assessment.showing._asdict()
    if (likeness := assessment.likeness) and likeness.throws:
        row |= {"throws": likeness.throws, "same": json.dumps(likeness.same, separators=(",", ":"))}
    connection.execute(insert(assessments), row)
