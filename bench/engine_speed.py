"""Least deadwood against OpenSpiel's, and the time to replay a match."""

import json
import time
from collections.abc import Callable, Sequence
from statistics import median
from typing import Any

import pyspiel

from bench.figures import heading, row
from bench.scripted import scripted
from engine.cards import cards_in
from engine.melds import least_deadwood
from engine.moves import Action
from engine.replay import steps, verify

ROUNDS = 15


def _seconds_each(job: Callable[[Any], object], inputs: Sequence[Any]) -> float:
    started = time.process_time()
    for one in inputs:
        job(one)
    return (time.process_time() - started) / len(inputs)


def run(matches: int) -> None:
    logs = [scripted("medium", number).log for number in range(matches)]
    # Ten cards, just after a throw, with a third of the stock gone: these hold the most melds.
    hands = [
        step.after.hand.held[step.seat]
        for log in logs
        for step in steps(log)
        if step.seat is not None and step.move and step.move.action in (Action.DISCARD, Action.KNOCK)
        if step.after.hand.table.stock <= 20
    ]
    # OpenSpiel numbers its suits in another order, which deadwood does not depend on.
    lists = [cards_in(hand) for hand in hands]
    theirs = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10).min_deadwood
    if list(map(theirs, lists)) != list(map(least_deadwood, hands)):
        raise RuntimeError("OpenSpiel finds another least deadwood")
    rounds = [(_seconds_each(least_deadwood, hands), _seconds_each(theirs, lists)) for _ in range(ROUNDS)]
    own, other = (median(times) * 1e6 for times in zip(*rounds, strict=True))
    heading("Least deadwood", "hands", "ours, µs", "OpenSpiel, µs", "times as fast")
    row([len(hands), own, other, other / own])

    texts = [json.dumps(log.to_json()) for log in logs]
    moves = sum(len(hand) for log in logs for hand in log.hands) // len(logs)
    heading("Reading and replaying a log, bot check aside", "matches", "moves a match", "ms a match")
    row([len(logs), moves, median(_seconds_each(verify, texts) for _ in range(ROUNDS)) * 1e3])
