"""Reasons as messages: English that a page can also give in the reader's language."""

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

from engine.cards import SUIT_SYMBOLS, Card, Cards, cards_in, label, mask_of, parse_card
from engine.coach.hints.reasons import Reason, ReasonKind
from engine.coach.hints.weighing import CLOSE_POINTS
from engine.messages import Message, series, table_message

MOST_NAMED = 3
"""More draws than this are counted, not named."""

_PLACEHOLDER = re.compile(r"%\((\w+)\)s")
_CARD_LABEL = re.compile(rf"((?:10|[2-9AJQK])[{SUIT_SYMBOLS}])")
_CARD_NAMES = ("card", "cards", "draws")
_USUAL = "usual"
_TABLES: dict[str, dict[str, tuple[str, ...]]] = {
    variant: {kind: (forms,) if isinstance(forms, str) else tuple(forms) for kind, forms in table.items()}
    for variant, table in tomllib.loads(Path(__file__).with_name("sentences.toml").read_text(encoding="utf-8")).items()
}

SENTENCES = {kind: _TABLES[_USUAL][kind][-1] for kind in ReasonKind}
"""The usual English for each kind."""


def _variant(reason: Reason) -> str:
    numbers = reason.numbers
    holds = {
        "many": reason.cards.bit_count() > MOST_NAMED,
        "losing": any(number < 0 for number in numbers),
        "none": 0 in numbers,
        "close": bool(numbers) and numbers[0] <= 10 * CLOSE_POINTS,
    }
    return next((variant for variant in holds if holds[variant] and reason.kind in _TABLES[variant]), _USUAL)


@cache
def _entry(kind: str, variant: str) -> tuple[str, tuple[str, ...], tuple[str, ...]]:
    """A sentence's code, its forms and its placeholders."""
    code, forms = f"reason_{kind}" if variant == _USUAL else f"reason_{kind}_{variant}", _TABLES[variant][kind]
    return code, forms, tuple(dict.fromkeys(_PLACEHOLDER.findall(forms[-1])))


def every_sentence() -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each code with its forms, for the catalogue."""
    return (_entry(kind, variant)[:2] for variant, table in _TABLES.items() for kind in table)


@lru_cache(1024)  # a review gives most of its reasons many times, and its page words them again
def sentence(reason: Reason) -> Message:
    variant = _variant(reason)
    code, forms, names = _entry(reason.kind, variant)
    numbers = map(abs, reason.numbers)
    values: dict[str, object] = {}
    for name in names:
        if name == "card":
            values[name] = label(reason.card)
        elif name in _CARD_NAMES:
            values[name] = series(map(label, cards_in(reason.cards)), "or" if name == "draws" else "and")
        elif name == "count" and variant == "many":
            values[name] = reason.cards.bit_count()
        else:
            values[name] = next(numbers) / 10 if name == "points" else next(numbers)
    return table_message(code, forms, values)


def sentences(reasons: Iterable[Reason]) -> str:
    """One after another, as a message."""
    return series(map(sentence, reasons), "sentences")


def cards_named(reasons: Iterable[Reason]) -> Cards:
    """The cards that their sentences name."""
    named = 0
    for reason in reasons:
        names = _entry(reason.kind, _variant(reason))[2]
        named |= mask_of([reason.card] * ("card" in names)) | reason.cards * ("cards" in names or "draws" in names)
    return named


def pieces(reasons: Iterable[Reason]) -> list[str | Card]:
    """The English, with each card left as a card."""
    parts = _CARD_LABEL.split(sentences(reasons))
    return [parse_card(part) if place % 2 else part for place, part in enumerate(parts) if part]


def say(reasons: Iterable[Reason], name: Callable[[Card], str] = label) -> str:
    """In plain English, as the API gives them."""
    if name is label:
        return " ".join(map(sentence, reasons))
    return "".join(piece if isinstance(piece, str) else name(piece) for piece in pieces(reasons))
