"""Exact least deadwood, and the arrangements of a hand that reach it.

Once the sets are chosen the runs are forced: every three cards in a row are melded. So the search is only
over the few ways to take sets, and a table gives the rest one suit at a time.
"""

from typing import NamedTuple

from engine.cards import ACES, CLUBS, KINGS, POINTS, Card, Cards, cards_in, points_of

_RUN_STARTS: Cards = (CLUBS >> 2) * ACES


class Arrangement(NamedTuple):
    """A hand split into sets, runs and loose cards."""

    sets: tuple[Cards, ...]
    runs: tuple[Cards, ...]
    loose: Cards

    @property
    def melds(self) -> tuple[Cards, ...]:
        return self.runs + self.sets

    @property
    def deadwood(self) -> int:
        return points_of(self.loose)


def run_cards(cards: Cards) -> Cards:
    """Those of the cards that lie in a run of three or more."""
    starts = cards & cards >> 1 & cards >> 2 & _RUN_STARTS
    return starts | starts << 1 | starts << 2


def set_ranks(hand: Cards) -> Cards:
    """The ranks that the hand has three or four of, as clubs."""
    clubs, diamonds, hearts, spades = hand & CLUBS, hand >> 13 & CLUBS, hand >> 26 & CLUBS, hand >> 39
    return clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)


def neighbours(cards: Cards) -> Cards:
    """The cards one rank above or below any of these, in the same suit. Aces are low only."""
    return (cards & ~KINGS) << 1 | (cards & ~ACES) >> 1


def _suit_deadwood_table() -> list[int]:
    points = [0]
    for rank in range(13):
        points += [total + POINTS[rank] for total in points]
    return [points[suit ^ run_cards(suit)] for suit in range(1 << 13)]


def _set_choices_table() -> dict[Cards, tuple[Cards, ...]]:
    choices: dict[Cards, tuple[Cards, ...]] = {}
    for rank in range(13):
        four = ACES << rank
        threes = [four ^ 1 << card for card in cards_in(four)]
        choices[four] = (four, *threes, 0)
        choices.update({three: (three, 0) for three in threes})
    return choices


SUIT_DEADWOOD = _suit_deadwood_table()
"""The points outside runs, for each of the 8,192 holdings of one suit."""

_SET_CHOICES = _set_choices_table()


def after_sets(hand: Cards) -> list[Cards]:
    """What is left of the hand after each way of taking sets that could give the least deadwood."""
    clubs, diamonds, hearts, spades = hand & CLUBS, hand >> 13 & CLUBS, hand >> 26 & CLUBS, hand >> 39
    ranks = clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
    rests = [hand]
    if not ranks:
        return rests
    in_runs = run_cards(hand)
    uncontested = 0
    while ranks:
        rank_bit = ranks & -ranks
        ranks ^= rank_bit
        group = hand & rank_bit * ACES
        if group & in_runs:
            rests = [rest ^ chosen for rest in rests for chosen in _SET_CHOICES[group]]
        else:
            uncontested |= group
    return [rest ^ uncontested for rest in rests] if uncontested else rests


def least_deadwood(hand: Cards) -> int:
    table = SUIT_DEADWOOD
    least = 1000
    for rest in after_sets(hand):
        deadwood = table[rest & CLUBS] + table[rest >> 13 & CLUBS] + table[rest >> 26 & CLUBS] + table[rest >> 39]
        if deadwood < least:
            least = deadwood
    return least


def deadwood_after_throws(hand: Cards) -> dict[Card, int]:
    """For each card of the hand, the least deadwood left without it."""
    # A card that is in no possible meld only takes its own points with it.
    least, meldable = least_deadwood(hand), run_cards(hand) | set_ranks(hand) * ACES
    return {
        card: least_deadwood(hand ^ 1 << card) if meldable >> card & 1 else least - POINTS[card]
        for card in cards_in(hand)
    }


def _arrangement(hand: Cards, rest: Cards) -> Arrangement:
    in_sets, in_runs = hand ^ rest, run_cards(rest)
    sets = tuple(group for rank in range(13) if (group := in_sets & ACES << rank)) if in_sets else ()
    runs: list[Cards] = []
    for card in cards_in(in_runs):
        if runs and neighbours(runs[-1]) >> card & 1:
            runs[-1] |= 1 << card
        else:
            runs.append(1 << card)
    return Arrangement(sets, tuple(runs), rest ^ in_runs)


def direct_layoffs(arrangement: Arrangement) -> Cards:
    """The cards outside the hand that could each join one of its melds."""
    open_ends = neighbours(sum(arrangement.runs))
    for group in arrangement.sets:
        open_ends |= ACES << cards_in(group)[0] % 13
    return open_ends & ~(sum(arrangement.melds) | arrangement.loose)


def arrange(hand: Cards) -> Arrangement:
    """The hand as a knocker lays it down: least deadwood, with ties settled as the rules say."""
    options = [_arrangement(hand, rest) for rest in after_sets(hand)]
    if len(options) == 1:
        return options[0]
    return min(
        options,
        key=lambda option: (
            option.deadwood,
            direct_layoffs(option).bit_count(),
            -sum(option.sets).bit_count(),
            cards_in(option.loose),
        ),
    )
