"""The table's template, filled in for an answer or for an event stream.

What it calls is put into the environment by `app.display.rendering`, which the caller must have imported.
"""

from app.display.environment import environment
from app.display.matches.scene import scene_of
from app.services.matches.views import MatchView, Stage
from engine.coach.hints import Advice

TEMPLATE = "matches/table.html"


def values_for(view: MatchView, notice: str = "", hint: Advice | None = None) -> dict[str, object]:
    """All that it needs until the match is over."""
    return {
        "view": view,
        "scene": scene_of(view),
        "notice": notice,
        "hint": hint,
        "url": f"/play/{view.id}",
        "has_hints": view.has_hints,
    }


def table_in_play(view: MatchView) -> str | None:
    """None before the deal, and at the end: a result counts as seen only once a page has asked for it."""
    if view.position is None or view.phase is Stage.OVER:
        return None
    return environment.get_template(TEMPLATE).render(values_for(view))
