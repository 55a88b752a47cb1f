"""Connections and transactions, alike on SQLite and PostgreSQL."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import structlog
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.pool import ConnectionPoolEntry, QueuePool

from app.errors import StartupError, UnavailableError

WAIT_SECONDS = 10
"""How long a request waits for a connection or for SQLite's write lock."""
IDLE_SECONDS = 1

_URL_FORMS = "DATABASE_URL must look like postgresql://user:password@host/name or sqlite:///path/to/file.db"
# So that a database that vanishes without closing its sockets gives a 503 and not a hang.
_POSTGRES_TIMEOUTS = {"connect_timeout": "3", "keepalives_idle": "5", "tcp_user_timeout": "10000"}

log = structlog.get_logger()


def resolve_url(setting: str | None) -> URL:
    if setting is None:
        return URL.create("sqlite", database=str(user_data_path("gin-garden", False) / "garden.db"))
    try:
        url = make_url(setting.strip().strip("\"'"))
    except (exc.ArgumentError, ValueError):
        raise StartupError(_URL_FORMS) from None
    backend = url.drivername.lower().partition("+")[0]
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg", query={**_POSTGRES_TIMEOUTS, **url.query})
    if backend == "sqlite" and url.database and url.database != ":memory:":
        return URL.create("sqlite", database=str(Path(url.database).expanduser()))
    raise StartupError(_URL_FORMS)


def open_engine(url: URL, pool_size: int) -> Engine:
    on_sqlite = url.drivername == "sqlite"
    # SQLite begins at the first write, with the write lock. Reads before it take no lock, and see the latest
    # commit, just as they do in PostgreSQL's READ COMMITTED.
    arguments = {"timeout": WAIT_SECONDS, "isolation_level": "IMMEDIATE"} if on_sqlite else {}
    engine = create_engine(
        url,
        connect_args=arguments,
        poolclass=QueuePool,
        pool_size=pool_size,
        max_overflow=0,  # overflow connections are opened and closed all the time under load
        pool_timeout=WAIT_SECONDS,
        pool_use_lifo=True,
        hide_parameters=True,  # seeds are among them
    )
    if on_sqlite:
        event.listen(engine, "connect", _prepare_sqlite)
    else:
        _ping_idle_connections(engine)
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _: ConnectionPoolEntry) -> None:
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # Processes that switch a new file to WAL at once are refused without the usual wait.
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _ping_idle_connections(engine: Engine) -> None:
    """Replace connections that died while idle. `pool_pre_ping` would cost a busy server a round trip a move."""

    @event.listens_for(engine, "checkout")
    def ping(connection: Any, entry: ConnectionPoolEntry, _: object) -> None:
        now = time.monotonic()
        idle, entry.info["used_at"] = now - entry.info.get("used_at", now), now
        if idle > IDLE_SECONDS:
            try:
                engine.dialect.do_ping(connection)
            except engine.dialect.loaded_dbapi.Error as error:
                raise exc.InvalidatePoolError from error


@contextmanager
def transaction(engine: Engine) -> Iterator[Connection]:
    """Commits on leaving, or rolls back on any error. A database that fails raises `UnavailableError`."""
    try:
        with engine.begin() as connection:
            yield connection
    except (exc.OperationalError, exc.InterfaceError, exc.TimeoutError) as error:
        # The driver's message may quote a row, so only its kind is logged.
        log.warning("database unavailable", cause=type(getattr(error, "orig", error)).__name__)
        raise UnavailableError from error


@contextmanager
def one_statement(connection: Connection) -> Iterator[None]:
    """For a read, or a transaction's only write, that comes before anything else in it.

    It commits by itself on PostgreSQL, which saves the round trips for BEGIN and COMMIT. SQLite has none to save.
    """
    if connection.dialect.name == "sqlite":
        yield
        return
    driver: Any = connection.connection.driver_connection
    driver.autocommit = True
    try:
        yield
    finally:
        if not driver.closed:
            driver.autocommit = False


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that takes ON CONFLICT clauses."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)
