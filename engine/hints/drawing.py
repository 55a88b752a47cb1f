"""Why to take the pile's card, or to leave it."""

from engine.bots.outlook import melding_cards
from engine.bots.tactics import deadwood_on_taking, is_dragging, must_draw
from engine.cards import POINTS, cards_in, label
from engine.hints.facts import gin_cards, works_with
from engine.hints.words import counted, labels
from engine.melds import arrange, deadwood_after_throws, least_deadwood
from engine.position import Position
from engine.table import Phase


def why_take(position: Position) -> str:
    hand, top = position.hand, position.table.pile[-1]
    throws = deadwood_after_throws(hand | 1 << top)
    throw = min(cards_in(hand), key=lambda card: (throws[card], -POINTS[card]))
    now, left, kept = least_deadwood(hand), throws[throw], arrange(hand ^ 1 << throw | 1 << top)
    take = f"Take the {label(top)}"
    if left == 0:
        return f"{take}: throw the {label(throw)} after it, and you have gin."
    gain = f"your deadwood from {now} down to {left}"
    if left <= position.rules.knock_limit < now:
        gain += ", low enough to knock"
    if meld := next((meld for meld in kept.melds if meld >> top & 1), 0):
        reason = f"{take}: it melds with your {labels(meld ^ 1 << top)}."
        return f"{reason} That can bring {gain}." if left < now else reason
    if friends := works_with(top, kept.loose & hand, position.unseen):
        reason = f"{take}: it works with your {labels(friends)}."
        return f"{reason} It can also bring {gain}." if left < now else reason
    if left < now:
        return f"{take}: swapping it for your {label(throw)} brings {gain}."
    return f"{take}: it does not lower your deadwood, but it lets you play a turn without using up the stock."


def why_leave(position: Position) -> str:
    hand, table, top = position.hand, position.table, position.table.pile[-1]
    leave = "Pass" if table.phase is Phase.OFFER else "Draw from the stock"
    if must_draw(table):
        return f"{leave}: you both passed the {label(top)}, so it cannot be taken now."
    now, left = least_deadwood(hand), deadwood_on_taking(hand, top)
    if not melding_cards(hand) >> top & 1:
        reason = f"{leave}: the {label(top)} makes no meld with your cards."
    elif left >= now:
        reason = f"{leave}: the {label(top)} could go in a meld, but it would not lower your deadwood."
    elif is_dragging(table):
        return f"{leave}: so many cards have been swapped through the pile that the hand is going in circles."
    else:
        saving = f"would lower your deadwood by {now - left}"
        reason = f"{leave}: the {label(top)} {saving}, but it would cost you a fresh card and show the bot your plan."
    if now and (gins := gin_cards(hand, position.unseen)):
        return f"{reason} The {labels(gins, 'or')} would give you gin."
    if helpers := melding_cards(arrange(hand).loose) & position.unseen:
        return f"{reason} The stock may hold {counted(helpers.bit_count(), 'card')} that would make a new meld."
    return reason
