"""Gardens: a name and a key that carry a player's points from device to device."""

from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from app.db.connections import one_statement
from app.db.tables import gardens
from app.errors import ConflictError, NotFoundError
from app.services.clubs import progress as club_progress
from app.services.gardens import signing_in
from app.services.gardens.signing_in import SignedOut
from app.services.history import counting
from app.services.limits import Limit, refund, spend
from app.services.players import garden_devices, keys
from app.services.players.devices import GARDEN_COLUMNS, Garden
from app.services.players.garden_devices import OutOfDateError
from app.services.players.identity import player_by_id, player_of, player_of_garden
from app.services.players.names import register
from app.services.players.names.checking import clean_name, skeleton
from app.site import Visit
from engine.bots import LEVELS
from engine.messages import message, person

NAME_TAKEN = register.NAME_TAKEN


class Planted(NamedTuple):
    name: str
    key: str
    """As shown, with dashes. This is the only time that the server knows it."""


class KeyOrder(NamedTuple):
    """What a form sends so that it can be sent again when its answer is lost, and be given the same key."""

    secret: str
    """Random, and never stored."""
    replaces: str = ""
    """The edition of the key that the garden had when the form was drawn."""


class Keeping(NamedTuple):
    devices: int
    key_edition: str
    key_unseen: bool
    """The key was made for a page, which has not said that it showed it."""


class Restored(NamedTuple):
    name: str
    points: int


class WinsAndLosses(NamedTuple):
    wins: int
    losses: int


class Profile(NamedTuple):
    garden: Garden | None
    points: int
    """The garden's or, without one, those that wait for the player to take a name."""
    record: dict[str, WinsAndLosses]
    """This device's, for each level."""


def own_garden(visit: Visit) -> Garden | None:
    with visit.site.transaction() as connection, one_statement(connection):
        player = player_of(connection, visit.device)
    return player.garden if player else None


def profile(visit: Visit) -> Profile:
    with visit.site.transaction() as connection, one_statement(connection):
        player = player_of(connection, visit.device)
        counts = counting.devices_record(connection, visit.device)
        points = counting.points_of(connection, player.id) if player else 0
    record = {level: WinsAndLosses(counts.get((level, True), 0), counts.get((level, False), 0)) for level in LEVELS}
    return Profile(player.garden if player else None, points, record)


def keeping(visit: Visit, garden_id: int) -> Keeping:
    with visit.site.transaction() as connection:
        row = connection.execute(select(gardens.c.key_hash, gardens.c.key_unseen).filter_by(id=garden_id)).first()
        key_hash, unseen = row or ("", False)
        return Keeping(garden_devices.count(connection, garden_id), keys.edition(key_hash), unseen)


def create(visit: Visit, typed_name: str, *, order: KeyOrder | None = None) -> Planted:
    """Slow: it hashes a key."""
    name = clean_name(typed_name)
    spend(visit, Limit.GARDENS)
    key, key_columns = _make_key(visit, order)
    row = {"name": name, "skeleton": skeleton(name), "hidden": False, "created_at": visit.site.now(), **key_columns}
    with visit.site.transaction() as connection:
        player = signing_in.lock_with(connection, visit)
        if held := player.garden:
            if _key_hash(connection, held.id) == key_columns["key_hash"]:
                return Planted(held.name, key)
            raise OutOfDateError(
                message(
                    "has_garden",
                    "You are already signed in as %(name)s. Sign out first to start another garden.",
                    name=person(held.name),
                )
            )
        register.hold_free(connection, name)
        if connection.scalar(select(gardens.c.id).filter_by(key_hash=key_columns["key_hash"])):
            raise OutOfDateError(
                message(
                    "form_already_used",
                    "This page has already made a garden, and you have signed out since. Try again.",
                )
            )
        garden = Garden(*connection.execute(insert(gardens).values(row).returning(*GARDEN_COLUMNS)).one())
        register.enter(connection, garden.id, name)
        signing_in.name_player(connection, visit, player.id, garden)
    return Planted(name, key)


def restore(visit: Visit, typed_key: str, *, switch: bool = False, shown: int | None = None) -> Restored:
    """Slow: it hashes a key. Raises `ConflictError` only when the device is in another garden.

    With `shown`, a switch is agreed to only from that garden.
    """
    key = keys.read_key(typed_key)
    # Paid before the look-up, so that neither parallel guesses nor a lucky one get past the limit.
    spend(visit, Limit.WRONG_KEYS)
    known = select(gardens.c.id).filter_by(key_hash=keys.key_hash(key, visit.site.salt))
    unknown = NotFoundError(
        message("key_unknown", "No garden has that key. Check each character. If you got a new key, use the new one.")
    )
    with visit.site.transaction() as connection:
        garden_id = connection.scalar(known)
        wanted = player_of_garden(connection, garden_id) if garden_id else None
    if wanted is None:
        raise unknown
    refund(visit, Limit.WRONG_KEYS)
    with visit.site.transaction() as connection:
        own = signing_in.lock_with(connection, visit, wanted.id)
        if own.garden and own.id != wanted.id and not (switch and shown in (None, own.garden.id)):
            raise ConflictError(signing_in.in_another_garden(own.garden))
        # Asked again under the lock, or a device that is being signed out could slip back in.
        player = player_by_id(connection, wanted.id)
        if player is None or player.garden is None or connection.scalar(known) != garden_id:
            raise unknown
        connection.execute(update(gardens).filter_by(id=garden_id).values(key_unseen=False))
        signing_in.become(connection, visit, own, player)
        return Restored(player.garden.name, counting.points_of(connection, player.id))


def rename(visit: Visit, typed_name: str, *, shown: int | None = None) -> str:
    """The garden keeps its points and key."""
    with visit.site.transaction() as connection:
        garden_devices.own_garden(connection, visit, shown)
    name = clean_name(typed_name)
    spend(visit, Limit.GARDENS)
    with visit.site.transaction() as connection:
        register.rename(connection, garden_devices.lock_own_garden(connection, visit, shown), name)
    return name


def replace_key(
    visit: Visit, *, sign_out_others: bool = False, shown: int | None = None, order: KeyOrder | None = None
) -> Planted:
    """The old key stops working. Other devices stay in, unless they are signed out. Slow: it hashes a key."""
    with visit.site.transaction() as connection:
        garden_devices.own_garden(connection, visit, shown)
    spend(visit, Limit.GARDENS)
    key, key_columns = _make_key(visit, order)
    with visit.site.transaction() as connection:
        _, garden = _lock_signed_in(connection, visit, shown)
        old_hash = _key_hash(connection, garden.id)
        if old_hash != key_columns["key_hash"]:
            # A request that arrives late must not end a newer key that the player has written down.
            if order and order.replaces != keys.edition(old_hash):
                raise OutOfDateError(
                    message(
                        "key_replaced", "Your key was replaced after this page was opened, so nothing was changed now."
                    )
                )
            connection.execute(update(gardens).filter_by(id=garden.id).values(key_columns))
            if sign_out_others:
                others = garden_devices.others(connection, garden.id, visit.device)
                signing_in.sign_out(connection, others, SignedOut.REMOVED)
    return Planted(garden.name, key)


def note_key_seen(visit: Visit, edition: str) -> None:
    with visit.site.transaction() as connection:
        garden = garden_devices.lock_own_garden(connection, visit)
        if keys.edition(_key_hash(connection, garden.id)) == edition:
            connection.execute(update(gardens).filter_by(id=garden.id).values(key_unseen=False))


def leave(visit: Visit, *, shown: int | None = None) -> None:
    """Sign this browser out. The garden keeps its points and its matches."""
    with visit.site.transaction() as connection:
        _lock_signed_in(connection, visit, shown)
        signing_in.sign_out(connection, [visit.device])


def delete_own(visit: Visit, *, shown: int | None = None) -> None:
    """The garden leaves the boards and frees its name. Its points pass to no other."""
    with visit.site.transaction() as connection:
        player_id, garden = _lock_signed_in(connection, visit, shown)
        club_progress.expect_garden_to_go(connection, visit.site, garden.id)
        signing_in.delete_garden(connection, visit, player_id, garden.id)


def _lock_signed_in(connection: Connection, visit: Visit, shown: int | None) -> tuple[int, Garden]:
    """The player's id and its garden, with every lock that signing a browser out needs."""
    garden_id = garden_devices.own_garden(connection, visit, shown).id
    player = signing_in.lock_with(connection, visit)
    return player.id, garden_devices.own_garden(connection, visit, garden_id)


def _make_key(visit: Visit, order: KeyOrder | None) -> tuple[str, dict[str, object]]:
    """A key as it is shown, and what is stored of it."""
    key = keys.ordered_key(order.secret, visit.device) if order else keys.new_key()
    return keys.shown(key), {"key_hash": keys.key_hash(key, visit.site.salt), "key_unseen": order is not None}


def _key_hash(connection: Connection, garden_id: int) -> str:
    stored: str = connection.execute(select(gardens.c.key_hash).filter_by(id=garden_id)).scalar_one()
    return stored
