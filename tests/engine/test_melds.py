import random
from functools import cache
from itertools import combinations

import pytest

from engine.cards import ACES, cards_in, mask_of, parse_cards, points_of
from engine.melds import arrange, deadwood_after_throws, least_deadwood
from engine.showdown import defend

SETS = [mask_of(group) for rank in range(13) for size in (3, 4) for group in combinations(cards_in(ACES << rank), size)]
RUNS = [
    mask_of(range(suit * 13 + low, suit * 13 + high))
    for suit in range(4)
    for low in range(11)
    for high in range(low + 3, 14)
]
MELDS = frozenset(SETS + RUNS)


@cache
def brute_force(hand):
    return min([points_of(hand), *(brute_force(hand ^ meld) for meld in MELDS if meld & hand == meld)])


def brute_force_defence(melds, hand):
    """Lay off one card at a time, in every order."""
    options = [brute_force(hand)]
    for meld in melds:
        for card in cards_in(hand):
            if (grown := meld | 1 << card) in MELDS:
                options.append(brute_force_defence(melds - {meld} | {grown}, hand ^ 1 << card))
    return min(options)


def crowded_cards(chance, count, ranks):
    """Cards from a few neighbouring ranks, where sets and runs compete. The window wraps from king to ace."""
    low = chance.randrange(13)
    return chance.sample([suit * 13 + (low + step) % 13 for suit in range(4) for step in range(ranks)], count)


def test_least_deadwood_equals_brute_force():
    chance = random.Random(1)
    for _ in range(3000):
        hand = mask_of(crowded_cards(chance, chance.choice((10, 11)), chance.choice((3, 4, 5, 7, 13))))
        shown = arrange(hand)
        assert least_deadwood(hand) == shown.deadwood == brute_force(hand)
        assert set(shown.melds) <= MELDS
        assert sorted(card for part in (*shown.melds, shown.loose) for card in cards_in(part)) == cards_in(hand)


def test_the_defence_equals_brute_force():
    chance = random.Random(2)
    for _ in range(600):
        cards = crowded_cards(chance, 20, chance.choice((6, 7, 9)))
        knocker, defender = arrange(mask_of(cards[:10])), mask_of(cards[10:])
        assert defend(knocker, defender).deadwood == brute_force_defence(frozenset(knocker.melds), defender)


@pytest.mark.parametrize(
    ("cards", "deadwood"),
    [("AH 2H 3H", 0), ("QH KH AH", 21), ("QC KC AD", 21), ("7H 8H 9H 7C 7D", 14), ("7H 8H 9H 7C 7D 7S", 0)],
)
def test_aces_are_low_and_a_card_is_in_one_meld(cards, deadwood):
    assert least_deadwood(parse_cards(cards)) == deadwood


def test_deadwood_after_each_throw():
    assert list(deadwood_after_throws(parse_cards("AC 2C 3C KS")).values()) == [15, 14, 13, 0]
    chance = random.Random(11)
    for _ in range(500):
        cards = sorted(crowded_cards(chance, 11, chance.choice((5, 7, 13))))
        hand = mask_of(cards)
        assert list(deadwood_after_throws(hand).items()) == [(card, least_deadwood(hand ^ 1 << card)) for card in cards]
