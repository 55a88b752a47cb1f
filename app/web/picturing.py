"""Drawing a garden without holding up anyone's move."""

from collections.abc import Callable
from contextlib import suppress

from app.display.grounds import Grounds, grounds_of
from app.errors import BusyError
from app.services.growth.plots import Plot
from app.web.lanes import REPLAY_LANE


async def grounds_in_turn(read: Callable[[], Plot]) -> Grounds | None:
    """A long record is slow to read, so it queues. When the site is too busy, the page goes without its picture."""
    with suppress(BusyError):
        return await REPLAY_LANE.run(lambda: grounds_of(read()))
    return None
