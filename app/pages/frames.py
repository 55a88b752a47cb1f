"""One moment of a finished match, laid out for the replay."""

from typing import NamedTuple

from app.pages.narration import Beat, Reckoning, reckoning
from app.pages.scene import Spread, spread_of
from engine.cards import Card, label
from engine.hand import Seat
from engine.match import Match
from engine.moves import DRAW
from engine.position import Position
from engine.replay import Step


class Frame(NamedTuple):
    match: Match
    position: Position
    """The player's."""
    spreads: tuple[Spread, Spread]
    moved: Card | None
    caption: str
    reckoning: Reckoning | None


def frame_of(step: Step, bot: str, show_bot: bool) -> Frame:
    match, hand = step.after, step.after.hand
    moved = hand.drawn if show_bot or step.seat is Seat.PLAYER else None
    who = "You" if step.seat is Seat.PLAYER else bot
    if step.move is None:
        dealer = "You deal" if hand.dealer is Seat.PLAYER else f"{bot} deals"
        caption = f"{dealer}. The upcard is the {label(hand.table.upcard)}."
    elif step.move == DRAW and moved is not None:
        caption = f"{who} drew the {label(moved)}."
    else:
        caption = f"{who} {Beat.of(step.before.hand.table, step.move).did}."
    return Frame(
        match,
        match.position(Seat.PLAYER),
        (spread_of(hand.held[Seat.PLAYER]), spread_of(hand.held[Seat.BOT])),
        moved,
        caption,
        reckoning(hand.showdown, hand.table, bot) if hand.showdown else None,
    )
