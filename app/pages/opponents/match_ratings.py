"""The board of match ratings, and what the end of a paired match says."""

from fastapi import Response

from app.display.boards.board_page import page_of
from app.display.friends.origins import Onward, after_match
from app.display.language import _, number
from app.display.paging import PAGE_SIZE, offset_of
from app.display.rendering import render
from app.services.boards import leaderboards
from app.services.gardens import accounts
from app.services.matches.views import MatchView
from app.services.opponents import match_ratings, seeks
from app.services.opponents.matchmaking import RATED, UNRATED
from app.services.opponents.paces import LIVE, SLOW
from app.site import Visit
from engine.rating.match_rating import FEWEST_MATCHES, FEWEST_OPPONENTS


def board_page(visit: Visit, page: int) -> Response:
    board = leaderboards.match_rating_board(visit, PAGE_SIZE, offset_of(page))
    return render(
        "opponents/match_ratings.html",
        board=board,
        page=page_of(board, page),
        own=match_ratings.own(visit),
        garden=accounts.own_garden(visit),
        why_hidden=None if board.you else leaderboards.why_unlisted(visit),
        fewest_matches=FEWEST_MATCHES,
        fewest_opponents=FEWEST_OPPONENTS,
    )


@after_match(RATED, UNRATED)
def _after_a_paired_match(visit: Visit, view: MatchView) -> Onward:
    pace = LIVE if view.target == LIVE.target else SLOW
    if view.called_off:
        seek = seeks.glance(visit).own.get(pace.name)
        line = _("It cost you nothing, and you are back at the front of the queue.") if seek and seek.returned else ""
        return Onward(line, _("Keep looking") if seek else _("Play someone"), f"/seek/{pace.name}")
    line = ""
    if change := match_ratings.in_match(visit.site, view.id, view.seat):
        gain = number(change.gain, signed=True)
        line = _("Your match rating is now %(rating)s (%(change)s).", rating=str(change.shown), change=gain)
    return Onward(line, _("Play someone"), f"/seek/{pace.name}")
