"""The pages: thin routes that render the services' views."""

from fastapi import FastAPI

from app.pages import assets, boards, check, garden, guides, lobby, record, replay, review, table
from app.pages.rendering import error_page

__all__ = ["error_page", "install"]


def install(app: FastAPI) -> None:
    """Add the pages' routes and the static files."""
    for routes in (table, lobby, boards, garden, record, replay, review, check, guides, assets):
        app.include_router(routes.router, include_in_schema=False)
    app.mount("/static/{fingerprint}", assets.FingerprintedFiles())
