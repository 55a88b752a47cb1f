import re

from app.display.hindsight import advised
from app.display.prompts import deed
from engine.cards import parse_card, parse_cards
from engine.hints.reasons import Kind, Reason
from engine.moves import KNOCKS
from tests.moments import route_to


def reason(kind):
    return Reason(kind, parse_card("TH"), parse_cards("8H 9H"), (3, 4, 5))


def test_advice_after_the_move_names_no_button():
    for kind in Kind:
        assert not re.search(r"press|lift|discard", advised((reason(kind),)), re.IGNORECASE), kind
    assert advised((reason(Kind.TAKE_UPCARD), reason(Kind.THEN_GIN), reason(Kind.DISCARD))) == (
        "Take the 10♥. Then go gin, throwing the 10♥. Throw the 10♥."
    )


def test_an_exercise_calls_gin_by_its_name():
    _, match = route_to("can gin", "easy")
    position = match.position(match.turn)
    deeds = {deed(position, move).partition(",")[0] for move in position.legal_moves() if move in KNOCKS}
    assert deeds == {"go gin", "knock"}
