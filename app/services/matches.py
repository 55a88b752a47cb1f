"""Playing a match: a move comes in, the engine checks it, the bot replies, and it is committed."""

import secrets

import structlog
from sqlalchemy import Connection, delete, insert, select

from app import tables
from app.database import one_statement
from app.errors import ConflictError, ForbiddenError, UnusableError, sentence
from app.services import match_store, results
from app.services.devices import lock_device
from app.services.limits import Limit, spend
from app.services.match_store import StoredMatch
from app.services.views import MatchView, view_of
from app.site import Visit
from engine import hints
from engine.bots import LEVELS, bot_named
from engine.deal import check_cut
from engine.errors import GameError, IllegalMoveError, quoted
from engine.hand import Seat
from engine.log import Log
from engine.match import Match
from engine.moves import parse_move
from engine.replay import BotCheck, Verdict, verdict_of, verify
from engine.rules import rules_named

LEVELS_WITH_HINTS = ("easy", "medium")

_STALE = "The table had already moved on, so that move was not played."


def start(visit: Visit, level: str, rules: str = "standard", target: int = 100) -> MatchView:
    """A new match, waiting for its cut. Raises `ConflictError` while one that has been cut is unfinished."""
    opponent = LEVELS.get(level.strip().lower())
    if opponent is None:
        raise UnusableError(f"{quoted(level)} is not a level: choose {', '.join(LEVELS)}.")
    try:
        rule_set = rules_named(rules)
        rule_set.check_target(target)
    except GameError as error:
        raise UnusableError(sentence(error)) from None
    spend(visit, Limit.MATCHES)
    stored = StoredMatch(
        id=secrets.token_hex(16),
        device_id=visit.device,
        level=opponent.name,
        bot=opponent.tag,
        rules=rule_set.name,
        target=target,
        seed=secrets.token_hex(32),
    )
    uncut = delete(tables.matches).filter_by(device_id=visit.device, cut=None).where(~tables.matches.c.finished)
    with visit.site.transaction() as connection:
        lock_device(connection, visit)
        connection.execute(uncut)
        if match_store.unfinished(connection, visit.device):
            raise ConflictError("This device has an unfinished match. Finish it or resign it first.")
        connection.execute(insert(tables.matches), {**stored._asdict(), "moved_at": visit.site.now()})
    return view_of(stored, None)


def current(visit: Visit) -> MatchView | None:
    """The device's unfinished match."""
    with visit.site.transaction() as connection:
        stored = match_store.unfinished(connection, visit.device)
    return view_of(stored, stored.match()) if stored else None


def get(visit: Visit, match_id: str) -> MatchView:
    with visit.site.transaction() as connection:
        stored = match_store.load_own(connection, match_id, visit.device)
        match = stored.match()
        result = stored_result(connection, stored, match) if match and stored.finished else None
    return view_of(stored, match, result)


def move(visit: Visit, match_id: str, text: str, seq: int) -> MatchView:
    """Play one move and the bot's reply. If that ends the match, its result is in the same transaction."""
    with visit.site.transaction() as connection:
        with one_statement(connection):
            before = match_store.load_own(connection, match_id, visit.device)
        if seq != before.seq:
            raise ConflictError(_STALE)
        try:
            match = _after_player(before, text)
        except GameError as error:
            raise UnusableError(sentence(error)) from None
        bot = (bot_named(before.bot) or LEVELS[before.level]).play
        while match.turn is Seat.BOT:
            match = match.play(bot(match.position(Seat.BOT)))
        after = before.holding(match)
        if bot_named(after.bot) is None:
            after = after.mixed()
        result = None
        if after.finished:
            # Replayed before the first write, so that no lock is held while the bot's moves are checked.
            after, result = _verified(after, match_store.log_after(connection, before, after))
        if not match_store.advance(connection, before, after, visit.site.now()):
            raise ConflictError(_STALE)
        if result:
            results.record(connection, visit, after.id, after.level, result)
    return view_of(after, match, result)


def hint(visit: Visit, match_id: str) -> hints.Hint:
    return hint_for(get(visit, match_id))


def hint_for(view: MatchView) -> hints.Hint:
    if view.level not in LEVELS_WITH_HINTS:
        raise ForbiddenError("Hints are for Easy and Medium only.")
    if view.result or view.position is None or not view.position.to_move:
        raise ConflictError("There is nothing to decide just now.")
    return hints.hint(view.position)


def stored_result(connection: Connection, stored: StoredMatch, match: Match) -> results.Result:
    row = connection.execute(select(tables.results).filter_by(match_id=stored.id)).one()
    return results.Result(verdict_of(match, BotCheck(row.bot_check)), row.ranked, row.points)


def _verified(ended: StoredMatch, log: Log) -> tuple[StoredMatch, results.Result]:
    verdict = verify(log)
    if isinstance(verdict, Verdict):
        return ended, results.result_of(ended.level, log, verdict)
    structlog.get_logger().error("a match failed its replay", match=ended.id, hand=verdict.hand, move=verdict.move)
    # A bot that changed without a new version must not leave the device unable to start another match.
    if ended.resigned and (mixed := ended.mixed()) != ended:
        return _verified(mixed, log._replace(bot=mixed.bot))
    raise ConflictError("This match failed its replay, so it cannot be scored. Resign it to start another.")


def _after_player(stored: StoredMatch, text: str) -> Match:
    word, *rest = text.split() or [""]
    word, match = word.lower(), stored.match()
    if match is None:
        if word != "cut":
            raise IllegalMoveError("the deck must be cut first")
        return Match.start(stored.terms(check_cut(" ".join(rest))))
    if match.over:
        raise IllegalMoveError("the match is over")
    if word == "cut":
        raise IllegalMoveError("the deck has already been cut")
    if word == "next" and not rest:
        return match.next_hand()
    if word == "resign" and not rest:
        return match.resign()
    return match.play(parse_move(text))
