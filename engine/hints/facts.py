"""Things that a player could work out from the cards in sight, and that the reasons rest on."""

from engine.bots.outlook import melding_cards
from engine.bots.tactics import PARTNERS
from engine.cards import Card, Cards, cards_in, mask_of
from engine.melds import deadwood_after_throws
from engine.moves import Action
from engine.position import Position


def partners_in(card: Card, cards: Cards) -> list[Cards]:
    """The pairs among these cards that meld with the card."""
    pairs = map(mask_of, PARTNERS[card])
    return [pair for pair in pairs if pair & cards == pair]


def works_with(card: Card, held: Cards, unseen: Cards) -> Cards:
    """The held cards that need just one unseen card to meld with this one."""
    found = 0
    for pair in partners_in(card, held | unseen):
        if pair & unseen:
            found |= pair & held
    return found


def outs(card: Card, held: Cards, unseen: Cards) -> Cards:
    """The unseen cards that would meld this one with a held card."""
    found = 0
    for pair in partners_in(card, held | unseen):
        if pair & held:
            found |= pair & unseen
    return found


def other_threw(position: Position) -> Cards:
    """What the other seat has discarded in this hand."""
    thrown = [
        move.card
        for table, move in position.history()
        if move.action is Action.DISCARD and table.dealer_to_move != position.dealer
    ]
    return mask_of(set(thrown))


def gin_cards(hand: Cards, unseen: Cards) -> Cards:
    """The unseen cards that would join a meld and give these ten cards gin."""
    draws = cards_in(melding_cards(hand) & unseen)
    return mask_of(draw for draw in draws if 0 in deadwood_after_throws(hand | 1 << draw).values())
