"""The pages: thin routes that render the services' views."""

from fastapi import FastAPI

from app.display.rendering import error_page
from app.pages import (
    assets,
    boards,
    check,
    company,
    daily,
    garden,
    guides,
    inviting,
    learn,
    lobby,
    offline,
    practice,
    puzzles,
    ratings,
    record,
    replay,
    review,
    side_by_side,
    table,
    try_again,
)

__all__ = ["error_page", "install", "install_table"]


def install_table(app: FastAPI) -> None:
    """Routes are tried in the order that they are added, and the table's get most of the requests."""
    app.include_router(table.router, include_in_schema=False)


def install(app: FastAPI) -> None:
    """Add the other pages' routes and the static files."""
    for routes in (
        lobby,
        inviting,
        company,
        daily,
        side_by_side,
        boards,
        ratings,
        garden,
        record,
        replay,
        review,
        try_again,
        learn,
        puzzles,
        practice,
        check,
        guides,
        offline,
        assets,
    ):
        app.include_router(routes.router, include_in_schema=False)
    app.mount("/static/{fingerprint}", assets.FingerprintedFiles())
