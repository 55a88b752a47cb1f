"""The pages: thin routes that render the services' views."""

from fastapi import FastAPI, Request, Response
from fastapi.responses import PlainTextResponse


def install(app: FastAPI) -> None:
    """Add the pages' routes and the static files."""


def error_page(request: Request, status: int, detail: str) -> Response:
    return PlainTextResponse(detail, status)
