"""Many hands in play at once, each a record in one array, with the sparring partners' turns played out."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.bots.appraisal import KNOCK, REFUSE
from engine.bots.features import KNOCK_LIMITS
from engine.bots.network import Floats
from engine.bots.outlook import COST_SHIFT, Ints
from engine.bots.sight import PASSED, THREW, TOOK, Sight, Stage
from engine.bots.tactics import MOST_PICKUPS, is_dull
from engine.cards import FULL_DECK
from engine.moves import NO_CARD
from engine.rules import FULL_STOCK, HAND_SIZE, MOST_DISCARDS, VOID_STOCK
from training.compiled import allow_in_compiled, compiled
from training.solver import cost_on_taking, knock_points
from training.sparring import EARLY_DISCARDS, HABITS, LATE_COUNT, choose_throw, wants

Game: TypeAlias = np.void
Games: TypeAlias = NDArray[np.void]

_NUMBERS = ("rules", "dealer", "turn", "stage", "top", "buried", "stock", "discards", "ended", "points", "sparring")
GAME = np.dtype(
    [(name, np.int64) for name in _NUMBERS]
    + [(name, np.int64, 2) for name in ("need", "held", "took", "turns")]
    + [("deck", np.int64, 52), ("moves", np.int64, (2, 3, 52)), ("style", np.float32, HABITS)]
)
"""The learner has seat 0, and seat 1 too unless `sparring`. `points` is the hand's result for seat 0."""

_THROW, _DRAW, _FIRST_OFFER, _SECOND_OFFER = map(int, Stage)
_ONE_IN_SEVEN = 1.07
"""A normal whim is above this about that often."""

allow_in_compiled(is_dull)


@compiled
def deal(game: Game) -> None:
    deck, first = game["deck"], 1 - game["dealer"]
    game["held"][:] = 0
    for index in range(2 * HAND_SIZE):
        game["held"][first if index < HAND_SIZE else 1 - first] |= 1 << deck[index]
    game["took"][:] = 0
    game["turns"][:] = 0
    game["moves"][:] = 0
    game["turn"], game["stage"], game["top"], game["stock"] = first, _FIRST_OFFER, deck[20], FULL_STOCK
    game["buried"] = game["discards"] = game["ended"] = game["points"] = 0


@compiled
def _refuse(game: Game) -> None:
    seat = game["turn"]
    game["moves"][seat, PASSED, game["top"]] = game["turns"][seat] + 1
    if game["stage"] != _DRAW:
        seat = game["turn"] = 1 - seat
    if game["stage"] == _FIRST_OFFER:
        game["stage"] = _SECOND_OFFER
        return
    game["buried"] |= 1 << game["top"]
    game["held"][seat] |= 1 << game["deck"][52 - game["stock"]]
    game["stock"] -= 1
    game["stage"] = _THROW


@compiled
def _throw(game: Game, card: int, knock: bool) -> None:
    """End a turn, first taking the pile's card if none was drawn."""
    seat, held = game["turn"], game["held"]
    game["turns"][seat] += 1
    if game["stage"] != _THROW:
        held[seat] |= 1 << game["top"]
        game["took"][seat] |= 1 << game["top"]
        game["moves"][seat, TOOK, game["top"]] = game["turns"][seat]
    held[seat] ^= 1 << card
    game["took"][seat] &= held[seat]
    game["moves"][seat, THREW, card] = game["turns"][seat]
    game["top"], game["turn"], game["stage"] = card, 1 - seat, _DRAW
    game["discards"] += 1
    game["ended"] = knock or game["stock"] == VOID_STOCK or game["discards"] == MOST_DISCARDS
    if knock:
        game["points"] = (1 - 2 * seat) * knock_points(game["rules"], held[seat], held[1 - seat])


@compiled
def _spar(game: Game, whims: Floats) -> None:
    style = game["style"]
    while game["sparring"] and game["turn"] == 1 and not game["ended"]:
        hand, pickup = game["held"][1], NO_CARD
        if game["stage"] != _THROW:
            if not wants(style, hand, game["top"]):
                _refuse(game)
                continue
            hand, pickup = hand | 1 << game["top"], game["top"]
        knock_at = KNOCK_LIMITS[game["rules"]]
        if game["discards"] >= style[EARLY_DISCARDS]:
            knock_at = min(knock_at, int(style[LATE_COUNT]))
        unseen = FULL_DECK & ~(hand | game["buried"] | game["took"][0])
        card, knock = choose_throw(style, hand, pickup, unseen, game["took"][0], knock_at, whims)
        _throw(game, card, knock)


@compiled
def _is_plain_draw(game: Game) -> bool:
    hand, top = game["held"][game["turn"]], game["top"]
    if game["ended"] or game["stage"] != _DRAW or not is_dull(hand, top, game["stock"]):
        return False
    return bool(cost_on_taking(hand, top) >> COST_SHIFT > KNOCK_LIMITS[game["rules"]])


@compiled
def _shuns_pile(games: Games) -> Ints:
    shuns = np.zeros(len(games), np.int64)
    for index in range(len(games)):
        game = games[index]
        dragging = game["discards"] - (FULL_STOCK - game["stock"]) >= MOST_PICKUPS
        shuns[index] = game["stage"] != _THROW and (dragging or _is_plain_draw(game))
    return shuns


@compiled
def play(games: Games, cards: Ints, deeds: Ints, whims: Floats) -> None:
    """In each game, do one of `DISCARD`, `KNOCK` and `REFUSE` with a card, and play any partner's reply."""
    for index in range(len(games)):
        if deeds[index] == REFUSE:
            _refuse(games[index])
        else:
            _throw(games[index], cards[index], deeds[index] == KNOCK)
        _spar(games[index], whims[index])
        # Plain draws need no judgement. A few are still shown to the learner, for the sake of their values.
        if whims[index, -1] < _ONE_IN_SEVEN and _is_plain_draw(games[index]):
            _refuse(games[index])


@compiled
def deal_ended(games: Games, whims: Floats) -> None:
    """Deal each ended game from its deck. A partner's knock on its first turn leaves the game ended."""
    for index in range(len(games)):
        if games[index]["ended"]:
            deal(games[index])
            _spar(games[index], whims[index])


def sight_of(games: Games) -> Sight:
    """What the seat to move sees in each game."""
    own, other = (np.arange(len(games)), games["turn"]), (np.arange(len(games)), 1 - games["turn"])
    choosing = games["stage"] != _THROW
    taken = np.where(choosing, 1 << games["top"], 0)
    return Sight(
        hand=games["held"][own] | taken,
        pickup=np.where(choosing, games["top"], NO_CARD),
        stage=games["stage"].copy(),
        buried=games["buried"].copy(),
        own_took=games["took"][own] | taken,
        other_took=games["took"][other],
        stock=games["stock"].copy(),
        shuns_pile=_shuns_pile(games),
        rules=games["rules"].copy(),
        own_need=games["need"][own],
        other_need=games["need"][other],
        other_turns=games["turns"][other],
        other_moves=games["moves"][other],
    )
