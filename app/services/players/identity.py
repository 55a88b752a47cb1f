"""Who is playing. A player owns seats, results and progress, and a browser only stands for one.

A player keeps its id when it takes a garden name. It loses it only by signing in as another: see `merging`.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, ScalarSelect, bindparam, select, update

from app.db.tables import devices, gardens, players
from app.services.players.devices import GARDEN_COLUMNS, Garden, lock_garden, lock_owner
from app.site import Visit


class Player(NamedTuple):
    id: int
    garden: Garden | None


_PLAYERS = select(players.c.id, *GARDEN_COLUMNS).select_from(players.outerjoin(gardens))
_OF_DEVICE = _PLAYERS.join(devices, devices.c.player_id == players.c.id).where(devices.c.id == bindparam("device"))
_OF_GARDEN = _PLAYERS.where(players.c.garden_id == bindparam("garden"))
_STANDING = devices.alias()
_AMONG = _PLAYERS.where(players.c.id.in_(bindparam("players")))
_LOCK_DEVICES = (
    select(devices.c.id)
    .where(devices.c.player_id.in_(bindparam("players")) | (devices.c.id == bindparam("device")))
    .order_by(devices.c.id)
    .with_for_update(key_share=True)
)
_LOCK = update(players).filter_by(id=bindparam("player")).values(garden_id=players.c.garden_id)


def _read(row: Row[Any, Any, Any, Any] | None) -> Player | None:
    return None if row is None else Player(row[0], None if row[1] is None else Garden(*row[1:]))


def player_of(connection: Connection, device: str) -> Player | None:
    """None for a browser that has stored nothing, or nothing since it signed out."""
    return _read(connection.execute(_OF_DEVICE, {"device": device}).first())


def player_id_of(device: str) -> ScalarSelect[int]:
    """For use within a query."""
    return select(_STANDING.c.player_id).where(_STANDING.c.id == device).scalar_subquery()


def player_by_id(connection: Connection, player_id: int) -> Player | None:
    return _read(connection.execute(_PLAYERS.where(players.c.id == player_id)).first())


def player_of_garden(connection: Connection, garden_id: int) -> Player | None:
    return _read(connection.execute(_OF_GARDEN, {"garden": garden_id}).first())


def devices_of(connection: Connection, player_id: int) -> Sequence[str]:
    """The player's browsers, the latest to be active first."""
    found = select(devices.c.id).filter_by(player_id=player_id, placeholder=False)
    return connection.scalars(found.order_by(devices.c.active_at.desc(), devices.c.id)).all()


def lock_player(connection: Connection, visit: Visit) -> Player:
    """The visitor's player, made if need be. No other request changes what it owns until the transaction ends."""
    player_id, garden_id = lock_owner(connection, visit)
    connection.execute(_LOCK, {"player": player_id})
    return Player(player_id, lock_garden(connection, garden_id))


def lock_players(connection: Connection, player_ids: Iterable[int], device: str = "") -> dict[int, Player]:
    """Hold these players, all their devices and one more, in one order for everybody. Gives those that still exist.

    Call it before any other lock on a device or a player. Their gardens are not locked.
    """
    wanted = sorted(set(player_ids))
    connection.execute(_LOCK_DEVICES, {"players": wanted, "device": device}).all()
    for player_id in wanted:
        connection.execute(_LOCK, {"player": player_id})
    found = map(_read, connection.execute(_AMONG, {"players": wanted}))
    return {player.id: player for player in found if player}
