"""A readable set of cards, for people who would rather not handle the engine's bit masks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from engine.cards import FULL_DECK, Card, Cards, codes_of, mask_of, parse_card, parse_cards, points_of
from engine.errors import MalformedError, quoted
from engine.melds import arrange, least_deadwood

SomeCards: TypeAlias = "CardSet | str | Iterable[Card | str]"
"""Text like `"7H 8H"`, or any collection of cards, each as its code or its number."""


def _card(card: Card | str) -> Card:
    if isinstance(card, str):
        return parse_card(card)
    if card not in range(52):
        raise MalformedError(f"{quoted(card)} is not a card: they are numbered from 0 to 51")
    return card


def _mask(cards: SomeCards) -> Cards:
    if isinstance(cards, CardSet):
        return cards.mask
    if isinstance(cards, int):
        raise TypeError("a number could be a card or a mask: write [card], or CardSet(mask)")
    return parse_cards(cards) if isinstance(cards, str) else mask_of(map(_card, cards))


@dataclass(frozen=True, slots=True, init=False, repr=False)
class CardSet:
    """Immutable. It yields its cards as codes, in deck order, and `int()` gives the engine's mask."""

    mask: Cards

    def __init__(self, cards: "SomeCards | Cards" = 0) -> None:
        mask = cards if isinstance(cards, int) else _mask(cards)
        if not 0 <= mask <= FULL_DECK:
            raise MalformedError(f"{quoted(mask)} is not a mask of 52 cards")
        object.__setattr__(self, "mask", mask)

    @property
    def points(self) -> int:
        """Of every card, melded or not."""
        return points_of(self.mask)

    @property
    def deadwood(self) -> int:
        """The least that any melding leaves."""
        return least_deadwood(self.mask)

    @property
    def melds(self) -> tuple["CardSet", ...]:
        """As a knocker would lay them down."""
        return tuple(map(CardSet, arrange(self.mask).melds))

    @property
    def loose(self) -> "CardSet":
        """The cards outside `melds`."""
        return CardSet(arrange(self.mask).loose)

    def plus(self, card: Card | str) -> "CardSet":
        return self | [card]

    def without(self, card: Card | str) -> "CardSet":
        return self - [card]

    def __or__(self, other: SomeCards) -> "CardSet":
        return CardSet(self.mask | _mask(other))

    def __and__(self, other: SomeCards) -> "CardSet":
        return CardSet(self.mask & _mask(other))

    def __sub__(self, other: SomeCards) -> "CardSet":
        return CardSet(self.mask & ~_mask(other))

    def __invert__(self) -> "CardSet":
        return CardSet(FULL_DECK ^ self.mask)

    def __le__(self, other: SomeCards) -> bool:
        return not self - other

    def __contains__(self, card: Card | str) -> bool:
        return bool(self.mask >> _card(card) & 1)

    def __iter__(self) -> Iterator[str]:
        return iter(codes_of(self.mask))

    def __len__(self) -> int:
        return self.mask.bit_count()

    def __int__(self) -> int:
        return self.mask

    def __str__(self) -> str:
        return " ".join(self)

    def __repr__(self) -> str:
        return f"CardSet({str(self)!r})"
