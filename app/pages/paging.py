"""The released import path of `app.display.paging`."""

from app.display.paging import PAGE_SIZE, PageNumber, offset_of

__all__ = ["PAGE_SIZE", "PageNumber", "offset_of"]
