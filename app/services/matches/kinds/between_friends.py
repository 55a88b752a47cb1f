"""Two people. Joining, cutting and going on to the next hand each wait for both."""

from datetime import datetime, timedelta

from app.services.matches.kinds.kind import MatchKind, Sent, after_the_deal
from app.services.matches.store import StoredMatch
from engine.deal import check_cut
from engine.errors import IllegalMoveError, MalformedError
from engine.hand import Seat
from engine.match import Match
from engine.messages import message

INVITE_LASTS = timedelta(days=7)
LONGEST_CUT = 32
"""Half of what a match's cut may have."""


class BetweenFriends(MatchKind):
    name = "friend"
    people = 2
    between_people = True
    most_unfinished = 50
    too_many = message(
        "too_many_with_people",
        "You have %(most)s matches with people under way. Finish or clear one first.",
        most=most_unfinished,
    )

    def play(self, stored: StoredMatch, seat: Seat, sent: Sent) -> tuple[StoredMatch, Match | None]:
        if stored.finished:
            raise IllegalMoveError(message("match_over", "This match is over."))
        match = self.match(stored)
        after, match = _dealt(stored, match, seat, sent) if match else _undealt(stored, seat, sent)
        return (after._replace(other_moved=after.seq) if seat else after._replace(moved=after.seq)), match

    def in_time(self, stored: StoredMatch, seat: Seat, sent: Sent, seq: int) -> bool:
        # One's own moves still outdate a `seq`, or a repeated `next` could skip a later showdown.
        if sent.word in ("cut", "next", "resign", "withdraw"):
            return (stored.moved, stored.other_moved)[seat] <= seq <= stored.seq
        return seq == stored.seq

    def waits(self, stored: StoredMatch, match: Match | None, seat: Seat) -> bool:
        if stored.finished:
            return False
        if stored.awaited is not None:
            return stored.awaited != seat
        return match.turn is seat.other if match else stored.cuts[seat] is not None

    def awaited_seats(self, stored: StoredMatch, match: Match | None) -> list[Seat]:
        """Those who have something to do."""
        return [] if stored.finished else [seat for seat in Seat if not self.waits(stored, match, seat)]

    def no_hints(self, level: str) -> str:
        return message("no_hints_with_people", "There are no hints in a match with a person.")

    def lapsed(self, stored: StoredMatch, now: datetime) -> bool:
        return stored.inviting and now - datetime.fromisoformat(stored.setup) >= INVITE_LASTS


def _undealt(stored: StoredMatch, seat: Seat, sent: Sent) -> tuple[StoredMatch, Match | None]:
    after = stored._replace(seq=stored.seq + 1)
    if sent.says("resign") or sent.says("withdraw"):  # which can never be a loss, however late it comes
        return after._replace(finished=True, resigned=True, resigner=int(seat)), None
    if stored.inviting:
        raise IllegalMoveError(message("seat_empty", "The match begins when both players have joined."))
    if stored.cuts[seat] is not None:
        raise IllegalMoveError(message("cut_waits", "You have cut. The cards are dealt when the other player has too."))
    if sent.word != "cut":
        raise IllegalMoveError(message("cut_first", "The deck must be cut first."))
    if len(sent.rest) > LONGEST_CUT:
        raise MalformedError(
            message("cut_too_long", "Each person’s cut is up to %(most)s ASCII letters and digits.", most=LONGEST_CUT)
        )
    cut = check_cut(sent.rest)
    after = after._replace(other_cut=cut) if seat else after._replace(first_cut=cut)
    if after.first_cut is None or after.other_cut is None:
        return after, None
    match = Match.start(stored.terms(after.first_cut + after.other_cut))
    return after.holding(match)._replace(seq=after.seq), match


def _dealt(stored: StoredMatch, match: Match, seat: Seat, sent: Sent) -> tuple[StoredMatch, Match]:
    if sent.says("withdraw"):
        raise IllegalMoveError(
            message("too_late_to_withdraw", "The cards have been dealt, so it is too late to withdraw.")
        )
    played = after_the_deal(match, seat, sent)
    if sent.says("next") and stored.awaited != seat:
        if stored.awaited is not None:
            raise IllegalMoveError(
                message("next_waits", "You are ready. The cards are dealt when the other player is too.")
            )
        return stored.holding(match)._replace(awaited=int(seat.other)), match
    return stored.holding(played)._replace(awaited=None), played
