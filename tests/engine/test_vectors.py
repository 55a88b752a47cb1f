import json

import pytest

from engine.cards import CODES, parse_cards
from engine.deal import commitment, deck
from engine.melds import least_deadwood
from engine.replay import verify
from engine.rules import STANDARD
from engine.showdown import settle
from tests.games import vectors


def test_deals():
    for case in vectors("deals"):
        assert commitment(case["seed"]) == case["commitment"]
        assert " ".join(CODES[card] for card in deck(case["seed"], case["cut"], case["hand"])) == case["deck"]


def check_showdown(case):
    result = settle(STANDARD, parse_cards(case["knocker"]), parse_cards(case["defender"]))
    found = (result.outcome, result.points, result.knocker.deadwood, result.defender.deadwood)
    assert found == (case["outcome"], case["points"], case["knocker_deadwood"], case["defender_deadwood"]), case
    laid = sum(1 << layoff.card for layoff in result.defender.layoffs)
    assert sum(result.defender.melds) + laid + result.defender.loose == parse_cards(case["defender"])
    for meld in result.knocker.melds:
        grown = meld + sum(1 << layoff.card for layoff in result.defender.layoffs if layoff.meld == meld)
        assert least_deadwood(grown) == 0


def test_showdowns():
    for case in vectors("showdowns"):
        check_showdown(case)


@pytest.mark.parametrize("case", vectors("reported"), ids=lambda case: case["why"])
def test_faults_reported_against_other_programs(case):
    if "hand" in case:
        assert least_deadwood(parse_cards(case["hand"])) == case["deadwood"]
    else:
        check_showdown(case)


@pytest.mark.parametrize("name", ["matches", "house-matches"])
def test_matches(name):
    for case in vectors(name):
        verdict = verify(json.dumps(case["log"])).to_json()
        assert {field: verdict.get(field) for field in case["verdict"]} == case["verdict"]


@pytest.mark.parametrize("case", vectors("bad-logs"), ids=lambda case: case["why"])
def test_bad_logs(case):
    fault = verify(json.dumps(case["log"]))
    assert not fault.valid
    assert fault.error
    if case["hand"] is not None:
        assert (fault.hand, fault.move) == (case["hand"], case["move"])
