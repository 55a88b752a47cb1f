"""Medium, the tidy player: keeps the cards that the next draw is likeliest to help, and knocks at once."""

from engine.bots.outlook import COST_SHIFT, LOOSE_COUNT, look_ahead
from engine.bots.tactics import take_to_meld
from engine.cards import cards_in
from engine.moves import DISCARDS, KNOCKS, Move
from engine.position import Position
from engine.table import Phase

LOOSE_CARD_POINTS = 5
"""What a loose card costs beyond its points: it has yet to be melded or thrown."""


def play(position: Position) -> Move:
    if position.table.phase is not Phase.DISCARD:
        return take_to_meld(position)
    unseen = position.unseen
    outlook = look_ahead(position.hand, unseen)
    after = outlook.after.take(cards_in(unseen), axis=1)
    prospects = ((after >> COST_SHIFT) + LOOSE_CARD_POINTS * (after & LOOSE_COUNT)).sum(axis=1)
    rows = zip(outlook.cards.tolist(), (outlook.cost >> COST_SHIFT).tolist(), prospects.tolist(), strict=True)
    throws = [(left, prospect, card) for card, left, prospect in rows if card != position.table.pickup]
    least, _, lowest = min(throws)
    if least <= position.rules.knock_limit:
        return KNOCKS[int(lowest)]
    return DISCARDS[int(min((prospect, left, card) for left, prospect, card in throws)[2])]
