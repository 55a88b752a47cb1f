"""Why to end the hand now, or to play on when a knock is allowed."""

from engine.cards import Card, label
from engine.hints.facts import gin_cards
from engine.hints.words import counted, labels
from engine.melds import least_deadwood
from engine.position import Position
from engine.rules import VOID_STOCK

_EARLY_TURNS = 5
_NEAR_TARGET = 15
_FEW_DRAWS = 4


def why_knock(position: Position, card: Card) -> str:
    rules, kept = position.rules, position.hand ^ 1 << card
    if not (left := least_deadwood(kept)):
        return (
            f"Throw the {label(card)} and go gin: your other ten cards are all in melds. "
            f"Gin earns {rules.gin_bonus} extra points and cannot be undercut."
        )
    return f"Knock, throwing the {label(card)}: that leaves {left} deadwood. {_why_now(position, card)}"


def _why_now(position: Position, card: Card) -> str:
    table, need = position.table, position.target - position.scores[0]
    # Turns alternate, and this one's discard has yet to be made.
    other_turns = (table.discards + 1) // 2
    if need <= _NEAR_TARGET + position.rules.knock_bonus:
        return f"You need only {counted(need, 'more point')} to win the match."
    if table.stock == VOID_STOCK:
        return "It is your last chance, as a discard now would make the hand void."
    if table.stock <= VOID_STOCK + _FEW_DRAWS:
        return f"The hand is void after {counted(table.stock - VOID_STOCK, 'more draw')} from the stock."
    if other_turns <= _EARLY_TURNS:
        turns = f"only {counted(other_turns, 'turn')}" if other_turns else "no turn"
        return f"The bot has had {turns} to lower its own."
    if position.rules.knock_bonus:
        return f"Under these rules a winning knock earns {position.rules.knock_bonus} extra points."
    if gins := gin_cards(position.hand ^ 1 << card, position.unseen):
        return f"Gin needs the {labels(gins, 'or')}, and waiting gives the bot time too."
    return "No single draw would give you gin, so there is little to wait for."


def why_play_on(position: Position, card: Card, count: int) -> str:
    """`count` is the least deadwood that a knock could leave."""
    risk = f"You could knock on {count}, but would lose the hand if the bot could get down to {count} or less."
    if position.table.stock == VOID_STOCK:
        return f"Throw the {label(card)} and let the hand end with no score. {risk}"
    throw, kept = f"Throw the {label(card)} and play on", position.hand ^ 1 << card
    if gins := gin_cards(kept, position.unseen):
        return f"{throw}: the {labels(gins, 'or')} would give you gin. {risk}"
    bonus = position.rules.undercut_bonus
    if (left := least_deadwood(kept)) <= position.rules.knock_limit:
        return f"{throw}: if the bot knocks on {left} or more, you undercut it for {bonus} extra points. {risk}"
    return f"{throw} for a better hand. {risk}"
