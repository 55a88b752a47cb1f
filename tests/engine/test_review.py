import json
from functools import cache
from statistics import fmean

import pytest

from bench.review_study import Blunderer
from engine.bots import LEVELS, easy, expert, hard
from engine.errors import IllegalMoveError
from engine.hand import Seat
from engine.hints import hint
from engine.log import LogError
from engine.moves import DRAW, TAKE, parse_move
from engine.replay import steps
from engine.review import Review, judge, review
from engine.rules import CLASSIC
from tests.engine.positions import position_of
from tests.games import erratic, play_match, seeded_terms


@cache
def reviewed(player, bot, number=1):
    match, log = play_match(seeded_terms(number), LEVELS[player].play, LEVELS[bot].play)
    return match, log, review(log)


def test_it_lists_the_players_real_choices_by_their_place_in_the_log():
    _, log, result = reviewed("easy", "hard")
    choices = [
        (step.before.hand_number, step.number)
        for step in steps(log)
        if step.seat is Seat.PLAYER and len(step.before.position(Seat.PLAYER).legal_moves()) > 1
    ]
    assert [(decision.hand, decision.move) for decision in result.decisions] == choices
    for decision in result.decisions:
        assert log.hands[decision.hand - 1][decision.move - 1] == decision.played
        assert decision.loss >= 0


def test_expert_gives_up_nothing_in_either_seat():
    result = reviewed("expert", "expert")[2]
    assert all(decision.loss == 0 and decision.best == decision.played for decision in result.decisions)
    assert result.skill == 0


def test_skill_is_the_difference_in_losses_and_luck_is_the_rest_of_the_margin():
    match, log, result = reviewed("easy", "hard")
    bots = [judge(step.before.position(Seat.BOT), step.move) for step in steps(log) if step.seat is Seat.BOT]
    assert result.skill == sum(move.loss for move in bots) - sum(move.loss for move in result.decisions)
    assert result.luck + result.skill == match.scores[0] - match.scores[1]


def test_the_other_seats_review_is_the_mirror_image():
    _, log, first = reviewed("easy", "hard")
    second = review(log, Seat.BOT)
    assert (second.luck, second.skill) == (-first.luck, -first.skill)
    assert first.skill == sum(each.loss for each in second.decisions) - sum(each.loss for each in first.decisions)
    movers = {(step.before.hand_number, step.number): step.seat for step in steps(log) if step.move}
    assert {movers[each.hand, each.move] for each in second.decisions} == {Seat.BOT}


def test_worse_players_give_up_more_a_decision():
    def given_up(player):
        logs = [play_match(seeded_terms(number), player, easy.play)[1] for number in (1, 2)]
        return fmean(decision.loss for log in logs for decision in review(log).decisions)

    assert given_up(erratic(1, easy.play)) > given_up(easy.play) > given_up(hard.play) > 0


def test_a_planted_blunder_comes_out_on_top():
    player = Blunderer("expert", patience=3)
    _, log = play_match(seeded_terms(5, CLASSIC), player, hard.play)
    (mistake,) = [decision for decision in review(log).decisions if decision.mistake]
    assert (mistake.move, mistake.played) == player.blunder


@pytest.mark.parametrize("moves_kept", [0, 5])
def test_a_resigned_match_is_reviewed_as_far_as_it_went(moves_kept):
    match, log, whole = reviewed("easy", "hard")
    result = review(log._replace(hands=(log.hands[0], log.hands[1][:moves_kept]), resigned=True))
    assert result.decisions == tuple(each for each in whole.decisions if each[:2] <= (2, moves_kept))
    first = match.sheet[0]
    assert result.luck + result.skill == (first.points if first.winner is Seat.PLAYER else -first.points)


def test_a_log_that_breaks_the_rules_is_refused():
    with pytest.raises(LogError, match="on offer"):
        review(reviewed("easy", "hard")[1]._replace(hands=((DRAW,),)))


def test_a_review_survives_being_stored():
    result = reviewed("easy", "hard")[2]
    stored = json.loads(json.dumps(result.to_json()))
    assert Review.from_json(stored) == result
    assert set(stored["decisions"][0]) == {"hand", "move", "played", "best", "loss", "why", "mistake"}


def test_trying_again_compares_any_legal_move_with_the_hint():
    position = position_of("AC 2C 3C 7D 7H 7S 9S TS JS QS KH")
    missed_gin = judge(position, parse_move("discard 7D"))
    assert (missed_gin.best, missed_gin.why) == hint(position)
    assert missed_gin.mistake
    assert not judge(position, expert.play(position)).mistake
    with pytest.raises(IllegalMoveError, match="take is not a legal move"):
        judge(position, TAKE)
