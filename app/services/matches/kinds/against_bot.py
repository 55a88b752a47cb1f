"""One person against a level."""

from app.services.matches.caches import recent_hands
from app.services.matches.caches.recent_replies import remembering
from app.services.matches.kinds.kind import MatchKind, Sent, after_the_deal
from app.services.matches.store import StoredMatch
from engine.bots import LEVELS, bot_named
from engine.deal import check_cut
from engine.errors import IllegalMoveError
from engine.hand import Seat
from engine.match import Match
from engine.messages import message

LEVELS_WITH_HINTS = ("easy", "medium")


class AgainstBot(MatchKind):
    name = "bot"
    ranks = True

    def play(self, stored: StoredMatch, seat: Seat, sent: Sent) -> tuple[StoredMatch, Match]:
        if match := self.match(stored):
            match = after_the_deal(match, seat, sent)
        elif sent.word == "cut":
            match = Match.start(stored.terms(check_cut(sent.rest)))
        else:
            raise IllegalMoveError(message("cut_first", "The deck must be cut first."))
        after, match = self.replied(stored, match)
        recent_hands.keep(stored.id, match)
        return after, match

    def replied(self, stored: StoredMatch, match: Match) -> tuple[StoredMatch, Match]:
        """The row and the match once the bot has made whatever moves are due."""
        # The version that began the match. Only a row that names one unknown here passes to the level's latest.
        bot = bot_named(stored.bot)
        if bot is None:
            bot, stored = LEVELS[stored.level], stored.mixed()
        while match.turn is Seat.BOT:
            match = match.play(remembering(stored.id, bot).play(match.position(Seat.BOT)))
        return stored.holding(match), match

    def no_hints(self, level: str) -> str | None:
        return (
            None if level in LEVELS_WITH_HINTS else message("no_hints_at_level", "Hints are for Easy and Medium only.")
        )
