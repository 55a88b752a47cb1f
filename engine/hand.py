"""One hand as the referee sees it, hidden cards and all. Bots and pages get a `Position` instead."""

from enum import IntEnum
from typing import NamedTuple

from engine.cards import Card, Cards, mask_of
from engine.melds import arrange
from engine.moves import Action, Move
from engine.rules import HAND_SIZE, Rules
from engine.showdown import Laydown, Outcome, lay_down, settle
from engine.table import Phase, Table, check_big_gin, check_throw


class Seat(IntEnum):
    """Also the index into every `[player, bot]` pair."""

    PLAYER = 0
    BOT = 1

    @property
    def other(self) -> "Seat":
        return Seat.PLAYER if self else Seat.BOT

    def seen_by(self, viewer: "Seat") -> "Seat":
        """Every `seen_by` tells a thing from the viewer's side: the viewer is `PLAYER`, and first in pairs."""
        return self.other if viewer else self

    def __str__(self) -> str:
        return self.name.lower()


class HandScore(NamedTuple):
    """One line of the score sheet."""

    outcome: Outcome
    winner: Seat | None
    points: int

    @property
    def won(self) -> bool:
        """By the seat that it is seen from."""
        return self.winner is Seat.PLAYER

    def seen_by(self, viewer: Seat) -> "HandScore":
        return self._replace(winner=self.winner.other) if viewer and self.winner is not None else self


class Showdown(NamedTuple):
    """An ended hand, face up."""

    score: HandScore
    bonus: int
    """The part of the points that is not the difference in deadwood, before any doubling."""
    knocker: Seat | None
    hands: tuple[Laydown, Laydown]

    @property
    def difference(self) -> int:
        """In deadwood. A scored hand's points are this plus the bonus, times the hand's multiplier."""
        return abs(self.hands[0].deadwood - self.hands[1].deadwood)

    @property
    def doubled(self) -> bool:
        return self.score.points > self.difference + self.bonus

    def seen_by(self, viewer: Seat) -> "Showdown":
        if not viewer:
            return self
        knocker = None if self.knocker is None else self.knocker.other
        return Showdown(self.score.seen_by(viewer), self.bonus, knocker, (self.hands[1], self.hands[0]))


class Hand(NamedTuple):
    rules: Rules
    deck: tuple[Card, ...]
    dealer: Seat
    held: tuple[Cards, Cards]
    table: Table
    showdown: Showdown | None

    @staticmethod
    def deal(rules: Rules, deck: tuple[Card, ...], dealer: Seat) -> "Hand":
        first, second = mask_of(deck[:HAND_SIZE]), mask_of(deck[HAND_SIZE : 2 * HAND_SIZE])
        held = (first, second) if dealer is Seat.BOT else (second, first)
        return Hand(rules, deck, dealer, held, Table.opening(deck[2 * HAND_SIZE]), None)

    @property
    def turn(self) -> Seat:
        return self.dealer if self.table.dealer_to_move else self.dealer.other

    @property
    def knock_limit(self) -> int:
        return self.rules.limit_for(self.table.upcard)

    @property
    def multiplier(self) -> int:
        return self.rules.multiplier_for(self.table.upcard)

    @property
    def stock(self) -> tuple[Card, ...]:
        """Top card first."""
        return self.deck[-self.table.stock :]

    @property
    def drawn(self) -> Card | None:
        """The card that the seat to move has just drawn or taken."""
        if self.table.phase is not Phase.DISCARD:
            return None
        return self.deck[-self.table.stock - 1] if self.table.pickup is None else self.table.pickup

    def legal_moves(self) -> list[Move]:
        return self.table.legal_moves(self.rules, self.held[self.turn])

    def play(self, move: Move) -> "Hand":
        """The hand after a move by the seat whose turn it is. Raises `IllegalMoveError`."""
        rules, deck, dealer, held, before, _ = self
        table, seat = before.after(move), self.turn
        if move.action is Action.DRAW:
            cards = held[seat] | 1 << deck[-before.stock]
        elif move.action is Action.TAKE:
            cards = held[seat] | 1 << before.pile[-1]
        elif move.action is Action.PASS:
            cards = held[seat]
        elif move.action is Action.BIG_GIN:
            cards = held[seat]
            check_big_gin(rules, cards)
        else:
            check_throw(rules, held[seat], move, before.upcard)
            cards = held[seat] ^ 1 << move.card
        held = (held[0], cards) if seat else (cards, held[1])
        showdown = None
        if table.phase is Phase.ENDED:
            showdown = _void(held) if move.action is Action.DISCARD else _knock(rules, held, seat, self.multiplier)
        return Hand(rules, deck, dealer, held, table, showdown)


def _knock(rules: Rules, held: tuple[Cards, Cards], knocker: Seat, multiplier: int) -> Showdown:
    outcome, points, bonus, shown, reply = settle(rules, held[knocker], held[knocker.other])
    winner = knocker.other if outcome is Outcome.UNDERCUT else knocker
    hands = (shown, reply) if knocker is Seat.PLAYER else (reply, shown)
    return Showdown(HandScore(outcome, winner, points * multiplier), bonus, knocker, hands)


def _void(held: tuple[Cards, Cards]) -> Showdown:
    hands = (lay_down(arrange(held[0])), lay_down(arrange(held[1])))
    return Showdown(HandScore(Outcome.VOID, None, 0), 0, None, hands)
