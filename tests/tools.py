"""The programs that some tests need. Without one they are skipped, except in CI, where they fail."""

import os
import shutil

import pytest

from bench.postgres import find_postgres

sqlite_only = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
"""For tests in which the kind of database plays no part."""


def _missing(what, how):
    message = f"{what} was not found. {how}"
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(message)
    pytest.skip(message)


def find_chromium():
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def need_postgres():
    return find_postgres() or _missing("PostgreSQL", "Install it (apt-get install postgresql), or put initdb on PATH.")


def need_chromium():
    return find_chromium() or _missing(
        "Chromium", "Install it (apt-get install chromium), or set CHROMIUM to its path."
    )
