"""Bots from outside the ladder, to enter in the arena as `bench.rivals:NAME`."""

from functools import cache
from typing import Any

from engine.bots import easy
from engine.bots.outlook import COST_SHIFT, LOOSE_COUNT, look_ahead
from engine.bots.tactics import danger, must_draw, refusal, take_to_meld
from engine.cards import FULL_DECK, Card, cards_in, rank_of, suit_of
from engine.moves import DISCARDS, DRAW, KNOCKS, TAKE, Move
from engine.position import Position
from engine.rules import HAND_SIZE
from engine.table import Phase

_SPIEL_TAKE, _SPIEL_KNOCK = 52, 55


def gin_only(position: Position) -> Move:
    """Never knocks short of gin, and throws to meld as many cards as it can, whatever their points."""
    if position.table.phase is not Phase.DISCARD:
        return take_to_meld(position)
    unseen = position.unseen
    outlook = look_ahead(position.hand, unseen)
    after = outlook.after.take(cards_in(unseen), axis=1)
    burdens = (12 * (after & LOOSE_COUNT) - 60 * (after == 0) + (after >> COST_SHIFT) / 2).mean(axis=1)
    _, _, card = min(
        (cost > 0, burden + 7 * danger(card, unseen, position.other_took) / 100, card)
        for card, cost, burden in zip(outlook.cards.tolist(), outlook.cost.tolist(), burdens, strict=True)
        if card != position.table.pickup
    )
    return (DISCARDS if outlook.cost[outlook.cards == card] else KNOCKS)[int(card)]


@cache
def _spiel_table(knock_limit: int) -> tuple[Any, Any]:
    """An undealt game and the bot, made once, as each takes milliseconds."""
    import pyspiel

    game = pyspiel.load_game("gin_rummy", {"knock_card": knock_limit})
    return game.new_initial_state(), pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), 0)


def _spiel_card(card: Card) -> int:
    """OpenSpiel's suits run spades, clubs, diamonds, hearts."""
    return (suit_of(card) + 1) % 4 * 13 + rank_of(card)


def open_spiel(position: Position) -> Move:
    """OpenSpiel's simple gin rummy bot.

    It looks only at its hand and the pile's card, so each decision is put to it as the first of a new deal.
    OpenSpiel lets a pickup be thrown back; where the bot wants that, the textbook throw stands in.
    """
    table, throwing = position.table, position.table.phase is Phase.DISCARD
    if must_draw(table):
        return DRAW
    held = cards_in(position.hand)
    eleventh = held.pop() if throwing else table.pile[-1]
    others = cards_in(FULL_DECK & ~position.hand & ~(1 << eleventh))[:HAND_SIZE]
    undealt, bot = _spiel_table(position.knock_limit)
    state = undealt.clone()
    bot.restart()
    for card in (*held, *others, eleventh):
        state.apply_action(_spiel_card(card))
    if not throwing:
        return TAKE if bot.step(state) == _SPIEL_TAKE else refusal(table)
    state.apply_action(_SPIEL_TAKE)
    moves, action = DISCARDS, bot.step(state)
    if action == _SPIEL_KNOCK:
        state.apply_action(action)
        moves, action = KNOCKS, bot.step(state)
    thrown = next(card for card in cards_in(position.hand) if _spiel_card(card) == action)
    return easy.play(position) if thrown == table.pickup else moves[thrown]
