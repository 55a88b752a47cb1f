"""The training tables: who sits at each, the matches' scores, and a tally of how the learner is doing."""

import numpy as np

from engine.bots.network import Floats
from engine.bots.outlook import Ints
from engine.bots.stakes import MOST_POINTS
from engine.rules import CLASSIC
from training import referee
from training.equity import first_guess
from training.sparring import draw_styles

SELF_PLAY_SHARE = 0.3
CLASSIC_SHARE = 0.12


class Club:
    def __init__(self, chance: np.random.Generator, tables: int) -> None:
        self._chance = chance
        self.games = np.zeros(tables, referee.GAME)
        self.results = first_guess()
        self.hands = 0
        self.sparring_wins: list[bool] = []
        self.games["ended"] = 1
        self._start_matches(np.arange(tables))
        self._deal()

    def _whims(self) -> Floats:
        """For each table, noise on a partner's eleven throws, and one more number for the referee."""
        return self._chance.standard_normal((len(self.games), 12), np.float32)

    def _start_matches(self, tables: Ints) -> None:
        games, chance, count = self.games, self._chance, len(tables)
        classic = chance.random(count) < CLASSIC_SHARE
        games["rules"][tables] = classic
        games["need"][tables] = np.where(classic, chance.choice(CLASSIC.targets[:4], count), 100)[:, None]
        games["dealer"][tables] = chance.integers(2, size=count)
        games["sparring"][tables] = chance.random(count) >= SELF_PLAY_SHARE
        games["style"][tables] = draw_styles(chance, count)

    def _deal(self) -> None:
        # A hand that ends before the learner has moved teaches nothing, and is dealt again.
        while len(tables := np.flatnonzero(self.games["ended"])):
            self.games["deck"][tables] = self._chance.random((len(tables), 52)).argsort(axis=1)
            referee.deal_ended(self.games, self._whims())

    def play(self, cards: Ints, deeds: Ints) -> tuple[Ints, Ints]:
        """One move at every table. Gives the tables whose hands ended, and seat 0's points there."""
        games = self.games
        referee.play(games, cards, deeds, self._whims())
        tables = np.flatnonzero(games["ended"])
        points = games["points"][tables]
        self.hands += len(tables)
        bins = MOST_POINTS + points.clip(-MOST_POINTS, MOST_POINTS)
        np.add.at(self.results, (games["rules"][tables], bins), 1)
        games["need"][tables, (points < 0).astype(np.int64)] -= np.abs(points)
        games["dealer"][tables] ^= points != 0
        if len(over := tables[games["need"][tables].min(axis=1) <= 0]):
            self.sparring_wins += (games["need"][over, 0] <= 0)[games["sparring"][over] > 0].tolist()
            self._start_matches(over)
        self._deal()
        return tables, points
