"""A finished match to step through: one of this server's, or a log that someone brought.

A brought log is packed into its own address. So it can be stepped through and shared, and is never stored.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import select

from app.errors import NotFoundError
from app.services import logs, match_store
from app.services.devices import garden_of
from app.services.limits import Limit, spend
from app.site import Visit
from app.tables import gardens, results
from engine.bots import LEVELS
from engine.log import MOST_BYTES, Log, LogError, read_log
from engine.replay import BotCheck, Step, replay, steps
from engine.review import Review, review

MOST_PACKED_MOVES = 3000
"""About eight ordinary matches. It bounds the work of a step or a review, and keeps an address under 8 KB."""

_PACKED = "log-"


class Recording(NamedTuple):
    ref: str
    """What its address ends in: the match's id, or the packed log."""
    log: Log
    ranked: bool = False
    bot_check: BotCheck | None = None
    """As found when the match ended here. None for a brought log."""
    player: str | None = None
    """The name of the garden that it went to."""
    own: bool = False
    """Whether it is the visitor's, or the visitor's garden's."""

    @property
    def stored(self) -> bool:
        return self.bot_check is not None

    @property
    def level(self) -> str:
        level = (self.log.bot or "").rpartition("-")[0]
        return level if level in LEVELS else "bot"

    def step(self, hand: int, move: int) -> Step:
        """The step at that place, or the nearest one that there is."""
        hand = min(max(hand, 1), len(self.log.hands))
        move = min(max(move, 0), len(self.log.hands[hand - 1]))
        return next(step for step in steps(self.log) if step.number == move and step.after.hand_number == hand)


def _is_short(log: Log) -> bool:
    return sum(map(len, log.hands)) <= MOST_PACKED_MOVES


def pack(log: Log) -> str | None:
    """None for a log too long to go in an address."""
    text = json.dumps(log.to_json(), separators=(",", ":")).encode()
    return _PACKED + urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=") if _is_short(log) else None


def _unpack(ref: str) -> Log:
    damaged = NotFoundError("This address does not hold a whole match. It may have been cut short.")
    try:
        packed = urlsafe_b64decode(ref.removeprefix(_PACKED) + "===")
        log = read_log(zlib.decompressobj().decompress(packed, MOST_BYTES))
        if not _is_short(log):
            raise damaged
        replay(log, check_bot=False)
    except (LogError, ValueError, zlib.error):
        raise damaged from None
    return log


def open_recording(visit: Visit, ref: str) -> Recording:
    if ref.startswith(_PACKED):
        log = _unpack(ref)
        return Recording(pack(log) or ref, log)
    with visit.site.transaction() as connection:
        stored = logs.load_finished(connection, ref)
        result = select(results, gardens.c.name, gardens.c.hidden).outerjoin(gardens)
        row = connection.execute(result.where(results.c.match_id == stored.id)).one()
        garden = garden_of(connection, visit.device)
        return Recording(
            stored.id,
            match_store.log_of(connection, stored),
            row.ranked,
            BotCheck(row.bot_check),
            player=None if row.hidden else row.name,
            own=stored.device_id == visit.device or (garden is not None and garden.id == row.garden_id),
        )


@lru_cache(maxsize=32)
def _review_slot(log: Log) -> list[Review]:
    """Holds the review of a recently viewed log, once there is one."""
    return []


def review_brought(visit: Visit, log: Log) -> Review:
    """Slow the first time."""
    slot = _review_slot(log)
    if not slot:
        spend(visit, Limit.REVIEWS)
        slot.append(visit.site.aside(review, log))
    return slot[0]
