"""The JSON API: thin routes over the services."""

from fastapi import FastAPI

from app.api import daily, gardens, health, invites, logs, matches, puzzles, ratings

DESCRIPTION = (
    "Play Gin Rummy against a bot or a friend. The first answer sets a device cookie: send it back with each request. "
    'An error is {"detail": "…"} and changes nothing.'
)


def install(app: FastAPI) -> None:
    for routes in (matches, invites, daily, logs, gardens, ratings, puzzles, health):
        app.include_router(routes.router)
