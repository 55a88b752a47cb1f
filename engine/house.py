"""House rules as they are written in logs, positions and requests: which there are, and what each may be."""

from collections.abc import Mapping
from typing import TypeAlias

from engine.errors import MalformedError, quoted

House: TypeAlias = dict[str, int | bool | str]

UPCARD = "upcard"
"""The knock limit that each hand's first upcard sets."""
KNOCK_LIMITS = range(11)
BONUSES = range(10, 51)
NUMBERS = {"knock_limit": KNOCK_LIMITS, "gin_bonus": BONUSES, "undercut_bonus": BONUSES}
SWITCHES = ("spades_double", "big_gin", "shutout")
KEYS = (*NUMBERS, *SWITCHES)


def check_house(house: object) -> House:
    """Read house rules, in any letter case. Raises `MalformedError`, naming the one at fault."""
    if not isinstance(house, Mapping):
        raise MalformedError('"house" must be an object, like {"big_gin": true}')
    checked: House = {}
    for written, value in house.items():
        key = str(written).strip().lower()
        if key not in KEYS:
            raise MalformedError(f"{quoted(written)} is not a house rule: choose from {', '.join(KEYS)}")
        if key in checked:
            raise MalformedError(f'the house rule "{key}" is given twice')
        checked[key] = _switch(key, value) if key in SWITCHES else _number(key, value)
    return checked


def house_from_text(typed: Mapping[str, str]) -> House:
    """House rules from a form or a command line, where every value is text. Raises `MalformedError`."""
    return check_house({key: _typed_value(text.strip()) for key, text in typed.items()})


def _typed_value(text: str) -> object:
    if text.isdecimal() and len(text) < 10:
        return int(text)
    return {"true": True, "false": False}.get(text.lower(), text)


def _switch(key: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise MalformedError(f'"{key}" must be true or false, not {quoted(value)}')
    return value


def _number(key: str, value: object) -> int | str:
    allowed, is_limit = NUMBERS[key], key == "knock_limit"
    if is_limit and isinstance(value, str) and value.strip().lower() == UPCARD:
        return UPCARD
    if isinstance(value, bool) or not isinstance(value, int | float) or value not in allowed:
        choices = f"a whole number from {allowed[0]} to {allowed[-1]}" + (f', or "{UPCARD}"' if is_limit else "")
        raise MalformedError(f'"{key}" must be {choices}, not {quoted(value)}')
    return int(value)
