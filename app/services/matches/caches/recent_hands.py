"""Where this process last found each match, so that a move need not deal and replay its whole hand."""

from threading import Lock

from cachetools import LRUCache

from engine.match import Match, Terms
from engine.moves import Move
from engine.scoring import Sheet

MOST_KEPT = 2000

_kept: LRUCache[str, Match] = LRUCache(MOST_KEPT)
_lock = Lock()


def pick_up(match_id: str, terms: Terms, earlier: Sheet, moves: tuple[Move, ...]) -> Match:
    """Always what `Match.start` gives. A kept match is used only if these terms and moves lead through it."""
    with _lock:
        match = _kept.get(match_id)
    played = match.hand.table.moves if match else ()
    if match and (match.terms, match.earlier, played) == (terms, earlier, moves[: len(played)]):
        if len(played) == len(moves):
            return match
        for move in moves[len(played) :]:
            match = match.play(move)
    else:
        match = Match.start(terms, earlier, moves)
    keep(match_id, match)
    return match


def keep(match_id: str, match: Match) -> None:
    """For a match that was dealt from its terms. The move that led to it need not have been stored."""
    if not match.resigned:  # which its moves do not show
        with _lock:
            _kept[match_id] = match


def forget(match_id: str) -> None:
    with _lock:
        _kept.pop(match_id, None)
