"""Seeded matches and stacked decks for tests."""

import json
import random
from pathlib import Path

from engine.arena import play_out
from engine.cards import parse_card
from engine.hand import Hand, Seat
from engine.match import Terms
from engine.moves import Action, parse_move
from engine.rules import STANDARD

DATA = Path(__file__).parent / "data"


def vectors(name):
    return [json.loads(line) for line in (DATA / f"{name}.jsonl").read_text().splitlines()]


def seeded_terms(number, rules=STANDARD, target=100):
    return Terms(rules, target, f"{number:064x}", "cut")


def play_match(terms, player, bot, tag=None):
    """Play two functions of a position against each other. Gives the finished match and its log."""
    match, log = play_out(terms, player, bot)
    return match, log._replace(bot=tag)


def erratic(seed, steady):
    """A player that makes any legal move one time in four, and else follows `steady`, so that matches end."""
    chance = random.Random(seed)

    def play(position):
        return chance.choice(position.legal_moves()) if chance.random() < 0.25 else steady(position)

    return play


def never_knocks(position):
    return [move for move in position.legal_moves() if move.action is not Action.KNOCK][-1]


def stacked_hand(player, bot, upcard, stock="", rules=STANDARD):
    """A hand dealt by the bot, with these cards. The rest of the stock follows in deck order."""
    top = [parse_card(code) for code in f"{player} {bot} {upcard} {stock}".split()]
    assert len(set(top)) == len(top)
    return Hand.deal(rules, (*top, *(card for card in range(52) if card not in top)), Seat.BOT)


def after(hand, *moves):
    for move in moves:
        hand = hand.play(parse_move(move))
    return hand
