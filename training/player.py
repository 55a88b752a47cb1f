"""Expert 2's values for many of the referee's games at once, in floating point: quick, but not exact."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.bots.appraisal import DISCARD, KNOCK, NARROWLY, REFUSE
from engine.bots.belief import CARD_GUESSES, HELD
from engine.bots.expert2.overruling import BREAK_DEADWOOD, BREAK_LOOSE, LATE_STOCK, Choices, winning_lead
from engine.bots.features import POINTS_UNIT
from engine.bots.network import WEIGHT_UNIT, Floats
from engine.bots.outlook import COST_SHIFT, LOOSE_COUNT, Ints
from engine.bots.sight import Stage
from engine.melds import run_cards
from training import describing, reading
from training.compiled import compiled, inner
from training.goals import fill_goals, new_notes
from training.learner import CACHEFUL, answer, logistic
from training.referee import Games, plain_choice, view
from training.solver import fill_outlook

Networks: TypeAlias = dict[str, list[Floats]]


def networks_in(arrays: Mapping[str, NDArray[Any]]) -> Networks:
    networks: Networks = {}
    for key in sorted(key for key in arrays if "_" in key):
        networks.setdefault(key.partition("_")[0], []).append((arrays[key] / WEIGHT_UNIT).astype(np.float32))
    return networks


class Thoughts(NamedTuple):
    """All by table, but for the rows of inputs, which hold only until the player's next thoughts."""

    values: Floats
    cards: Ints
    costs: Ints
    places: Ints
    """Each throw's row of `inputs`, or -1 for one that was not weighed."""
    inputs: Floats
    guesses: Floats
    at_most: Floats
    card_places: Ints
    card_inputs: Floats
    first_logits: Floats
    overview: Floats


@compiled
def _describe(
    games: Games, tables: Ints, wide: Ints, guesses: Floats, overview: Floats, at_most: Floats, inputs: Floats
) -> tuple[Ints, Ints, Ints, int]:
    all_cards, costs = np.empty((len(tables), 11), np.int64), np.empty((len(tables), 11), np.int64)
    places, filled, notes = np.full((len(tables), 11), -1), 0, new_notes()
    outside_sets, after = np.empty(11, np.int64), np.empty((11, 52), np.int64)
    shared, coming = np.zeros(describing.INPUTS, np.float32), np.zeros(53, np.float32)
    knocks, ways = np.zeros((2, 11), np.float32), np.zeros((11, 8), np.float32)
    facts, pair_outs = np.zeros((11, 6), np.float32), np.zeros((11, 53), np.float32)
    for index in range(len(tables)):
        game, cards, cost, guessed = games[tables[index]], all_cards[index], costs[index], guesses[index]
        hand, pickup, unseen = view(game)
        fill_outlook(hand, ~game["buried"], cards, cost, outside_sets, after)
        for card in range(52):
            coming[card] = (unseen >> card & 1) * max(1 - guessed[card, HELD], 1 / 64)
        describing.fill_shared(shared, game, overview[index], at_most[index], guessed, coming)
        describing.fill_knocks(knocks, game, at_most[index])
        describing.fill_card_facts(facts, pair_outs, cards, guessed, coming)
        fill_goals(notes, hand, unseen, cards, coming, ways)
        least = 1 << 20
        for row in range(11):
            if cards[row] != pickup:
                least = min(least, cost[row])
        for row in range(11):
            breaks = (cost[row] & LOOSE_COUNT) - (least & LOOSE_COUNT) >= BREAK_LOOSE
            breaks &= (cost[row] >> COST_SHIFT) - (least >> COST_SHIFT) >= BREAK_DEADWOOD
            if breaks and cards[row] != pickup and game["stock"] > LATE_STOCK and not wide[index]:
                continue
            out, rest, card = inputs[filled], outside_sets[row], cards[row]
            for place in range(describing.INPUTS):
                out[place] = shared[place]
            describing.fill_standing(out[describing.STANDING :], game, cost[row], rest, knocks)
            kept = hand ^ 1 << card
            describing.fill_next_card(out, game, kept, card, cost[row], rest, after[row], guessed, coming, knocks)
            describing.fill_single_cards(out, game, row, cards, rest ^ run_cards(rest), facts, pair_outs)
            for kind in range(8):
                out[describing.INPUTS - 8 + kind] = np.sqrt(ways[row, kind]) / 2
            places[index, row], filled = filled, filled + 1
    return all_cards, costs, places, filled


@compiled
def _legal_values(games: Games, tables: Ints, cards: Ints, costs: Ints, places: Ints, outputs: Floats) -> Floats:
    values = np.full((len(tables), 11, 3), -np.inf, np.float32)
    for index in range(len(tables)):
        game, value = games[tables[index]], values[index]
        pickup, least, refusing, taking, knocking = view(game)[1], 1000, -1, -np.inf, -np.inf
        for row in range(11):
            if cards[index, row] != pickup:
                least = min(least, costs[index, row] >> COST_SHIFT)
        for row in range(11):
            place = places[index, row]
            if place < 0:
                continue
            if cards[index, row] == pickup:
                value[row, REFUSE], refusing = outputs[place, REFUSE] * POINTS_UNIT, row
                continue
            value[row, DISCARD] = outputs[place, DISCARD] * POINTS_UNIT
            taking = max(taking, value[row, DISCARD])
            if costs[index, row] >> COST_SHIFT <= game["limit"]:
                value[row, KNOCK] = outputs[place, KNOCK] * POINTS_UNIT
                if costs[index, row] >> COST_SHIFT == least:
                    knocking = max(knocking, value[row, KNOCK])
        leave, take = plain_choice(game)
        for row in range(11):
            value[row, KNOCK] = min(
                value[row, KNOCK], knocking - ((costs[index, row] >> COST_SHIFT) - least) * NARROWLY
            )
            if leave:
                value[row, DISCARD] = min(value[row, DISCARD], value[refusing, REFUSE] - NARROWLY)
            if least == 0:
                value[row, DISCARD] = value[row, REFUSE] = -np.inf
        if take:
            value[refusing, REFUSE] = min(value[refusing, REFUSE], max(taking, knocking) - NARROWLY)
    return values


@inner
def _add_shared(signal: Floats, shared: Floats, owners: Ints) -> None:
    for row in range(len(signal)):
        for unit in range(signal.shape[1]):
            signal[row, unit] = max(signal[row, unit] + shared[owners[row], unit], np.float32(0))


def _values(layers: list[Floats], inputs: Floats, places: Ints) -> Floats:
    """The value network's answer, with the inputs that a table's rows share multiplied out only once."""
    first, split, owners = layers[0], describing.STANDING, np.nonzero(places >= 0)[0]
    shared = inputs[places.max(axis=1), :split] @ first[:split] + first[-1]
    rest, parts = [*layers[1:-1], layers[-1][:, :3].copy()], []
    for start in range(0, len(inputs), CACHEFUL):
        signal = inputs[start : start + CACHEFUL, split:] @ first[split:-1]
        _add_shared(signal, shared, owners[start:])
        parts.append(answer(rest, signal))
    return np.concatenate(parts)


class Player:
    def __init__(self, networks: Networks, most_tables: int) -> None:
        self._networks = networks
        self._first = np.zeros((52 * most_tables, reading.FIRST_INPUTS), np.float32)
        self._second = np.zeros((52 * most_tables, reading.SECOND_INPUTS), np.float32)
        self._inputs = np.zeros((11 * most_tables, describing.INPUTS), np.float32)

    def think(self, games: Games, tables: Ints, wide: Ints) -> Thoughts:
        """To save time, throws that break a meld are weighed only late in the hand, or where `wide` is set."""
        networks = self._networks
        card_places, overview, rows = reading.first_inputs(games, tables, self._first)
        first_logits = answer(networks["cards"], self._first[:rows])
        guesses = reading.settle_guesses(games, tables, card_places, logistic(first_logits), overview)
        reading.second_inputs(games, tables, card_places, guesses, overview, self._second)
        logits = answer(networks["second"], self._second[:rows])
        logits[:, :CARD_GUESSES] += first_logits
        guesses = reading.settle_guesses(games, tables, card_places, logistic(logits), overview)
        at_most = logistic(answer(networks["count"], overview))
        cards, costs, places, rows = _describe(games, tables, wide, guesses, overview, at_most, self._inputs)
        outputs = _values(networks["value"], self._inputs[:rows], places)
        values = _legal_values(games, tables, cards, costs, places, outputs)
        return Thoughts(
            values,
            cards,
            costs,
            places,
            self._inputs,
            guesses,
            at_most,
            card_places,
            self._second,
            first_logits,
            overview,
        )


def choices_of(games: Games, tables: Ints, thoughts: Thoughts) -> Choices:
    on_offer = games["stage"][tables] != int(Stage.THROW)
    is_pickup = (thoughts.cards == games["top"][tables, None]) & on_offer[:, None]
    lead = winning_lead(
        games["need"][tables, games["turn"][tables]], games["stake"][tables], games["knock_bonus"][tables]
    )
    return Choices(thoughts.costs, is_pickup, on_offer, games["stock"][tables], lead, thoughts.at_most)


def moves_at(thoughts: Thoughts, indexes: Ints) -> tuple[Ints, Ints]:
    """The cards and deeds, for indexes into each table's flattened values."""
    return thoughts.cards[np.arange(len(indexes)), indexes // 3], indexes % 3


def best_of(values: Floats) -> Ints:
    indexes: Ints = values.reshape(len(values), -1).argmax(axis=1)
    return indexes
