"""The chooser of a match's terms, in `parts/terms.html`: reading what it posts."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Form

from app.errors import UnusableError, sentence
from engine.errors import GameError, quoted
from engine.house import House, house_from_text
from engine.rules import TARGETS

OTHER_TARGET = "other"

Typed = Annotated[str, Form()]


class Chosen(NamedTuple):
    """The `rules`, `target` and `house` that starting a match takes, and which it checks."""

    rules: str
    target: int
    house: House

    @property
    def fields(self) -> dict[str, object]:
        """What a form must post to choose the same again."""
        return {"rules": self.rules, "target": self.target, **self.house}


class Extras(NamedTuple):
    """The fields that the chooser keeps out of sight until they are wanted. A blank one changes nothing."""

    other_target: Typed = ""
    knock_limit: Typed = ""
    gin_bonus: Typed = ""
    undercut_bonus: Typed = ""
    spades_double: Typed = ""
    big_gin: Typed = ""
    shutout: Typed = ""

    def complete(self, rules: str, target: int | str) -> Chosen:
        typed = {key: text for key, text in self._asdict().items() if text.strip() and key != "other_target"}
        try:
            house = house_from_text(typed)
        except GameError as error:
            raise UnusableError(sentence(error)) from None
        return Chosen(rules, _read_target(self.other_target if target == OTHER_TARGET else target), house)


def _read_target(typed: int | str) -> int:
    try:
        return int(typed)
    except ValueError:
        raise UnusableError(f"The target is a whole number from 1 to {TARGETS[-1]}, not {quoted(typed)}.") from None


def _chosen(extras: Annotated[Extras, Depends()], rules: Typed = "standard", target: Typed = "100") -> Chosen:
    return extras.complete(rules, target)


ChosenTerms = Annotated[Chosen, Depends(_chosen)]
"""A route's parameter for the whole chooser."""
