"""A finished match to step through: one of this server's, or a log that someone brought."""

from typing import NamedTuple

from sqlalchemy import select

from app.services import logs, match_store
from app.services.devices import garden_of
from app.services.packed_logs import MOST_PACKED_MOVES, is_packed, pack, unpack
from app.services.reviews import review_brought
from app.site import Visit
from app.tables import gardens, results
from engine.bots import LEVELS
from engine.log import Log
from engine.replay import BotCheck, Step, steps

__all__ = ["MOST_PACKED_MOVES", "Recording", "open_recording", "pack", "review_brought"]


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


def open_recording(visit: Visit, ref: str) -> Recording:
    if is_packed(ref):
        return Recording(*unpack(ref))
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
