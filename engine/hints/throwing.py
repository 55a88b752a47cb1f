"""Why to throw one card and keep the others."""

from collections.abc import Iterator

from engine.cards import ACES, POINTS, Card, cards_in, label, mask_of, rank_of
from engine.hints.facts import partners_in, works_with
from engine.hints.words import counted, labels, listed, rank_name
from engine.melds import arrange, least_deadwood
from engine.position import Position

_MOST_REASONS = 2
_HIGH_CARD = 8


def why_throw(position: Position, card: Card) -> str:
    reasons = list(_reasons(position, card))[:_MOST_REASONS]
    left = least_deadwood(position.hand ^ 1 << card)
    throw = f"Throw the {label(card)}: {', and '.join(reasons) or f'that leaves {left} deadwood'}."
    keep = _why_keep(position, card)
    return f"{throw} {keep}" if keep else throw


def _reasons(position: Position, card: Card) -> Iterator[str]:
    """All that speaks for the throw, the most telling first."""
    shown, unseen = arrange(position.hand), position.unseen
    if shown.loose >> card & 1:
        if all(POINTS[other] < POINTS[card] for other in cards_in(shown.loose ^ 1 << card)):
            yield f"at {POINTS[card]} it is your highest loose card"
        elif POINTS[card] >= _HIGH_CARD:
            yield f"it is worth {POINTS[card]}"
    elif least_deadwood(position.hand ^ 1 << card) <= shown.deadwood:
        yield "your melds can spare it"
    if not partners_in(card, unseen | position.other_took):
        yield "the bot cannot meld it"
    gone = (mask_of(position.table.pile) & ACES << rank_of(card)).bit_count()
    if gone >= 2:
        yield f"{counted(gone, f'other {rank_name(card)}')} are gone"
    if shown.loose >> card & 1 and not works_with(card, shown.loose, unseen):
        yield "no draw would meld it with your other loose cards"
    if gone == 1:
        yield f"another {rank_name(card)} is already gone"


def _why_keep(position: Position, thrown: Card) -> str | None:
    """Speaks up for the loose card that a player would be likeliest to throw instead."""
    kept, unseen, took = arrange(position.hand ^ 1 << thrown).loose, position.unseen, position.other_took
    for card in sorted(cards_in(kept), key=rank_of, reverse=True):
        if card == position.table.pickup or POINTS[card] < POINTS[thrown] - 1:
            continue
        if fed := works_with(card, took, unseen) or sum(partners_in(card, took)[:1]):
            return f"Hold on to the {label(card)}: it could meld with the {labels(fed)} that the bot took."
        if friends := works_with(card, kept, unseen):
            partners = listed([f"with your {label(friend)}" for friend in cards_in(friends)])
            return f"Keep the {label(card)}: it works {partners}."
    return None
