"""The kinds of match. Whatever differs between them is asked of the kind, so a new one is a class and a row here."""

from app.services.kinds.against_bot import AgainstBot
from app.services.kinds.between_friends import BetweenFriends
from app.services.kinds.daily_deal import DailyDeal
from app.services.kinds.kind import Kind
from app.services.kinds.practice import Practice
from app.services.match_store import StoredMatch

__all__ = ["BOT", "DAILY", "FRIEND", "KINDS", "PRACTICE", "Kind", "kind_of"]

BOT, FRIEND, DAILY, PRACTICE = AgainstBot(), BetweenFriends(), DailyDeal(), Practice()
KINDS: dict[str, Kind] = {kind.name: kind for kind in (BOT, FRIEND, DAILY, PRACTICE)}


def kind_of(stored: StoredMatch) -> Kind:
    return KINDS[stored.kind]
