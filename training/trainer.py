"""The training loop: one decision at every table, then a little learning from all that has been seen."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.bots.appraisal import EQUITY_UNIT, KNOCK, Appraisal, Brain, appraise
from engine.bots.belief import CARD_GUESSES, DEADWOOD_STEPS, LOOSE_STEPS, Belief
from engine.bots.outlook import Ints, Outlook
from engine.bots.sight import Sight
from engine.bots.stakes import MOST_POINTS, worth_of
from training.club import Club
from training.equity import equity_table, first_guess
from training.exploring import choose
from training.learner import Learner
from training.memory import NO_ROW, Memory
from training.referee import sight_of
from training.solver import look_ahead_all
from training.truth import card_truths, count_truths, knock_truths

CARD_LAYERS = (110, 48, 32, CARD_GUESSES)
COUNT_LAYERS = (32, 48, len(DEADWOOD_STEPS) + len(LOOSE_STEPS))
VALUE_LAYERS = (175, 160, 48, 32, 3)
FIRST_RATE, LAST_RATE = 1e-3, 2e-5
MEMORY_PER_TABLE = 2000
REHEARSALS = 4
"""The rows learned from, for each decision made."""
EQUITY_ROUNDS = 2000


class Trainer:
    def __init__(self, seed: int, tables: int) -> None:
        self._chance = chance = np.random.default_rng(seed)
        self.club = Club(chance, tables)
        self._cards, self._count = Learner(chance, CARD_LAYERS), Learner(chance, COUNT_LAYERS)
        self._value = Learner(chance, VALUE_LAYERS)
        self._equity = equity_table(self.club.results)
        self._memory = Memory(MEMORY_PER_TABLE * tables, VALUE_LAYERS[0])
        self._tables = np.arange(tables)
        self._last_rows = np.full((tables, 2), NO_ROW)
        self._curves = np.zeros((tables, 2, 2 * MOST_POINTS + 1), np.float32)
        self._rounds = 0

    def play_round(self, progress: float) -> None:
        """`progress` runs from 0 to 1 over the training."""
        games, tables = self.club.games, self._tables
        seats, sight = games["turn"].copy(), sight_of(games)
        hidden = games["held"][tables, 1 - seats]
        outlook = Outlook(*look_ahead_all(sight.hand, ~sight.buried))
        appraisal = appraise(Brain(self._cards, self._count, self._value, self._equity), sight, outlook)
        values = appraisal.values
        rows, deeds = np.divmod(choose(self._chance, values, outlook.cost), 3)

        self._remember_knocks(sight, outlook, appraisal, hidden, deeds)
        self._curves[tables, seats] = appraisal.curves
        self._last_rows[tables, seats] = self._memory.add_pending(
            appraisal.features[tables, rows],
            deeds,
            self._last_rows[tables, seats],
            values.max(axis=(1, 2)),
            values[tables, rows, deeds],
        )
        ended, points = self.club.play(outlook.cards[tables, rows], deeds)
        for seat, result in enumerate((points, -points)):
            self._memory.settle(self._last_rows[ended, seat], worth_of(self._curves[ended, seat], result))
        self._last_rows[ended] = NO_ROW
        self._learn(appraisal.belief, hidden, progress)

    def _remember_knocks(self, sight: Sight, outlook: Outlook, appraisal: Appraisal, hidden: Ints, deeds: Ints) -> None:
        """A knock need not be made to learn what it would have brought."""
        knocks = appraisal.values[..., KNOCK]
        tables = np.flatnonzero(np.isfinite(knocks).any(axis=1) & (deeds != KNOCK))
        rows = (knocks[tables] + self._chance.normal(0, 2, (len(tables), 11))).argmax(axis=1)
        kept = sight.hand[tables] ^ 1 << outlook.cards[tables, rows]
        points = knock_truths(sight.rules[tables], kept, hidden[tables])
        self._memory.add(appraisal.features[tables, rows], KNOCK, worth_of(appraisal.curves[tables], points))

    def _learn(self, belief: Belief, hidden: Ints, progress: float) -> None:
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - progress) ** 1.5
        tables = self._tables.repeat(4)
        cards = self._chance.integers(52, size=len(tables))
        self._cards.learn_chances(belief.card_inputs[tables, cards], card_truths(hidden[tables], cards), 2 * rate)
        self._count.learn_chances(belief.count_inputs, count_truths(hidden), rate)
        self._memory.teach(self._value, self._chance, REHEARSALS * len(self._tables), rate)
        self._rounds += 1
        # The stakes settle by half way, so that the values can be fitted to the ones that are shipped.
        if self._rounds % EQUITY_ROUNDS == 0 and progress < 0.5:
            self._equity = equity_table(self.club.results)
            self.club.results = self.club.results * 0.7 + first_guess() * 0.3

    def to_arrays(self) -> dict[str, NDArray[Any]]:
        """As `Brain.from_arrays` reads them."""
        return {
            **self._cards.to_arrays("cards"),
            **self._count.to_arrays("count"),
            **self._value.to_arrays("value"),
            "equity": np.rint(self._equity * EQUITY_UNIT).astype(np.uint16),
        }
