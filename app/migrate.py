"""Bringing a database up to date, safely when several processes start at once."""

from pathlib import Path

from sqlalchemy import Connection, Engine, exc, func, inspect, select, text

from app.errors import StartupError
from app.resources import MIGRATIONS

_ADVISORY_LOCK = int.from_bytes(b"gin-gard")
_REVISIONS = sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/*.py"))
"""A migration's file is named for its revision: `0001_first_tables.py`."""


def _stored_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def _upgrade(connection: Connection) -> None:
    # Imported late: a worker that finds nothing to do is 10 MB smaller without Alembic.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")


def migrate(engine: Engine) -> None:
    """Apply what is missing, in one transaction. Raises `StartupError`."""
    on_sqlite = engine.dialect.name == "sqlite"
    where = engine.url.database if on_sqlite else engine.url.set(drivername="postgresql", query={})
    try:
        if on_sqlite:
            Path(str(engine.url.database)).parent.mkdir(parents=True, exist_ok=True)
        with engine.begin() as connection:
            if on_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
            stored = _stored_revision(connection)
            if stored not in (None, *_REVISIONS):
                raise StartupError(f"the database at {where} is from a later release of Gin Garden")
            if stored != _REVISIONS[-1]:
                _upgrade(connection)
    except (exc.DBAPIError, OSError) as error:
        cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        raise StartupError(f"cannot use the database at {where}: {cause}") from None
