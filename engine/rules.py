"""The rule sets, as data."""

from dataclasses import dataclass

from engine.errors import MalformedError, quoted

HAND_SIZE = 10
FULL_STOCK = 31
VOID_STOCK = 2
"""A discard that leaves this many cards in the stock voids the hand."""
MOST_DISCARDS = 100
"""So does this discard, which ends any endless swapping of pile cards."""


@dataclass(frozen=True, slots=True)
class Rules:
    name: str
    knock_limit: int
    knock_bonus: int
    gin_bonus: int
    undercut_bonus: int
    targets: tuple[int, ...]
    hand_bonus: int
    """Added at the end of the match, to either player, for each hand won."""
    margin_bonus: bool
    """Whether the winner adds the difference between the scores, on top of a game bonus of the target."""

    def check_target(self, target: int) -> int:
        if target not in self.targets:
            allowed = ", ".join(map(str, self.targets))
            raise MalformedError(f"the {self.name} rules are played to {allowed}, not to {quoted(target)}")
        return target


STANDARD = Rules(
    "standard",
    knock_limit=10,
    knock_bonus=0,
    gin_bonus=25,
    undercut_bonus=25,
    targets=(100,),
    hand_bonus=25,
    margin_bonus=False,
)
CLASSIC = Rules(
    "classic",
    knock_limit=9,
    knock_bonus=25,
    gin_bonus=25,
    undercut_bonus=25,
    targets=(50, 100, 150, 250, 500),
    hand_bonus=0,
    margin_bonus=True,
)
RULES = {rules.name: rules for rules in (STANDARD, CLASSIC)}


def rules_named(name: str) -> Rules:
    rules = RULES.get(name.strip().lower())
    if rules is None:
        raise MalformedError(f"{quoted(name)} is not a rule set: choose {' or '.join(RULES)}")
    return rules
