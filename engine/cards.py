"""Cards as small integers, and sets of cards as bit masks."""

import unicodedata
from collections.abc import Iterable
from typing import TypeAlias

from engine.errors import MalformedError, quoted

Card: TypeAlias = int
"""A card's place in deck order: 0 is the ace of clubs, 51 the king of spades."""

Cards: TypeAlias = int
"""A set of cards: bit `card` is set for each one in it."""

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")
RANK_LABELS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_WORDS = ("Ace", *RANK_LABELS[1:10], "Jack", "Queen", "King")

CODES = tuple(rank + suit for suit in SUITS for rank in RANKS)
POINTS = tuple(min(card % 13 + 1, 10) for card in range(52))
FULL_DECK: Cards = (1 << 52) - 1
CLUBS: Cards = (1 << 13) - 1
ACES: Cards = 1 | 1 << 13 | 1 << 26 | 1 << 39
KINGS: Cards = ACES << 12

_BY_CODE = {code: card for card, code in enumerate(CODES)}
# Emoji keyboards follow a suit with a variation selector.
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def rank_of(card: Card) -> int:
    """0 for an ace, up to 12 for a king."""
    return card % 13


def suit_of(card: Card) -> int:
    """The suit's index in `SUITS`."""
    return card // 13


def label(card: Card) -> str:
    """As printed on the card: `10♥`."""
    return RANK_LABELS[rank_of(card)] + SUIT_SYMBOLS[suit_of(card)]


def spoken(card: Card) -> str:
    """As read aloud: `Queen of spades`."""
    return f"{RANK_WORDS[rank_of(card)]} of {SUIT_WORDS[suit_of(card)]}"


def parse_card(text: str) -> Card:
    """Read `TH`, `th`, `10H` or `10♥`."""
    plain = "".join(unicodedata.normalize("NFKC", text).split())
    card = _BY_CODE.get(plain.upper().translate(_SUIT_LETTERS).replace("10", "T"))
    if card is None:
        raise MalformedError(f"{quoted(text)} is not a card: write a rank and a suit, like 7H or TS")
    return card


def parse_cards(text: str) -> Cards:
    """Read cards set apart by spaces: `7H 8H 9H`."""
    return mask_of(parse_card(word) for word in text.split())


def mask_of(cards: Iterable[Card]) -> Cards:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def cards_in(cards: Cards) -> list[Card]:
    """The cards of a set, in deck order."""
    found = []
    while cards:
        lowest = cards & -cards
        found.append(lowest.bit_length() - 1)
        cards ^= lowest
    return found


def codes_of(cards: Cards) -> list[str]:
    return [CODES[card] for card in cards_in(cards)]


def points_of(cards: Cards) -> int:
    return sum(POINTS[card] for card in cards_in(cards))
