"""Long lists, a page at a time."""

from typing import Annotated

from fastapi import Query

PAGE_SIZE = 25

PageNumber = Annotated[int, Query(ge=1, le=1_000_000)]


def offset_of(page: int) -> int:
    return (page - 1) * PAGE_SIZE
