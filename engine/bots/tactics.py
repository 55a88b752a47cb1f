"""Card sense that the levels share: when the pile is worth taking, and how risky a throw is."""

from itertools import combinations

from engine.bots.outlook import melding_cards
from engine.cards import ACES, POINTS, Card, Cards, cards_in, rank_of
from engine.melds import arrange, deadwood_after_throws, least_deadwood
from engine.moves import DRAW, PASS, TAKE, Move
from engine.position import Position
from engine.rules import FULL_STOCK
from engine.table import Phase, Table

MOST_PICKUPS = 24
"""After this many pickups in one hand a bot turns to the stock, so that the hand comes to an end."""


def _partners(card: Card) -> tuple[tuple[Card, Card], ...]:
    rank = rank_of(card)
    runs = [(low, high) for low, high in ((-2, -1), (-1, 1), (1, 2)) if rank + low >= 0 and rank + high < 13]
    sets = combinations(cards_in(ACES << rank ^ 1 << card), 2)
    return (*sets, *((card + low, card + high) for low, high in runs))


PARTNERS = tuple(_partners(card) for card in range(52))
"""For each card, the pairs of cards that make a meld with it."""


def refusal(table: Table) -> Move:
    """The move that leaves the pile's card where it is."""
    return PASS if table.phase is Phase.OFFER else DRAW


def must_draw(table: Table) -> bool:
    return table.moves == (PASS, PASS)


def is_dragging(table: Table) -> bool:
    return table.discards - (FULL_STOCK - table.stock) >= MOST_PICKUPS


def deadwood_on_taking(hand: Cards, top: Card) -> int:
    """The least deadwood after taking the pile's card and throwing another."""
    return min(left for card, left in deadwood_after_throws(hand | 1 << top).items() if card != top)


def is_dull(hand: Cards, top: Card, stock: int) -> bool:
    """Whether the pile's card is high and melds with nothing, with the void too far off to matter."""
    return POINTS[top] >= 6 and stock > 6 and not melding_cards(hand) >> top & 1


def is_plain_draw(position: Position) -> bool:
    """Whether the stock is the evident choice: the pile's card is dull, and no knock is within reach."""
    hand, table = position.hand, position.table
    if table.phase is not Phase.DRAW or not is_dull(hand, top := table.pile[-1], table.stock):
        return False
    limit = position.knock_limit
    # Swapping in a card that does not meld saves 10 less its points at most, which settles most hands.
    if least_deadwood(hand) - (10 - POINTS[top]) > limit:
        return True
    return min(deadwood_after_throws(hand | 1 << top).values()) > limit


def is_plain_take(position: Position) -> bool:
    """Whether the pile is the evident choice: its card makes a new meld with two loose ones."""
    hand, table = position.hand, position.table
    if table.phase is Phase.DISCARD or must_draw(table) or is_dragging(table):
        return False
    top = 1 << table.pile[-1]
    return bool(melding_cards(hand) & top and melding_cards(arrange(hand).loose) & top)


def take_to_meld(position: Position) -> Move:
    """Take the pile's card if it gives gin, or if it melds and lowers the count."""
    hand, table, top = position.hand, position.table, position.table.pile[-1]
    if must_draw(table) or not melding_cards(hand) >> top & 1:
        return refusal(table)
    left = deadwood_on_taking(hand, top)
    helps = left < least_deadwood(hand) and not arrange(hand | 1 << top).loose >> top & 1
    return TAKE if left == 0 or (helps and not is_dragging(table)) else refusal(table)


def danger(card: Card, unseen: Cards, other_took: Cards) -> int:
    """Roughly the chance, in hundredths, that the other hand melds this card."""
    total = 0
    for first, second in PARTNERS[card]:
        pair = 1 << first | 1 << second
        if pair & (unseen | other_took) == pair:
            total += (9, 35, 100)[(pair & other_took).bit_count()]
    return min(total, 100)
