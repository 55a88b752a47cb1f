"""Where the marks of the charts go. The templates draw them as SVG."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from app.services.records import Reviewed
from engine.hand import Seat
from engine.review import Decision
from engine.scoring import Sheet, scores_of

MOST_LABELS = 12
CHARTED_MATCHES = 30


class Mark(NamedTuple):
    x: float
    y: float
    value: float


class Plot(NamedTuple):
    """An area of a chart, with `steps` intervals across and the values from 0 to `top` going up."""

    left: float
    right: float
    high: float
    low: float
    steps: int
    top: float

    def at(self, step: float, value: float) -> Mark:
        x = self.left + (self.right - self.left) * step / max(self.steps, 1)
        return Mark(round(x, 1), round(self.low - (self.low - self.high) * value / self.top, 1), value)


class ScoreChart(NamedTuple):
    plot: Plot
    lines: list[list[Mark]]
    """The player's running score, then the bot's."""
    levels: list[Mark]
    hands: list[Mark]
    """Those that get a label; the value is the hand's number."""
    mistakes: list[Mark]
    """One for each hand with any, on the player's line; the value is their count."""


class LossChart(NamedTuple):
    plot: Plot
    line: list[Mark]


def score_chart(sheet: Sheet, hands: int, target: int, mistakes: list[Decision]) -> ScoreChart:
    running = [scores_of(sheet[:played]) for played in range(hands + 1)]
    plot = Plot(34, 326, 14, 170, hands, max(target, *running[-1]))
    lines = [[plot.at(hand, scores[seat]) for hand, scores in enumerate(running)] for seat in Seat]
    player, every = lines[Seat.PLAYER], ceil(hands / MOST_LABELS)
    return ScoreChart(
        plot,
        lines,
        [plot.at(0, level) for level in (0, target // 2, target)],
        [player[hand]._replace(value=hand) for hand in range(1, hands + 1, every)],
        [player[hand]._replace(value=count) for hand, count in Counter(found.hand for found in mistakes).items()],
    )


def loss_chart(reviewed: list[Reviewed]) -> LossChart:
    losses = [match.loss / match.decisions for match in reviewed[-CHARTED_MATCHES:]]
    plot = Plot(34, 290, 10, 70, len(losses) - 1, max(ceil(max(losses) * 2) / 2, 0.5))
    return LossChart(plot, [plot.at(step, loss) for step, loss in enumerate(losses)])
