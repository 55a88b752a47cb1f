import json
import random

import pytest

from engine.bots import LEVELS
from engine.cards import cards_in, mask_of
from engine.errors import IllegalMoveError, MalformedError
from engine.hand import HandScore, Seat
from engine.match import Match
from engine.moves import DISCARDS, DRAW, KNOCKS, PASS, TAKE, Action
from engine.position import Position
from engine.replay import BotCheck, steps, verdict_of, verify
from engine.rules import CLASSIC, STANDARD
from engine.scoring import tally
from engine.showdown import Outcome
from tests.games import after, erratic, play_match, seeded_terms, stacked_hand

VOID = HandScore(Outcome.VOID, None, 0)


def knock(seat, points):
    return HandScore(Outcome.KNOCK, seat, points)


@pytest.fixture(scope="module")
def played():
    """Matches under both rule sets, with plenty of odd moves."""
    steady, matches = LEVELS["easy"].play, []
    for number in range(12):
        terms = seeded_terms(number, CLASSIC, 50) if number % 2 else seeded_terms(number)
        matches.append(play_match(terms, erratic(number, steady), erratic(-1 - number, steady)))
    return matches


@pytest.fixture(scope="module")
def moments(played):
    return [step.after for _, log in played for step in steps(log)]


def test_every_card_is_in_exactly_one_place(moments):
    for match in moments:
        hand = match.hand
        knocked = [move.card for move in hand.table.moves if move.action is Action.KNOCK]
        places = [*cards_in(hand.held[0]), *cards_in(hand.held[1]), *hand.table.pile, *hand.stock, *knocked]
        assert sorted(places) == list(range(52))


def test_a_match_replays_to_the_verdict_it_was_played_to(played):
    for match, log in played:
        assert verify(json.dumps(log.to_json())) == verdict_of(match, BotCheck.UNAVAILABLE)


def test_wholly_random_play_ends_every_hand():
    chance = random.Random(3)
    for number in range(60):
        hand = Match.start(seeded_terms(number)).hand
        for _ in range(2 + 2 * 100):
            if hand.showdown is None:
                hand = hand.play(chance.choice(hand.legal_moves()))
        assert hand.showdown is not None


def test_exactly_the_listed_moves_are_accepted(moments):
    for match in moments[::11]:
        accepted = set()
        for move in (PASS, TAKE, DRAW, *DISCARDS, *KNOCKS):
            try:
                match.play(move)
            except IllegalMoveError:
                continue
            accepted.add(move)
        assert accepted == set(match.hand.legal_moves())


def test_hidden_cards_do_not_change_a_position(moments):
    chance = random.Random(4)
    for match in moments[::5]:
        hand = match.hand
        known = match.position(Seat.BOT).other_took
        hidden = [*cards_in(hand.held[Seat.PLAYER] & ~known), *hand.stock]
        chance.shuffle(hidden)
        stock, held = hidden[: len(hand.stock)], mask_of(hidden[len(hand.stock) :]) | known
        shuffled = hand._replace(held=(held, hand.held[Seat.BOT]), deck=(*hand.deck[: -len(stock)], *stock))
        other = match._replace(hand=shuffled, terms=seeded_terms(99, match.terms.rules, match.terms.target))
        assert other.position(Seat.BOT) == match.position(Seat.BOT)


def test_a_position_survives_json(moments):
    for match in moments[::7]:
        for seat in Seat:
            assert Position.from_json(match.position(seat).to_json()) == match.position(seat)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hand": ["AC"] * 10}, "twice"),
        ({"hand": ["AC"]}, "10 cards, not 1"),
        ({"upcard": "AC"}, "AC is in the hand"),
        ({"moves": ["draw"]}, "move 1"),
        ({"scores": [1]}, "two scores"),
        ({"dealer": "no"}, "true or false"),
    ],
)
def test_an_impossible_position_is_refused(change, cause):
    hand = [f"{rank}C" for rank in "A23456789T"]
    position = {"rules": "standard", "target": 100, "scores": [0, 0], "dealer": False, "upcard": "KS", "hand": hand}
    with pytest.raises(MalformedError, match=cause):
        Position.from_json(position | {"moves": []} | change)


@pytest.mark.parametrize(
    ("sheet", "dealer"),
    [
        ((), Seat.BOT),
        ((VOID,), Seat.BOT),
        ((knock(Seat.BOT, 5),), Seat.PLAYER),
        ((knock(Seat.PLAYER, 5), VOID), Seat.PLAYER),
        ((knock(Seat.PLAYER, 5), VOID, knock(Seat.PLAYER, 5)), Seat.BOT),
    ],
)
def test_a_resumed_match_has_the_right_dealer(sheet, dealer):
    assert Match.start(seeded_terms(1), sheet).hand.dealer is dealer


def test_a_match_resumes_from_its_sheet_and_moves(moments):
    for match in moments[::9]:
        assert Match.start(match.terms, match.earlier, match.hand.table.moves) == match


def test_an_undercut_that_ends_the_match_gives_the_game_bonus_to_the_defender():
    hand = stacked_hand("AC 2C 3C 4D 5D 6D 7H 8H 9H KH", "TS JS QS 5S 6S 7S JD QD KD 2H", "8C")
    earlier = (knock(Seat.PLAYER, 99), knock(Seat.BOT, 70))
    match = Match(seeded_terms(1), earlier, after(hand, "take", "knock KH"))
    verdict = verdict_of(match, BotCheck.UNAVAILABLE)
    assert verdict.hands[-1] == HandScore(Outcome.UNDERCUT, Seat.BOT, 8 - 2 + 25)
    assert (verdict.winner, verdict.scores, verdict.totals) == (Seat.BOT, (99, 101), (99 + 25, 101 + 50 + 100))


def test_the_classic_winner_adds_the_target_and_the_margin():
    sheet = (knock(Seat.BOT, 30), knock(Seat.PLAYER, 62))
    assert [tally(CLASSIC, 50, sheet, seat).total for seat in Seat] == [62 + 50 + 32, 30]


def test_hand_bonuses_do_not_count_towards_the_target():
    sheet = (knock(Seat.PLAYER, 33),) * 3
    assert tally(STANDARD, 100, sheet, Seat.PLAYER).total == 99


def test_nothing_follows_the_end(played):
    for ended in (played[0][0], Match.start(seeded_terms(1)).resign()):
        for action in (ended.next_hand, ended.resign, lambda ended=ended: ended.play(TAKE)):
            with pytest.raises(IllegalMoveError):
                action()
