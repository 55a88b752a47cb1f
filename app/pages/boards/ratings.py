"""The board of ratings."""

from typing import Literal

from fastapi import APIRouter, Response

from app.display.boards import rating_charts
from app.display.boards.board_page import page_of
from app.display.paging import PAGE_SIZE, PageNumber, offset_of
from app.display.rendering import render
from app.pages.opponents import match_ratings
from app.services.boards import leaderboards, ratings
from app.services.gardens import accounts
from app.web.visits import Visiting
from engine.rating import skill as scale

router = APIRouter()

RULES_OF_RATING = {"levels": scale.LEVEL_RATINGS, "matches": scale.RATED_MATCHES, "trial": scale.PROVISIONAL_MATCHES}


@router.get("/ratings")
def show_ratings(visit: Visiting, page: PageNumber = 1, kind: Literal["skill", "match"] = "skill") -> Response:
    if kind == "match":
        return match_ratings.board_page(visit, page)
    board, own = leaderboards.rating_board(visit, PAGE_SIZE, offset_of(page)), ratings.rating(visit)
    return render(
        "boards/rating_board.html",
        board=board,
        rating=own,
        rated=RULES_OF_RATING,
        scale=rating_charts.scale(own),
        garden=None if board.you else accounts.own_garden(visit),
        why_hidden=None if board.you else leaderboards.why_unlisted(visit),
        page=page_of(board, page),
    )
