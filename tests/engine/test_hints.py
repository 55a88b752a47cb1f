import re

import pytest

from engine.bots import expert
from engine.cards import label, mask_of, parse_card
from engine.errors import IllegalMoveError
from engine.hints import explain, hint
from engine.moves import NO_CARD, parse_move
from engine.rules import CLASSIC
from tests.engine.positions import position_of as at
from tests.engine.positions import seen_in_play

SIX = "AC 2C 3C 7D 7H 7S"
NINE = f"{SIX} 9S TS JS"
LONG = "KC QD QC JH 9D 8C TH 5H 9C 3S 4H JD"
SCRAPPY = f"{SIX} KD 9H 5S 4D 2H"
FIVES = f"{SIX} KD 9H 5S 5D 2H"
KNOCKABLE = f"{NINE} 5D KH"
LATE = at(KNOCKABLE, LONG)
NO_OUTS = at(f"{SIX} 4C AS 2D 4S KH", LONG)


def changed(position, **table):
    return position._replace(table=position.table._replace(**table))


# The move; the words of a reason; a position where they are true; one much like it where they are not.
# fmt: off
REASONS = [
    ("take", "throw the K♦ after it, and you have gin", at(f"{NINE} KD", "QS"), at(f"{SIX} TS JS 2H KD", "QS")),
    ("take", "it melds with your 10♠ and J♠", at(f"{SIX} TS JS 9H KD", "QS"), at(f"{SIX} TS 8S 9H KD", "QS")),
    ("take", "from 40 down to 10, low enough to knock",
     at(f"{SIX} TS JS TH KD", "QS"), at(f"{SIX} TS JS TH KD", "QS")._replace(rules=CLASSIC)),
    ("take", "it works with your 4♦", at(f"{SIX} KD 9H JS 4D", "4S"), at(f"{SIX} KD 9H JS 4D", "4C 4H 4S")),
    ("take", "swapping it for your K♦ brings your deadwood from 31 down to 22",
     at(f"{SIX} KD 9H 8C 4D", offer="AS"), at(f"{SIX} KD 9H 8C 4D", offer="QS")),
    ("take", "does not lower your deadwood", at(f"{SIX} KD 9H 8C 4D", "QS"), at(f"{SIX} KD 9H 8C 4D", "AS")),
    ("pass", "Pass: the Q♠ makes no meld",
     at(f"{SIX} KD 9H JS 4D", offer="QS"), at(f"{SIX} KS 9H JS 4D", offer="QS")),
    ("draw", "you both passed the 6♥", at(f"{NINE} KD"), at(f"{NINE} KD", "QH")),
    ("draw", "could go in a meld, but it would not lower your deadwood",
     at(f"{NINE} 9D", "9H"), at(f"{SIX} 9S 9D KS 2H", "9H")),
    ("draw", "the 4♣ would lower your deadwood by 10",
     at(f"{SIX} KD 9H JS 4D", "4C"), at(f"{SIX} KD 9H JS 4D", "4S")),
    ("draw", "going in circles",
     changed(at(f"{SIX} KD 9H JS 4D", "4C"), discards=40), at(f"{SIX} KD 9H JS 4D", "4C")),
    ("draw", "The 4♣, 7♣, 8♠ or Q♠ would give you gin", at(f"{NINE} KD", "2H"), at(f"{NINE} KD", "QS 2H")),
    ("draw", "The stock may hold two cards that would make a new meld",
     at(f"{SIX} KD KS 9H 4D", "2H"), at(f"{SIX} KD KS 9H 4D", "KH 2H")),
    ("discard KD", "at 10 it is your highest loose card", at(SCRAPPY), at(SCRAPPY.replace("9H", "QH"))),
    ("discard 9H", "it is worth 9", at(SCRAPPY), at(f"{SIX} KD 9H 9S 9C 2H")),
    ("discard 4C", "your melds can spare it", at(f"{SIX} 4C KD QH 9H 5S"), at("2C 3C 4C 7D 7H 7S KD QH 9H 5S AS")),
    ("discard KD", "two other kings are gone", at(SCRAPPY, "KS KH"), at(SCRAPPY, "KS", took="KH")),
    ("discard KD", "the bot cannot meld it", at(SCRAPPY, "KS KH JD"), at(SCRAPPY, "KS KH", took="JD")),
    ("discard 5S", "the bot threw the 5♥", at(SCRAPPY, "5H"), at(SCRAPPY, "5H 4H")),
    ("discard 5S", "another five is gone", at(SCRAPPY, "5H 4H"), at(SCRAPPY, "3H 4H")),
    ("discard 5S", "a little safer", at(SCRAPPY, "5H 4H"), at(SCRAPPY, "5H 4H", took="4S")),
    ("discard 5S", "only the 5♣ or 5♥ would meld it", at(FIVES), at(FIVES.replace("2H", "4S"))),
    ("discard KD", "no draw would meld it with your other loose cards",
     at(SCRAPPY), at(SCRAPPY.replace("9H", "JD"))),
    ("discard 9C", "Keep the J♥: it works with your 10♥",
     at(f"{SIX} 9C JH TH 4D 2H"), at(f"{SIX} 9C JH TH 4D 2H", "9H QH")),
    ("discard 9H", "Hold on to the K♦: the bot may want it, to go with the K♠ that it took",
     at(SCRAPPY, took="KS"), at(SCRAPPY, "KC KH", took="KS")),
    ("discard 5S", "leaves 28 deadwood, 5 more than it might", at(FIVES.replace("2H", "4S")), at(SCRAPPY)),
    ("discard 5S", "no throw leaves less", at(f"{SIX} 5S 5D 4S 4D 2H"), at(FIVES.replace("2H", "4S"))),
    ("knock KH", "go gin", at(f"{NINE} QS KH"), at(KNOCKABLE)),
    ("knock KH", "that leaves 5 deadwood", at(KNOCKABLE), at(f"{NINE} 4D KH")),
    ("knock KH", "The bot has had only two turns", at(KNOCKABLE, "KC QD QC"), at(KNOCKABLE, "KC QD")),
    ("knock KH", "You need only four more points", LATE._replace(scores=(96, 0)), LATE._replace(scores=(0, 96))),
    ("knock KH", "your last chance", changed(LATE, stock=2), changed(LATE, stock=3)),
    ("knock KH", "void after two more draws", changed(LATE, stock=4), LATE),
    ("knock KH", "a winning knock earns 25 extra points", LATE._replace(rules=CLASSIC), LATE),
    ("knock KH", "Gin needs the 4♣, 7♣, 8♠ or Q♠", LATE, NO_OUTS),
    ("knock KH", "No single draw would give you gin", NO_OUTS, LATE),
    ("discard KH", "play on: the 4♣, 7♣, 8♠ or Q♠ would give you gin", LATE, NO_OUTS),
    ("discard KH", "You could knock on 5, but would lose the hand", LATE, at(f"{SIX} 9S TS 2D 5D KH")),
    ("discard KH", "if the bot knocks on 7 or more, you undercut it", NO_OUTS, LATE),
    ("discard KH", "let the hand end with no score", changed(LATE, stock=2), changed(LATE, stock=3)),
    ("discard 2C", "play on for a better hand", NO_OUTS, at(SCRAPPY)),
]
# fmt: on


@pytest.mark.parametrize(("move", "words", "holds", "fails"), REASONS, ids=[row[1] for row in REASONS])
def test_a_reason_is_given_only_where_it_is_true(move, words, holds, fails):
    assert words in explain(holds, parse_move(move))
    assert words not in explain(fails, parse_move(move))


def test_a_hint_is_experts_move_in_a_sentence_or_two_that_name_its_card():
    for match in seen_in_play()[::2]:
        position = match.position(match.turn)
        move, why = hint(position)
        assert move == expert.play(position)
        assert label(position.table.pile[-1] if move.card == NO_CARD else move.card) in why
        assert re.fullmatch(r"([A-Z][^.]+\. ?){1,2}", why)


def test_cards_called_yours_are_in_the_hand_and_cards_waited_for_are_unseen():
    card = r"(?:10|[2-9AJQK])[♣♦♥♠]"
    cards = rf"({card}(?:(?:, | and | or ){card})*)"

    def named(pattern, why):
        return mask_of(map(parse_card, re.findall(card, " ".join(re.findall(pattern, why)))))

    for match in seen_in_play()[::2]:
        position = match.position(match.turn)
        for move in position.legal_moves():
            why = explain(position, move)
            assert not named(f"your {cards}", why) & ~position.hand
            assert not named(f"{cards} would (?:give you gin|meld it)", why) & ~position.unseen
            assert not named(f"{cards} that it took", why) & ~position.other_took


def test_there_is_no_hint_out_of_turn():
    match = seen_in_play()[5]
    with pytest.raises(IllegalMoveError, match="nothing to decide"):
        hint(match.position(match.turn.other))
