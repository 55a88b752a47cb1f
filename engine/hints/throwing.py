"""Why to throw one card and keep the others."""

from collections.abc import Iterator
from itertools import islice

from engine.cards import ACES, POINTS, Card, Cards, cards_in, label, mask_of, rank_of
from engine.hints.facts import other_threw, outs, partners_in, works_with
from engine.hints.words import counted, labels, listed, rank_name
from engine.melds import arrange, deadwood_after_throws, least_deadwood
from engine.position import Position

_MOST_REASONS = 2
_HIGH_CARD = 8
_FEW_OUTS = 2


def why_throw(position: Position, card: Card) -> str:
    reasons = ", and ".join(islice(_reasons(position, card), _MOST_REASONS)) or _count_left(position, card)
    throw = f"Throw the {label(card)}: {reasons}."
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
    same_rank_gone = mask_of(position.table.pile) & ACES << rank_of(card)
    gone = same_rank_gone.bit_count()
    if gone >= 2:
        yield f"{counted(gone, f'other {rank_name(card)}')} are gone"
    if shown.loose >> card & 1:
        if not (wanted := outs(card, shown.loose, unseen)):
            yield "no draw would meld it with your other loose cards"
        elif wanted.bit_count() <= _FEW_OUTS:
            yield f"only the {labels(wanted, 'or')} would meld it with your other loose cards"
    if gone == 1 and not _feeds(position, card):
        if twin := other_threw(position) & same_rank_gone:
            yield f"the bot threw the {labels(twin)}, so it may not want this one"
        else:
            yield f"another {rank_name(card)} is gone, which makes it a little safer"


def _feeds(position: Position, card: Card) -> Cards:
    """The bot's known cards that this one could meld with."""
    took = position.other_took
    return works_with(card, took, position.unseen) or sum(partners_in(card, took)[:1])


def _count_left(position: Position, card: Card) -> str:
    throws = deadwood_after_throws(position.hand)
    least = min(left for other, left in throws.items() if other != position.table.pickup)
    if throws[card] == least:
        return f"that leaves {least} deadwood, and no throw leaves less"
    return f"that leaves {throws[card]} deadwood, {throws[card] - least} more than it might, to keep other cards"


def _why_keep(position: Position, thrown: Card) -> str | None:
    """Speaks up for the loose card that a player would be likeliest to throw instead."""
    kept = arrange(position.hand ^ 1 << thrown).loose
    for card in sorted(cards_in(kept), key=rank_of, reverse=True):
        if card == position.table.pickup or POINTS[card] < POINTS[thrown] - 1:
            continue
        if fed := _feeds(position, card):
            return f"Hold on to the {label(card)}: the bot may want it, to go with the {labels(fed)} that it took."
        if friends := works_with(card, kept, position.unseen):
            partners = listed([f"with your {label(friend)}" for friend in cards_in(friends)])
            return f"Keep the {label(card)}: it works {partners}."
    return None
