"""Many matches played side by side, so that Expert can weigh its positions in batches."""

from collections.abc import Iterator, Sequence

from engine.bots import Level
from engine.errors import GameError
from engine.hand import Seat
from engine.log import MOST_HANDS, Log
from engine.match import Match, Terms
from engine.moves import Move

_AT_ONCE = 100


def play_all(deals: Sequence[Terms], player: Level, bot: Level) -> Iterator[tuple[Match, Log]]:
    """What `engine.arena.play_out` gives for each."""
    for start in range(0, len(deals), _AT_ONCE):
        yield from _play_together(deals[start : start + _AT_ONCE], player, bot)


def _play_together(deals: Sequence[Terms], player: Level, bot: Level) -> list[tuple[Match, Log]]:
    matches = [Match.start(terms) for terms in deals]
    hands: list[list[tuple[Move, ...]]] = [[] for _ in deals]
    while not all(match.over for match in matches):
        for seat, level in zip(Seat, (player, bot), strict=True):
            due = [index for index, match in enumerate(matches) if match.turn is seat]
            moves = level.play_each([matches[index].position(seat) for index in due])
            for index, move in zip(due, moves, strict=True):
                match = matches[index].play(move)
                if match.turn is None:
                    hands[index].append(match.hand.table.moves)
                    if len(hands[index]) > MOST_HANDS:
                        raise GameError(f"neither bot has won after {MOST_HANDS} hands")
                matches[index] = match.next_hand() if match.turn is None and not match.over else match
    return [(match, Log(match.terms, tuple(moves))) for match, moves in zip(matches, hands, strict=True)]
