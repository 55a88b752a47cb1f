from itertools import pairwise

import numpy as np
import pytest
from click.testing import CliRunner

from engine.bots.appraisal import DISCARD, KNOCK, REFUSE, Brain
from engine.bots.belief import GINS, HELD, LAYS_OFF, LOOSE, WANTED
from engine.bots.network import WholeNetwork
from engine.bots.outlook import look_ahead
from engine.bots.sight import Sight
from engine.bots.stakes import MOST_POINTS, worth_curves
from engine.bots.tactics import must_draw
from engine.cards import cards_in, parse_card, parse_cards
from engine.hand import Seat
from engine.moves import TAKE, Action
from engine.rules import RULES
from tests.engine.positions import position_of, seen_in_play
from training import referee
from training.__main__ import train
from training.equity import equity_table, first_guess
from training.exploring import choose
from training.learner import Learner
from training.memory import LAMBDA, NO_ROW, Memory
from training.solver import look_ahead_all
from training.truth import card_truths


def test_the_command_gives_playable_weights_that_depend_only_on_the_seed(tmp_path):
    def trained(seed):
        out = tmp_path / "weights.npz"
        options = ["--seed", str(seed), "--rounds", "45", "--tables", "3", "--out", str(out)]
        assert CliRunner().invoke(train, options, catch_exceptions=False).exit_code == 0
        with np.load(out) as arrays:
            return Brain.from_arrays(arrays).value(np.ones(len(arrays["value_0"]) - 1, np.float32)).tolist()

    assert trained(1) == trained(1) != trained(2)


def test_the_training_look_ahead_is_the_engines():
    for match in seen_in_play()[::11]:
        position = match.position(match.turn)
        hand, draws = Sight.of(position).hand, cards_in(position.unseen)
        *rows, after = (field[0] for field in look_ahead_all(hand, np.array([position.unseen])))
        outlook = look_ahead(int(hand[0]), position.unseen)
        assert np.array_equal(rows, outlook[:3])
        assert np.array_equal(after[:, draws], outlook.after[:, draws])


def test_the_training_referee_shows_and_scores_what_the_engine_does():
    games, never_skip = np.zeros(1, referee.GAME), np.full((1, 12), 9, np.float32)
    deeds = {Action.DISCARD: DISCARD, Action.KNOCK: KNOCK, Action.DRAW: REFUSE, Action.PASS: REFUSE}
    matches, scored = seen_in_play(), 0
    for match, following in pairwise(matches):
        position = match.position(match.turn)
        if not position.moves:
            games["deck"], games["dealer"] = match.hand.deck, match.hand.dealer
            games["rules"] = list(RULES).index(position.rules.name)
            games["need"] = [position.target - score for score in match.scores]
            referee.deal(games[0])
        if must_draw(position.table):
            continue
        # The referee makes a pickup and its throw in one step.
        if position.table.pickup is None:
            for ours, engines in zip(referee.sight_of(games), Sight.of(position), strict=True):
                assert np.array_equal(ours, engines)
        if following.hand.deck != match.hand.deck:
            knocks = [move for move in position.legal_moves() if move.action is Action.KNOCK]
            for move in knocks:
                ending, (_, winner, points) = games.copy(), match.play(move).sheet[-1]
                referee.play(ending, np.array([move.card]), np.array([KNOCK]), never_skip)
                assert ending["points"] == (points if winner is Seat.PLAYER else -points)
            scored += len(knocks)
        elif (move := following.hand.table.moves[-1]) != TAKE:
            referee.play(games, np.array([move.card]), np.array([deeds[move.action]]), never_skip)
    assert scored > 5


@pytest.mark.parametrize(
    ("card", "guesses"),
    [("2C", {HELD}), ("KH", {HELD, LOOSE}), ("QS", {WANTED, GINS, LAYS_OFF}), ("KD", set())],
)
def test_the_truth_about_a_card(card, guesses):
    hand = parse_cards("AC 2C 3C 7D 7H 7S 9S TS JS KH")
    truth = card_truths(np.array([hand]), np.array([parse_card(card)]))[0]
    assert {guess for guess in (HELD, LOOSE, WANTED, GINS, LAYS_OFF) if truth[guess]} == guesses


def test_a_network_learns_and_keeps_its_answers_in_whole_numbers():
    chance = np.random.default_rng(1)
    learner, inputs = Learner(chance, (2, 16, 1)), chance.uniform(-1, 1, (200, 2)).astype(np.float32)
    wanted = np.abs(inputs[:, :1] - inputs[:, 1:])
    for _ in range(500):
        learner.learn(inputs, lambda outputs: outputs - wanted, 0.01)
    assert np.abs(learner(inputs) - wanted).max() < 0.1
    assert np.abs(WholeNetwork.from_arrays(learner.to_arrays("net"), "net")(inputs) - learner(inputs)).max() < 0.01


def test_a_result_passes_back_without_the_cost_of_exploring():
    memory, one = Memory(4, 1), np.ones((1, 1), np.float32)
    first = memory.add_pending(one, np.array([DISCARD]), np.array([NO_ROW]), np.array([0]), np.array([0]))
    second = memory.add_pending(one, np.array([KNOCK]), first, best=np.array([10]), chosen=np.array([4]))
    memory.settle(second, np.array([24], np.float32))
    chance = np.random.default_rng(1)
    learner = Learner(chance, (1, 3))
    for _ in range(600):
        memory.teach(learner, chance, 8, 0.01)
    assert 25 * learner(one)[0, :2] == pytest.approx([10 + LAMBDA * 20, 24], abs=0.5)


def test_points_past_the_target_are_worth_nothing_and_early_ones_their_number():
    equity, position = equity_table(first_guess()), position_of("AC 2C 3C 7D 7H 7S 9S TS JS KH")
    assert np.diagonal(equity[0])[1:] == pytest.approx(0.5)
    early, late = (
        worth_curves(equity, Sight.of(position._replace(scores=scores)))[0, MOST_POINTS:]
        for scores in ((0, 0), (95, 60))
    )
    assert early[[0, 10, 25]] == pytest.approx([0, 10, 25], abs=1.5)
    assert late[4] < late[5] == late[60]


def test_a_plain_move_is_tried_most_when_it_is_valued_far_too_low():
    costs = np.tile(np.array([4 * 16 + 2] + [30 * 16 + 5] * 10), (2000, 1))

    def share_tried(value):
        values = np.full((2000, 11, 3), -np.inf, np.float32)
        values[:, :, 0], values[:, 0, 0] = 0, value
        chosen = choose(np.random.default_rng(1), values, costs)
        assert not (chosen % 3).any(), "only discards are legal"
        return (chosen == 0).mean()

    assert share_tried(-60) > 0.25 > 0.05 > share_tried(-4) > 0
