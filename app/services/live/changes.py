"""Finding out which matches have changed: by listening where the database can say, and by looking."""

import json
import time
from typing import TYPE_CHECKING, Any, NamedTuple

import structlog
from sqlalchemy import JSON, Connection, Engine, Integer, Select, Text, bindparam, cast, exc, func, select

from app.db.tables import matches
from app.db.url import resolve_url
from app.services import news
from app.services.matches.notices import CHANNEL

if TYPE_CHECKING:
    import psycopg

RETRY_SECONDS = 5


class Stamp(NamedTuple):
    seq: int
    chatter: int
    devices: tuple[str | None, str | None]
    moved: tuple[int, int] = (0, 0)
    """By seat, the `seq` that each person's latest move led to."""

    @property
    def mark(self) -> int:
        """Rises with every change."""
        return self.seq + self.chatter


def read_notice(text: str) -> tuple[str, Stamp | None]:
    """The match's id, and where it stands if the notice says so."""
    match text.split():
        case [match_id, seq, chatter, first, other, moved, replied] if (seq + chatter + moved + replied).isdecimal():
            return match_id, Stamp(int(seq), int(chatter), (first, other), (int(moved), int(replied)))
        case [match_id, seq, chatter, first, other] if (seq + chatter).isdecimal():  # from an earlier release
            return match_id, Stamp(int(seq), int(chatter), (first, other))
        case _:
            return text.partition(" ")[0], None


def _differing(pairs: Any) -> Select[*tuple[Any, ...]]:
    known = pairs.table_valued("key", "value")
    return (
        select(known.c.key, *matches.c["seq", "chatter", "device_id", "other_device_id", "moved", "other_moved"])
        .outerjoin_from(known, matches, matches.c.id == known.c.key)
        .where((matches.c.seq + matches.c.chatter).is_distinct_from(cast(known.c.value, Integer)))
    )


# The database does the comparing, so thousands of quiet matches cost this process no rows.
_DIFFERING = {
    "sqlite": _differing(func.json_each(bindparam("marks"))),
    "postgresql": _differing(func.json_each_text(cast(bindparam("marks", type_=Text), JSON))),
}


def since(connection: Connection, marks: dict[str, int]) -> dict[str, Stamp | None]:
    """The matches that are no longer at these marks. None for one that has been deleted."""
    rows = connection.execute(_DIFFERING[connection.dialect.name], {"marks": json.dumps(marks)})
    return {
        match_id: None if seq is None else Stamp(seq, chatter, (first, other), (moved, other_moved))
        for match_id, seq, chatter, first, other, moved, other_moved in rows
    }


class Listener:
    """One connection, outside the pool, that hears PostgreSQL's notices."""

    def __init__(self, engine: Engine, direct_url: str | None = None) -> None:
        """`direct_url` leads to the same database as the engine does, but past any pooler."""
        self._engine, self._url = engine, resolve_url(direct_url) if direct_url else engine.url
        self._connection: psycopg.Connection[Any] | None = None
        self._next_try = 0.0 if engine.dialect.name == "postgresql" else float("inf")

    def wait(self, seconds: float) -> set[str] | None:
        """The notices, as soon as there are any. None if some may have gone unheard."""
        try:
            if self._connection:
                return {notice.payload for notice in self._connection.notifies(timeout=seconds, stop_after=1)}
            if time.monotonic() >= self._next_try:
                self._next_try = time.monotonic() + RETRY_SECONDS
                self._connect()
                return None
        except (self._engine.dialect.loaded_dbapi.Error, exc.SQLAlchemyError) as error:
            structlog.get_logger().warning("not listening for moves", cause=type(error).__name__)
            self.close()
        time.sleep(seconds)
        return None

    def _connect(self) -> None:
        import psycopg  # it needs libpq, which a site on SQLite may lack

        from app.db.postgres import is_direct

        arguments, options = self._engine.dialect.create_connect_args(self._url.difference_update_query(["schema"]))
        self._connection = connection = psycopg.connect(*arguments, **options, autocommit=True)
        if is_direct(connection):  # a pooler would take the LISTEN, and pass on no notice
            connection.execute(f"LISTEN {CHANNEL}; LISTEN {news.CHANNEL}")
        else:
            self._next_try = float("inf")
            self.close()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None
