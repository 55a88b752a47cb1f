"""Gardens: a name and a key that carry a player's points from device to device."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from app.errors import ConflictError, NotFoundError
from app.services import keys, name_register, results, standings
from app.services.devices import GARDEN_COLUMNS, Garden, garden_of, lock_device, lock_garden
from app.services.limits import Limit, refund, spend
from app.services.names import clean_name, skeleton
from app.site import Visit
from app.tables import devices, gardens
from app.tables import results as results_table
from engine.bots import LEVELS

NAME_TAKEN = name_register.NAME_TAKEN
_NO_GARDEN = "This device is not in a garden."


class Planted(NamedTuple):
    name: str
    key: str
    """As shown, with dashes. This is the only time that the server knows it."""


class Restored(NamedTuple):
    name: str
    points: int


class WinsAndLosses(NamedTuple):
    wins: int
    losses: int


class Profile(NamedTuple):
    garden: Garden | None
    points: int
    """The garden's or, without one, those waiting on this device for a garden."""
    record: dict[str, WinsAndLosses]
    """This device's, for each level."""


def profile(visit: Visit) -> Profile:
    columns = results_table.c
    played = select(columns.level, columns.won, func.count()).filter_by(device_id=visit.device)
    with visit.site.transaction() as connection:
        garden = garden_of(connection, visit.device)
        counts = {row[:2]: row[2] for row in connection.execute(played.group_by(columns.level, columns.won))}
        if garden:
            points = _points(connection, garden_id=garden.id)
        else:
            points = _points(connection, device_id=visit.device, claimed=False)
    record = {level: WinsAndLosses(counts.get((level, True), 0), counts.get((level, False), 0)) for level in LEVELS}
    return Profile(garden, points, record)


def create(visit: Visit, typed_name: str) -> Planted:
    """Slow: it hashes a key."""
    name, key = clean_name(typed_name), keys.new_key()
    spend(visit, Limit.GARDENS)
    row = {
        "name": name,
        "skeleton": skeleton(name),
        "key_hash": keys.key_hash(key, visit.site.salt),
        "hidden": False,
        "created_at": visit.site.now(),
    }
    with visit.site.transaction() as connection:
        if lock_device(connection, visit) is not None:
            raise ConflictError("This device already has a garden. Leave it first to start another.")
        name_register.hold_free(connection, name)
        garden = Garden(*connection.execute(insert(gardens).values(row).returning(*GARDEN_COLUMNS)).one())
        name_register.enter(connection, garden.id, name)
        _join(connection, visit.device, garden)
    return Planted(name, keys.shown(key))


def restore(visit: Visit, typed_key: str, *, switch: bool = False) -> Restored:
    """Slow: it hashes a key. Raises `ConflictError` only when the device is in another garden."""
    key = keys.read_key(typed_key)
    # Paid before the look-up, so that neither parallel guesses nor a lucky one get past the limit.
    spend(visit, Limit.WRONG_KEYS)
    known = select(gardens.c.id).filter_by(key_hash=keys.key_hash(key, visit.site.salt))
    unknown = NotFoundError("No garden has that key. Check each character; a replaced key no longer works.")
    with visit.site.transaction() as connection:
        garden_id = connection.scalar(known)
    if garden_id is None:
        raise unknown
    refund(visit, Limit.WRONG_KEYS)
    with visit.site.transaction() as connection:
        if lock_device(connection, visit) not in (None, garden_id) and not switch:
            raise ConflictError("This device is in another garden. Confirm the switch to leave it for this one.")
        garden = lock_garden(connection, garden_id)
        if garden is None:
            raise unknown
        _join(connection, visit.device, garden)
        return Restored(garden.name, _points(connection, garden_id=garden.id))


def replace_key(visit: Visit) -> Planted:
    """The old key stops working, and devices stay in. Slow: it hashes a key."""
    with visit.site.transaction() as connection:
        _own_garden(connection, visit)
    spend(visit, Limit.GARDENS)
    key = keys.new_key()
    rekeyed = update(gardens).values(key_hash=keys.key_hash(key, visit.site.salt))
    with visit.site.transaction() as connection:
        garden = _own_garden(connection, visit)
        connection.execute(rekeyed.filter_by(id=garden.id))
    return Planted(garden.name, keys.shown(key))


def leave(visit: Visit) -> None:
    """Take this device out of its garden, which keeps its points."""
    with visit.site.transaction() as connection:
        _own_garden(connection, visit)
        connection.execute(update(devices).filter_by(id=visit.device).values(garden_id=None))


def delete_own(visit: Visit) -> None:
    """The garden leaves the boards and frees its name. Its points pass to no other."""
    with visit.site.transaction() as connection:
        garden = _own_garden(connection, visit)
        connection.execute(update(devices).filter_by(garden_id=garden.id).values(garden_id=None))
        lock_garden(connection, garden.id)
        standings.withdraw(connection, garden.id)
        connection.execute(delete(gardens).filter_by(id=garden.id))


def _own_garden(connection: Connection, visit: Visit) -> Garden:
    garden = garden_of(connection, visit.device)
    if garden is None:
        raise NotFoundError(_NO_GARDEN)
    return garden


def _join(connection: Connection, device: str, garden: Garden) -> None:
    connection.execute(update(devices).filter_by(id=device).values(garden_id=garden.id))
    results.claim(connection, device, garden)


def _points(connection: Connection, **whose: object) -> int:
    return int(connection.scalar(select(func.sum(results_table.c.points)).filter_by(**whose)) or 0)
