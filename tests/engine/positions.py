"""Positions for the tests of bots, hints and reviews."""

from functools import cache

from engine.bots import hard, medium
from engine.cards import parse_cards
from engine.position import Position
from engine.replay import steps
from engine.rules import CLASSIC, STANDARD
from tests.games import erratic, play_match, seeded_terms


def position_of(hand, pile="", took="", offer=None, spare="6H 6S 8D"):
    """The seat to move holds `hand`: eleven cards to throw from, or ten with a draw to make.

    `pile` is what the two seats have drawn and thrown in turn, the other seat's last. Before that the other
    seat took the cards in `took`. The `spare` cards are the upcard and whatever else had to be thrown.
    """
    upcard, *fillers = spare.split()
    turns = [["draw", f"discard {card}"] for card in pile.split()]
    if took and len(turns) % 2:
        turns.insert(0, ["draw", f"discard {fillers.pop()}"])
    for card in took.split():
        turns = [["draw", f"discard {card}"], ["take", f"discard {fillers.pop()}"], *turns]
    moves = [] if offer else ["pass", "pass", *(move for turn in turns for move in turn)]
    if parse_cards(hand).bit_count() == 11:
        moves.append("draw")
    return Position.from_json(
        {
            "rules": "standard",
            "target": 100,
            "scores": [0, 0],
            "dealer": len(turns) % 2 == 1,
            "upcard": offer or upcard,
            "hand": hand.split(),
            "moves": moves,
        }
    )


@cache
def seen_in_play():
    """The match before each move of two matches, one under each rule set, with some wild play in them."""
    logs = [
        play_match(seeded_terms(1, STANDARD), erratic(1, hard.play), hard.play)[1],
        play_match(seeded_terms(2, CLASSIC, 150), medium.play, erratic(2, medium.play))[1],
    ]
    return [step.before for log in logs for step in steps(log) if step.move]
