"""Templates, and what they may call."""

import re
import secrets

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from markupsafe import Markup, escape

from app.display.board_address import board_address
from app.display.counting import counted
from app.display.environment import environment
from app.display.fingerprint import asset
from app.display.friends import clock_words
from app.display.language import cached_by_language, say
from app.display.matches import terms
from app.display.matches.fragment_cache import chip, face, held_cards, kept_part, opponent_seat, table_bar
from app.display.matches.narration import Beat
from app.display.matches.opponent import opponent_of
from app.display.matches.scene import by_rank, spread_of
from app.display.matches.seen_cards import places_in
from app.display.reviews import review_text
from engine import cards, rules
from engine.bots import LEVELS
from engine.coach.hints.reasons import Reasons, percent
from engine.coach.hints.wording import sentences
from engine.coach.review import LEVEL_ACCURACY
from engine.house import NUMBERS
from engine.melds import arrange
from engine.messages import Text

__all__ = [
    "chip",
    "compile_templates",
    "counted",
    "error_page",
    "face",
    "is_htmx",
    "redirect",
    "render",
    "rich",
    "with_chips",
    "worded",
]

_CARD_LABEL = re.compile(rf"(?:10|[2-9AJQK])[{cards.SUIT_SYMBOLS}]")


@cached_by_language(1000)  # most moves give one of a few hundred lines of news
def with_chips(text: str) -> Markup:
    """A sentence with each `K♠` in it drawn as a little card, which a screen reader says in words."""
    if isinstance(text, Text):
        return rich(text)
    return Markup(_CARD_LABEL.sub(lambda found: chip(cards.parse_card(found[0])), escape(text)))


def rich(text: object) -> Markup:
    """A message as HTML: its cards drawn as little cards, and each `person` in it kept from turning the sentence."""
    return escape(say(text, chip))


def worded(reasons: Reasons) -> Markup:
    """Reasons in words, with their cards drawn as little cards."""
    return rich(sentences(reasons))


environment.globals.update(asset=asset, face=face, chip=chip, LEVELS=LEVELS, RULES=rules.RULES)
environment.globals.update(table_bar=table_bar, opponent_seat=opponent_seat, held_cards=held_cards, kept_part=kept_part)
environment.globals.update(
    opponent_of=opponent_of, places_in=places_in, RANK_LABELS=cards.RANK_LABELS, SUIT_WORDS=cards.SUIT_WORDS
)
environment.globals.update(HOUSE_NUMBERS=NUMBERS, TARGETS=rules.TARGETS, zip=zip, new_secret=secrets.token_urlsafe)
environment.globals.update(LEVEL_ACCURACY=LEVEL_ACCURACY, spread_of=spread_of, beat_of=Beat.of)
environment.globals.update(board_address=board_address, arrange=arrange)
environment.globals.update(table_tags=terms.table_tags, terms_in_words=terms.in_words, scoring_of=terms.scoring_of)
environment.globals.update(CLOCK_CHOICES=clock_words.CHOICES, clock_label=clock_words.clock_label)
environment.globals.update(clock_in_words=clock_words.clock_in_words, terms_with_clock=clock_words.terms_with_clock)
environment.globals.update(clock_json=clock_words.clock_json, **review_text.FOR_TEMPLATES)
environment.filters.update(
    as_in_reasons=lambda chance: percent(chance) / 100,
    chip=chip,
    face=face,
    chips=with_chips,
    rich=rich,
    worded=worded,
    counted=counted,
    cards=cards.cards_in,
    by_rank=by_rank,
    code=cards.CODES.__getitem__,
    label=cards.label,
    spoken=cards.spoken,
    grouped="{:,}".format,
)


def compile_templates(*folders: str) -> None:
    for name in environment.list_templates(filter_func=lambda name: name.startswith(folders)):
        environment.get_template(name)


def is_htmx(request: Request) -> bool:
    return "hx-request" in request.headers


def render(template: str, status: int = 200, /, **context: object) -> Response:
    return HTMLResponse(environment.get_template(template).render(context), status)


def redirect(request: Request, path: str) -> Response:
    return Response(headers={"HX-Redirect": path}) if is_htmx(request) else RedirectResponse(path, 303)


def error_page(request: Request, status: int, detail: str) -> Response:
    if is_htmx(request):
        return HTMLResponse(escape(say(detail)), status, {"HX-Retarget": "#alert", "HX-Reswap": "innerHTML"})
    return render("site/error.html", status, detail=detail, status=status)
