"""Reading a page as a person would."""

import html
import re

HTMX = {"HX-Request": "true"}


def words(answer):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", answer.text)).split())


def links(answer, start):
    return [html.unescape(found) for found in re.findall(rf'href="({re.escape(start)}[^"]*)"', answer.text)]
