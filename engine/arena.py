"""Two bots measured against each other, on pairs of matches with the same decks and the seats swapped."""

from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from statistics import NormalDist, fmean, pvariance
from typing import NamedTuple

from engine.bots import Bot
from engine.errors import GameError
from engine.hand import Seat
from engine.log import MOST_HANDS, Log
from engine.match import Match, Terms
from engine.rules import Rules
from engine.showdown import Outcome

_Z = NormalDist().inv_cdf(0.975)


class Record(NamedTuple):
    """What one bot won in one pair of matches."""

    matches: int
    points: int
    hands: Counter[Outcome]


class Pair(NamedTuple):
    records: tuple[Record, Record]
    hands: int
    """All that were dealt, void ones too."""


class Standing(NamedTuple):
    """One bot's results over many pairs."""

    wins: int
    win_rate: float
    interval: tuple[float, float]
    """The win rate's, at 95%."""
    points_per_hand: float
    """Its own points less the other bot's."""
    shares: dict[str, float]
    """The part of all hands that it won by a knock, by gin (Big Gin too) and by an undercut."""


def pair_terms(rules: Rules, target: int, seed: int | str, number: int) -> Terms:
    return Terms(rules, target, sha256(f"arena:{seed}:{number}".encode()).hexdigest(), "")


def play_out(terms: Terms, player: Bot, bot: Bot) -> tuple[Match, Log]:
    """A whole match. Like a log, it may have only so many hands, in case neither bot ever knocks."""
    match, hands = Match.start(terms), []
    while True:
        while (seat := match.turn) is not None:
            match = match.play((player, bot)[seat](match.position(seat)))
        hands.append(match.hand.table.moves)
        if match.over:
            return match, Log(terms, tuple(hands))
        if len(hands) == MOST_HANDS:
            raise GameError(f"neither bot has won after {MOST_HANDS} hands: one of them must knock")
        match = match.next_hand()


def play_pair(terms: Terms, first: Bot, second: Bot) -> Pair:
    return pair_of(play_out(terms, first, second)[0], play_out(terms, second, first)[0])


def pair_of(there: Match, back: Match) -> Pair:
    """Two finished matches, with the first bot as the player in `there` and as the bot in `back`."""

    def record(seat: Seat) -> Record:
        sides = ((there, seat), (back, seat.other))
        won = [line for match, side in sides for line in match.sheet if line.winner is side]
        wins = sum(match.winner is side for match, side in sides)
        outcomes = Counter(Outcome.GIN if line.outcome.is_gin else line.outcome for line in won)
        return Record(wins, sum(line.points for line in won), outcomes)

    return Pair((record(Seat.PLAYER), record(Seat.BOT)), len(there.sheet) + len(back.sheet))


def win_interval(pair_rates: Sequence[float]) -> tuple[float, float]:
    """Wilson's interval, for as many independent matches as the spread between the pairs is worth.

    The matches of a pair share their decks, so they are not two separate trials.
    """
    rate, spread = fmean(pair_rates), pvariance(pair_rates)
    trials = len(pair_rates) * (rate * (1 - rate) / spread if spread else 1)
    pull = _Z**2 / trials
    centre = (rate + pull / 2) / (1 + pull)
    reach = (pull * rate * (1 - rate) + pull**2 / 4) ** 0.5 / (1 + pull)
    return max(centre - reach, 0.0), min(centre + reach, 1.0)


def standing(pairs: Sequence[Pair], side: int) -> Standing:
    """The results of the first bot (side 0) or the second (side 1)."""
    own, hands = [pair.records[side] for pair in pairs], sum(pair.hands for pair in pairs)
    margin = sum(pair.records[side].points - pair.records[1 - side].points for pair in pairs)
    wins = sum(record.matches for record in own)
    shares = {
        outcome.value: sum(record.hands[outcome] for record in own) / hands
        for outcome in (Outcome.KNOCK, Outcome.GIN, Outcome.UNDERCUT)
    }
    interval = win_interval([record.matches / 2 for record in own])
    return Standing(wins, wins / (2 * len(pairs)), interval, margin / hands, shares)


def overall_standing(by_opponent: Sequence[Sequence[Pair]]) -> Standing:
    """The first bot's results against several others, each met on the same decks."""
    # Results on the same decks are not separate trials either, so the interval is over decks.
    rates = [fmean(pair.records[0].matches / 2 for pair in same) for same in zip(*by_opponent, strict=True)]
    return standing([pair for pairs in by_opponent for pair in pairs], 0)._replace(interval=win_interval(rates))
