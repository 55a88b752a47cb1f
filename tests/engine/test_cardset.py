import doctest
import random

import pytest

from bench.server import ROOT
from engine.cards import CODES, parse_cards
from engine.cardset import CardSet
from engine.errors import MalformedError


def test_the_example_in_the_docs_runs():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "arena.md"), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_it_behaves_as_a_set_of_codes_does():
    chance = random.Random(1)
    for _ in range(100):
        first, second = (set(chance.sample(CODES[:20], chance.randrange(12))) for _ in range(2))
        cards = CardSet(first)
        assert (set(cards | second), set(cards & second), set(cards - second)) == (
            first | second,
            first & second,
            first - second,
        )
        assert (cards <= second, len(cards), bool(cards)) == (first <= second, len(first), bool(first))
        assert set(~cards) == set(CODES) - first == {code for code in CODES if code not in cards}
        assert cards.loose.points == cards.deadwood == cards.points - sum(meld.points for meld in cards.melds)


def test_every_way_of_writing_it_gives_the_same_set():
    ways = ["AC TH", " 10♥  ac", ["TH", 0], parse_cards("AC TH"), CardSet("AC").plus(35)]
    assert {CardSet(way) for way in ways} == {CardSet("AC TH")}
    assert int(CardSet("AC 3C")) == 0b101


@pytest.mark.parametrize("cards", ["7X", [52], [-1], [None], -1, 1 << 52])
def test_what_is_no_card_is_refused(cards):
    with pytest.raises(MalformedError, match="is not a"):
        CardSet(cards)


def test_a_bare_number_is_not_guessed_at():
    with pytest.raises(TypeError, match="a card or a mask"):
        CardSet("AC 2C") - 1
