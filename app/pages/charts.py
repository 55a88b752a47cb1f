"""The released import path of `app.display.charts`."""

from app.display.charts import CHARTED_MATCHES, MOST_LABELS, LossChart, Mark, Plot, ScoreChart, loss_chart, score_chart

__all__ = ["CHARTED_MATCHES", "MOST_LABELS", "LossChart", "Mark", "Plot", "ScoreChart", "loss_chart", "score_chart"]
