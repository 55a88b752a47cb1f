"""A player's seats: listing them, and passing them between the player's browsers.

A match's row names the device that holds each seat, and the seat is that device's player's. When a browser signs out,
a placeholder device takes over its seats, so that they stay with the player.
"""

import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, false, func, insert, or_, select, union_all, update

from app.db.tables import attendance, devices, matches, players, results
from app.errors import ConflictError, NotFoundError
from app.services.matches import clock_time, notices, store
from app.services.matches.kinds import BOT, DAILY, KINDS, MatchKind, daily_tries, kind_of
from app.services.matches.kinds.between_friends import INVITE_LASTS
from app.services.matches.store import SELECT_MATCHES, StoredMatch
from app.services.matches.views import MatchView, view_of
from app.services.players.devices import lock_owner
from app.services.players.identity import devices_of, player_id_of
from app.site import Visit
from engine.hand import Seat
from engine.messages import message

MOST_LISTED = 200
"""The latest to have moved. Each is dealt again to be listed."""

_DEVICE_COLUMNS = (matches.c.device_id, matches.c.other_device_id)
_CLEARED = func.coalesce(attendance.c.cleared_seq == matches.c.seq, false())
_UNANSWERED = matches.c.cut.is_(None) & matches.c.awaited.is_not(None)
_EITHER_SEAT = union_all(
    *(
        SELECT_MATCHES.add_columns(matches.c.moved_at, _CLEARED.label("cleared"))
        .add_columns((_UNANSWERED & (matches.c.awaited == int(seat))).label("offered"))
        .outerjoin(attendance, (attendance.c.match_id == matches.c.id) & (attendance.c.seat == int(seat)))
        .where(_DEVICE_COLUMNS[seat].in_(bindparam("holders", expanding=True)), ~matches.c.finished)
        .where(~_UNANSWERED | (matches.c.moved_at > bindparam("lapsed_before")))
        for seat in Seat
    )
).subquery()
_seats = _EITHER_SEAT.c
_UNFINISHED = select(_EITHER_SEAT).order_by(_seats.cleared, _seats.moved_at.desc()).limit(bindparam("most"))
_TAKING_ROOM = select(func.count()).where(_seats.kind == bindparam("kind"), ~_seats.cleared, ~_seats.offered)
_RESULT_OWNERS = select(results.c.seat, results.c.player_id).filter_by(match_id=bindparam("match"))
_DEVICE_OWNERS = select(devices.c.id, devices.c.player_id).where(devices.c.id.in_(bindparam("devices")))


class Held(NamedTuple):
    view: MatchView
    here: bool
    """Whether this device holds the seat, rather than another of its player's."""
    moved_at: datetime
    cleared: bool
    """Whether it was cleared from the lobby, and nothing has happened in it since."""


class _Row(NamedTuple):
    stored: StoredMatch
    seat: Seat
    moved_at: datetime
    cleared: bool


def own_devices(connection: Connection, device: str) -> set[str]:
    """This device and its player's others, placeholders included."""
    return {device, *connection.scalars(select(devices.c.id).where(devices.c.player_id == player_id_of(device)))}


def own_seat(stored: StoredMatch, device: str, own: set[str]) -> Seat | None:
    """The device's seat or, failing that, the seat of another of its player's."""
    seat = stored.seat_of(device)
    return next((seat for seat in Seat if stored.devices[seat] in own), None) if seat is None else seat


def looking_back(connection: Connection, ended: StoredMatch, device: str) -> Seat | None:
    """The device's seat in a finished match or, failing that, the seat whose result is its player's."""
    seat = ended.seat_of(device)
    return store.players_seat(connection, ended, device) if seat is None else seat


def seat_owners(connection: Connection, stored: StoredMatch) -> tuple[int | None, int | None]:
    """The players' ids, by seat. None for the computer, an empty seat, or a garden that has been deleted."""
    if stored.finished and (by_seat := dict(connection.execute(_RESULT_OWNERS, {"match": stored.id}).all())):
        return by_seat.get(0), by_seat.get(1)
    by_device = dict(connection.execute(_DEVICE_OWNERS, {"devices": stored.devices}).all())
    return by_device.get(stored.device_id), by_device.get(stored.other_device_id)


def holder_for(connection: Connection, player_id: int, now: datetime) -> str:
    """A device to seat this player with: its latest browser, or a placeholder. The caller holds `lock_players`."""
    return next(iter(devices_of(connection, player_id)), None) or _new_placeholder(connection, player_id, now)


def _new_placeholder(connection: Connection, player_id: int, now: datetime) -> str:
    placeholder = f"placeholder-{secrets.token_hex(16)}"
    garden_id = select(players.c.garden_id).filter_by(id=player_id).scalar_subquery()
    whose = {"player_id": player_id, "garden_id": garden_id}
    connection.execute(insert(devices).values(id=placeholder, active_at=now, placeholder=True, **whose))
    return placeholder


def lock_matches_of(connection: Connection, player_ids: Sequence[int]) -> None:
    """Before the players' devices are locked, if `release` may follow: a match that ends locks them in that order."""
    holders = connection.scalars(select(devices.c.id).where(devices.c.player_id.in_(player_ids))).all()
    seated = or_(*(column.in_(holders) for column in _DEVICE_COLUMNS), matches.c.invited_id.in_(player_ids))
    changing = select(matches.c.id).where(seated, ~matches.c.finished | matches.c.other_device_id.is_not(None))
    connection.execute(changing.order_by(matches.c.id).with_for_update(key_share=True)).all()


def release(connection: Connection, device: str, *, keep_solo: bool = False) -> None:
    """Leave the device's seats with its player. With `keep_solo` it keeps its unfinished matches with the computer."""
    seated = or_(*(column == device for column in _DEVICE_COLUMNS))
    solo = [kind.name for kind in KINDS.values() if keep_solo and not kind.between_people]
    passing = seated & (matches.c.finished | matches.c.kind.not_in(solo))
    holder = connection.execute(select(devices).filter_by(id=device)).first()
    if not (holder and holder.player_id and connection.scalar(select(exists().where(passing)))):
        return
    followed = select(matches.c.id).where(passing, ~matches.c.finished | matches.c.other_device_id.is_not(None))
    notices.lock_and_notify(connection, list(connection.scalars(followed)))
    placeholder = _new_placeholder(connection, holder.player_id, holder.active_at)
    for column in _DEVICE_COLUMNS:
        connection.execute(update(matches).where(passing, column == device).values({column: placeholder}))


def _unfinished(connection: Connection, visit: Visit, holders: set[str]) -> list[_Row]:
    """Latest first and cleared last, without the invites that have lapsed."""
    rows, now = {}, visit.site.now()
    values = {"holders": list(holders), "most": MOST_LISTED, "lapsed_before": now - INVITE_LASTS}
    for *columns, moved_at, cleared, _ in connection.execute(_UNFINISHED, values):
        stored = StoredMatch._make(columns)
        seat = own_seat(stored, visit.device, holders)
        if seat is not None and not kind_of(stored).lapsed(stored, now):
            rows[stored.id] = _Row(stored, seat, moved_at, bool(cleared))
    return list(rows.values())


def held(visit: Visit) -> list[Held]:
    """Those that wait for this person come first, and then the latest. Practice is left out."""
    with visit.site.transaction() as connection:
        rows = _unfinished(connection, visit, own_devices(connection, visit.device))
        clock = _clock(connection, visit, [row.stored for row in rows])
    listed = [
        Held(_view(stored, seat, clock), stored.devices[seat] == visit.device, moved_at, cleared)
        for stored, seat, moved_at, cleared in rows
        if kind_of(stored).recorded
    ]
    return sorted(listed, key=lambda entry: entry.view.waiting)


def check_room(connection: Connection, visit: Visit, kind: MatchKind) -> None:
    """Raises `ConflictError` if the device may have no more matches of this kind. The caller holds its lock."""
    if kind.most_unfinished == 1:
        full = store.unfinished(connection, visit.device, kind.name) is not None
    else:
        values = {"holders": [visit.device], "kind": kind.name, "lapsed_before": visit.site.now() - INVITE_LASTS}
        full = connection.execute(_TAKING_ROOM, values).scalar_one() >= kind.most_unfinished
    if full:
        raise ConflictError(kind.too_many)


def drop_uncut(connection: Connection, device: str) -> None:
    """A match against a bot that has no cards yet gives way to any other."""
    uncut = select(matches.c.id).filter_by(device_id=device, kind=BOT.name, cut=None).where(~matches.c.finished)
    # The caller holds the device, so it must not wait for a match. One that is held is being cut.
    connection.execute(delete(matches).where(matches.c.id.in_(uncut.with_for_update(skip_locked=True))))


def resume(visit: Visit, match_id: str, *, make_room: bool = False) -> None:
    """Pass to this device the seat that another of its player's holds.

    With `make_room` it is never refused for room: the device's own match with the computer is set aside, unharmed.
    """
    with visit.site.transaction() as connection:
        stored, seat = load_players_seat(connection, visit, match_id)
        if stored.devices[seat] == visit.device:
            return
        kind = kind_of(stored)
        in_the_way = store.unfinished(connection, visit.device) if kind is BOT else None
        # Locks the matches, so what is read next stays true.
        notices.lock_and_notify(connection, [match.id for match in (stored, in_the_way) if match])
        player_id = lock_owner(connection, visit).player_id
        stored, seat = load_players_seat(connection, visit, match_id)
        if stored.devices[seat] == visit.device:
            return
        if stored.finished:
            raise ConflictError(message("match_over", "This match is over."))
        if kind is BOT:
            drop_uncut(connection, visit.device)
        if not make_room:
            check_room(connection, visit, kind)
        elif kind is BOT and (in_the_way := store.unfinished(connection, visit.device)):
            aside = _new_placeholder(connection, player_id, visit.site.now())
            connection.execute(update(matches).filter_by(id=in_the_way.id).values(device_id=aside))
        connection.execute(update(matches).filter_by(id=stored.id).values({_DEVICE_COLUMNS[seat]: visit.device}))
        if kind is DAILY:
            daily_tries.note_continued(connection, stored.id, visit.device)


def elsewhere(visit: Visit, match_id: str) -> MatchView:
    """A match in which this device or another of its player's has a seat. Raises `NotFoundError`."""
    with visit.site.transaction() as connection:
        stored, seat = load_players_seat(connection, visit, match_id)
        clock = _clock(connection, visit, [stored])
    lapsed = kind_of(stored).lapsed(stored, visit.site.now())
    return _view(stored._replace(finished=True) if lapsed else stored, seat, clock)


def _clock(connection: Connection, visit: Visit, listed: list[StoredMatch]) -> int | None:
    running = any(stored.turn_began is not None for stored in listed)
    return clock_time.now(connection, visit.site) if running else None


def _view(stored: StoredMatch, seat: Seat, clock: int | None) -> MatchView:
    return view_of(stored, kind_of(stored).match(stored), seat=seat, clock=clock)


def load_players_seat(connection: Connection, visit: Visit, match_id: str) -> tuple[StoredMatch, Seat]:
    stored = store.find(connection, match_id)
    if stored is None or (seat := own_seat(stored, visit.device, own_devices(connection, visit.device))) is None:
        raise NotFoundError(message("not_your_match", "This match does not exist, or it is not one of yours."))
    return stored, seat
