"""The released import path of `app.display.rendering`."""

from app.display.rendering import (
    chip,
    compile_templates,
    counted,
    error_page,
    face,
    is_htmx,
    redirect,
    render,
    with_chips,
)

__all__ = ["chip", "compile_templates", "counted", "error_page", "face", "is_htmx", "redirect", "render", "with_chips"]
