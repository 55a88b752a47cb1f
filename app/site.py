"""What every service is handed: the site, and who is visiting it."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, Engine, select

from app.aside import Aside, in_place
from app.database import open_engine, resolve_url, transaction
from app.migrate import migrate
from app.settings import Settings
from app.tables import site_values


@dataclass
class Site:
    settings: Settings
    engine: Engine
    salt: bytes
    """Lives in the database, so that a restored backup needs nothing else to recognise its keys."""
    now: Callable[[], datetime] = lambda: datetime.now(UTC)
    aside: Aside = in_place
    """Runs a review or a log check."""

    @staticmethod
    def open(settings: Settings) -> "Site":
        """Connect and migrate. Raises `StartupError`."""
        engine = open_engine(resolve_url(settings.database_url), settings.pool_size)
        migrate(engine)
        with transaction(engine) as connection:
            salt = connection.execute(select(site_values.c.value).filter_by(name="salt")).scalar_one()
        return Site(settings, engine, bytes.fromhex(salt))

    def transaction(self) -> AbstractContextManager[Connection]:
        return transaction(self.engine)

    def check_health(self) -> None:
        with self.transaction() as connection:
            connection.execute(select(site_values.c.name)).all()

    def close(self) -> None:
        self.engine.dispose()


class Visit(NamedTuple):
    site: Site
    device: str
    """The hash of the device's cookie. It has no row until it starts a match or joins a garden."""
    address: str
