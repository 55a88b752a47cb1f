"""The score sheet: running scores, the next dealer, and the bonuses at the end."""

from typing import NamedTuple, TypeAlias

from engine.hand import HandScore, Seat
from engine.rules import Rules

Sheet: TypeAlias = tuple[HandScore, ...]


class Tally(NamedTuple):
    """One seat's final score, itemised."""

    score: int
    hands_won: int
    hand_bonus: int = 0
    game_bonus: int = 0
    margin_bonus: int = 0
    shutout: bool = False
    """Whether a shutout has doubled `game_bonus`."""

    @property
    def total(self) -> int:
        return self.score + self.hand_bonus + self.game_bonus + self.margin_bonus


def scores_of(sheet: Sheet) -> tuple[int, int]:
    scores = [0, 0]
    for _, winner, points in sheet:
        if winner is not None:
            scores[winner] += points
    return scores[0], scores[1]


def sheet_seen_by(sheet: Sheet, viewer: Seat) -> Sheet:
    return tuple(line.seen_by(viewer) for line in sheet) if viewer else sheet


def next_dealer(sheet: Sheet) -> Seat:
    """The bot deals first, and the deal passes after each scored hand."""
    scored = sum(line.winner is not None for line in sheet)
    return Seat.PLAYER if scored % 2 else Seat.BOT


def tally(rules: Rules, target: int, sheet: Sheet, seat: Seat) -> Tally:
    """Bonuses come only once a seat has reached the target, so a resigned match has none."""
    scores = scores_of(sheet)
    score, hands_won = scores[seat], sum(line.winner is seat for line in sheet)
    if max(scores) < target:
        return Tally(score, hands_won)
    if score < target:
        return Tally(score, hands_won, hands_won * rules.hand_bonus)
    margin = score - scores[seat.other] if rules.margin_bonus else 0
    shutout = rules.shutout and all(line.winner is not seat.other for line in sheet)
    game_bonus = rules.game_bonus(target) * (2 if shutout else 1)
    return Tally(score, hands_won, hands_won * rules.hand_bonus, game_bonus, margin, shutout)
