"""Telling a player's open pages, on whichever server, that they should look again. It never says what has changed.

Rows are only ever added, so telling takes no lock that anyone could wait for, and may come anywhere in a transaction.
"""

from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache

from sqlalchemy import Connection, Executable, Select, bindparam, delete, func, insert, select

from app.db.connections import one_statement
from app.db.tables import UtcTime, devices, news, players
from app.site import Site

CHANNEL = "gin_garden_news"
NOTICE = "news"
FRESH_FOR = timedelta(seconds=15)
"""Every server has looked by then."""

_NOW = bindparam("now", type_=UtcTime)
_PLAYERS = select(players.c.id, _NOW).where(players.c.id.in_(bindparam("who")))
_OWNERS = select(devices.c.player_id, _NOW).where(devices.c.id.in_(bindparam("who")), devices.c.player_id.is_not(None))
_FRESH = select(news.c.id, news.c.player_id).where(news.c.told_at > bindparam("since"))


def tell_players(connection: Connection, player_ids: Iterable[int], now: datetime) -> None:
    """Their pages hear of it when the transaction commits: see `onNews` in `static/js/stream.js`."""
    _tell(connection, _PLAYERS, list(player_ids), now)


def tell_owners(connection: Connection, device_ids: Iterable[str | None], now: datetime) -> None:
    """`tell_players`, for the players that these devices stand for."""
    _tell(connection, _OWNERS, list(filter(None, device_ids)), now)


def _tell(connection: Connection, rows: Select[int, datetime], who: list[int] | list[str], now: datetime) -> None:
    connection.execute(_telling(rows, connection.dialect.name), {"who": who, "now": now})


@cache
def _telling(rows: Select[int, datetime], dialect: str) -> Executable:
    adding = insert(news).from_select(["player_id", "told_at"], rows)
    return adding.returning(func.pg_notify(CHANNEL, NOTICE)) if dialect == "postgresql" else adding


def fresh(connection: Connection, now: datetime) -> set[tuple[int, int]]:
    """Each item's id, and its player's."""
    with one_statement(connection):
        return {(item, player_id) for item, player_id in connection.execute(_FRESH, {"since": now - FRESH_FOR})}


def forget_old(site: Site, _job: object = None) -> None:
    with site.transaction() as connection:
        connection.execute(delete(news).where(news.c.told_at < site.now() - 4 * FRESH_FOR))
