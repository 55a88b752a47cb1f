"""Templates, and what they may call."""

import re
import secrets
from collections.abc import MutableMapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from app.display.fingerprint import asset
from app.display.narration import Beat
from app.display.opponent import opponent_of
from app.display.scene import by_rank, spread_of
from app.display.seen import places_in
from app.resources import TEMPLATES
from engine import cards, rules
from engine.bots import LEVELS
from engine.cards import Card
from engine.hints.reasons import Reasons
from engine.hints.wording import pieces
from engine.house import NUMBERS
from engine.position import Position
from engine.review import LEVEL_ACCURACY


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own `ChainMap` is slow to walk, and every render and include walks it."""
        return super().make_globals(d) if d else self.globals


_environment = _Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    auto_reload=False,
    cache_size=-1,  # a plain dict, with no lock
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)

_CARD_LABEL = re.compile(rf"(?:10|[2-9AJQK])[{cards.SUIT_SYMBOLS}]")
_HEADINGS = {403: "The gate is shut", 404: "Nothing grows here", 409: "Not just yet", 429: "Time for a rest"}


@cache
def _card_part(template: str, card: Card) -> Markup:
    """Rendered once a card, since every move draws a dozen or more."""
    details = {"code": cards.CODES[card], "rank": cards.RANK_LABELS[cards.rank_of(card)], "name": cards.spoken(card)}
    return Markup(_environment.get_template(template).render(details, suit=cards.SUITS[cards.suit_of(card)]))


def face(card: Card) -> Markup:
    return _card_part("parts/face.html", card)


def chip(card: Card) -> Markup:
    return _card_part("parts/chip.html", card)


class _Stakes(NamedTuple):
    """All that the table's bar shows of a position."""

    dealer: bool
    scores: tuple[int, int]
    multiplier: int
    knock_limit: int


@lru_cache(maxsize=2000)
def _bar(url: str, target: int, opponent: str, stakes: _Stakes | None, undo: str) -> Markup:
    template = _environment.get_template("table/bar.html")
    return Markup(template.render(url=url, target=target, opponent=opponent, position=stakes, undo=undo))


def table_bar(url: str, target: int, opponent: str, position: Position | None, undo: str) -> Markup:
    """Rendered once a hand, since it is a quarter of the table's work."""
    stakes = _Stakes(position.dealer, position.scores, position.multiplier, position.knock_limit) if position else None
    return _bar(url, target, opponent, stakes, undo)


def with_chips(text: str) -> Markup:
    """A sentence with each `K♠` in it drawn as a little card, which a screen reader says in words."""
    return Markup(_CARD_LABEL.sub(lambda found: chip(cards.parse_card(found[0])), escape(text)))


def worded(reasons: Reasons) -> Markup:
    """Reasons in words, with their cards drawn as little cards."""
    return Markup().join(piece if isinstance(piece, str) else chip(piece) for piece in pieces(reasons))


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


_environment.globals.update(asset=asset, face=face, chip=chip, table_bar=table_bar, LEVELS=LEVELS, RULES=rules.RULES)
_environment.globals.update(
    opponent_of=opponent_of, places_in=places_in, RANK_LABELS=cards.RANK_LABELS, SUIT_WORDS=cards.SUIT_WORDS
)
_environment.globals.update(HOUSE_NUMBERS=NUMBERS, TARGETS=rules.TARGETS, zip=zip, new_secret=secrets.token_urlsafe)
_environment.globals.update(LEVEL_ACCURACY=LEVEL_ACCURACY, spread_of=spread_of, beat_of=Beat.of)
_environment.filters.update(
    chips=with_chips,
    worded=worded,
    counted=counted,
    cards=cards.cards_in,
    by_rank=by_rank,
    code=cards.CODES.__getitem__,
    spoken=cards.spoken,
    grouped="{:,}".format,
)


def compile_templates(*folders: str) -> None:
    for name in _environment.list_templates(filter_func=lambda name: name.startswith(folders)):
        _environment.get_template(name)


def is_htmx(request: Request) -> bool:
    return "hx-request" in request.headers


def render(template: str, status: int = 200, /, **context: object) -> Response:
    return HTMLResponse(_environment.get_template(template).render(context), status)


def redirect(request: Request, path: str) -> Response:
    return Response(headers={"HX-Redirect": path}) if is_htmx(request) else RedirectResponse(path, 303)


def error_page(request: Request, status: int, detail: str) -> Response:
    if is_htmx(request):
        return HTMLResponse(escape(detail), status, {"HX-Retarget": "#alert", "HX-Reswap": "innerHTML"})
    heading = _HEADINGS.get(status, "A passing shower" if status >= 500 else "That did not take")
    return render("error.html", status, heading=heading, detail=detail, status=status)
