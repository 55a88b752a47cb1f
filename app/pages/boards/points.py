"""The leaderboards, and the wins behind each row."""

from datetime import date
from math import ceil
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Path, Response

from app.display.boards.board_page import page_of, time_left
from app.display.gardens.garden_view import GardenView
from app.display.paging import PAGE_SIZE, PageNumber, offset_of
from app.display.rendering import render
from app.services.boards import leaderboards, standings
from app.services.gardens import accounts, name_reports
from app.services.gardens.growth import plots
from app.services.history import records
from app.web.garden_pictures import grounds_in_turn
from app.web.visits import Visiting

router = APIRouter()

GardenId = Annotated[int, Path(ge=1, lt=2**31)]

_RATING_BOARDS = {"skill": "/ratings?", "match": "/ratings?kind=match&"}


@router.get("/leaderboard")
def show_board(visit: Visiting, level: str = "all", period: str = "all", page: PageNumber = 1) -> Response:
    board = leaderboards.board(visit, level, period, PAGE_SIZE, offset_of(page))
    now = visit.site.now()
    turns_at = standings.end_of(board.period, now)
    return render(
        "boards/points.html",
        turns_at=turns_at,
        time_left=turns_at and time_left(turns_at, now),
        stale_in=turns_at and ceil((turns_at - now).total_seconds()),
        board=board,
        garden=None if board.you else accounts.own_garden(visit),
        why_hidden=None if board.you else leaderboards.why_unlisted(visit),
        page=page_of(board, page),
    )


async def _picture(visit: Visiting, garden_id: GardenId, page: PageNumber = 1) -> GardenView | None:
    return await grounds_in_turn(lambda: plots.of_garden(visit.site, garden_id)) if page == 1 else None


@router.get("/gardens/{garden_id}")
def show_wins(
    visit: Visiting,
    garden_id: GardenId,
    level: str = "all",
    period: str = "all",
    page: PageNumber = 1,
    board_page: PageNumber = 1,
    grounds: Annotated[GardenView | None, Depends(_picture)] = None,
    board: str = "",
    day: date | None = None,
) -> Response:
    """The visitor came from `board_page` of a `day`'s board, a `board` of ratings, or else the board of points."""
    level, known_period = leaderboards.read_filter(level, period)
    name, wins = records.wins_on_board(visit.site, garden_id, level, known_period, PAGE_SIZE + 1, offset_of(page))
    reporting = name_reports.standing(visit, garden_id, name)
    points = {"level": level, "period": known_period}
    if day:
        whence, back = {"day": str(day)}, f"/daily/{day}?"
    elif board in _RATING_BOARDS:
        whence, back = {"board": board}, _RATING_BOARDS[board]
    else:
        whence, back = {}, f"/leaderboard?{urlencode(points)}&"
    return render(
        "boards/wins.html",
        back=f"{back}page={board_page}#garden-{garden_id}",
        pages=f"?{urlencode(points | whence)}&board_page={board_page}&page=",
        row=leaderboards.garden_row(visit.site, garden_id, level, known_period),
        own=reporting == "own",
        name=name,
        grounds=grounds,
        reporting=reporting,
        reasons=name_reports.REASONS,
        garden_id=garden_id,
        level=level,
        period=known_period,
        played=wins[:PAGE_SIZE],
        page=page,
        more=len(wins) > PAGE_SIZE,
    )
