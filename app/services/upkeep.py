"""What an operator does: deal with an offensive garden, and clear out what no one will come back for."""

from datetime import timedelta

from sqlalchemy import Connection, delete, exc, select, update

from app.errors import ConflictError, NotFoundError
from app.services import standings
from app.services.devices import Garden, lock_garden
from app.services.gardens import NAME_TAKEN
from app.services.names import clean_name, skeleton
from app.site import Site
from app.tables import allowances, bands, gardens, matches
from app.tables import standings as standings_table
from engine.errors import quoted


def _lock_named(connection: Connection, name: str) -> Garden:
    """Any look-alike of the name will do, since an offensive one may be hard to type."""
    garden = lock_garden(connection, connection.scalar(select(gardens.c.id).filter_by(skeleton=skeleton(name))))
    if garden is None:
        raise NotFoundError(f"No garden is called {quoted(name)}.")
    return garden


def rename_garden(site: Site, name: str, typed_name: str) -> str:
    new_name = clean_name(typed_name)
    try:
        with site.transaction() as connection:
            named = update(gardens).filter_by(id=_lock_named(connection, name).id)
            connection.execute(named.values(name=new_name, skeleton=skeleton(new_name)))
    except exc.IntegrityError:
        raise ConflictError(NAME_TAKEN) from None
    return new_name


def set_hidden(site: Site, name: str, *, hidden: bool) -> str:
    """A hidden garden is on no board, but keeps its name, key and points."""
    with site.transaction() as connection:
        garden = _lock_named(connection, name)
        connection.execute(update(gardens).filter_by(id=garden.id).values(hidden=hidden))
        standings.withdraw(connection, garden.id)
        if not hidden:
            standings.credit(connection, garden.id, standings.wins_of(connection, garden.id))
    return garden.name


def prune(site: Site, days: int) -> int:
    """Delete unfinished matches untouched for so long, past boards and lapsed limits. Gives the matches' count."""
    now = site.now()
    # Tomorrow's are spared too, in case midnight passes while this runs.
    live = standings.boards_at(now) | standings.boards_at(now + timedelta(days=1))
    abandoned = delete(matches).where(~matches.c.finished, matches.c.moved_at < now - timedelta(days=days))
    with site.transaction() as connection:
        for table in (standings_table, bands):
            connection.execute(delete(table).where(table.c.board.not_in(live)))
    with site.transaction() as connection:
        connection.execute(delete(allowances).where(allowances.c.renews_at < now))
    with site.transaction() as connection:
        return connection.execute(abandoned).rowcount
