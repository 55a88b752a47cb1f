"""Bringing a database up to date, safely when several processes start at once."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, Engine, exc, func, select

from app.errors import StartupError
from app.resources import MIGRATIONS

_ADVISORY_LOCK = int.from_bytes(b"gin-gard")


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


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
            command.upgrade(alembic_config(connection), "head")
    except (exc.DBAPIError, OSError) as error:
        cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        raise StartupError(f"cannot use the database at {where}: {cause}") from None
    except CommandError as error:
        raise StartupError(f"the database at {where} is from a later release of Gin Garden ({error})") from None
