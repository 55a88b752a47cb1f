import gc
import os
import shutil
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from threadpoolctl import threadpool_limits

from app.main import create_app
from app.server.logging import configure_logs
from app.settings import Settings
from app.site import Site
from bench.postgres import Cluster
from engine.bots import VERSIONS
from tests.tools import need_postgres

_ALWAYS_ON_BOTH = ("api/test_matches.py", "test_journey.py", "test_migrate.py", "test_jobs.py")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Most tests that run on both databases have their PostgreSQL run in `make test-long`."""
    on_sqlite = {(item.path, item.originalname) for item in items if _database_of(item) == "sqlite"}
    for item in items:
        twin = _database_of(item) == "postgresql" and (item.path, item.originalname) in on_sqlite
        if twin and not item.path.as_posix().endswith(_ALWAYS_ON_BOTH):
            item.add_marker(pytest.mark.long)


def _database_of(item):
    return item.callspec.params.get("database_url") if hasattr(item, "callspec") else None


@pytest.fixture(autouse=True)
def _no_outside_settings(monkeypatch):
    for name in [name for name in os.environ if name.startswith("GIN_GARDEN_") or name == "DATABASE_URL"]:
        monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def _logs_as_in_production():
    configure_logs("warning")


@pytest.fixture(scope="session", autouse=True)
def _tuned_like_a_worker():
    """More threads for arithmetic would only wait for the core that another test has."""
    threadpool_limits(1)
    gc.freeze()
    gc.set_threshold(150_000, 5, 5)


@pytest.fixture
def steady_judge(monkeypatch):
    """A released Expert, for tests of what is said about chosen positions. Their premises outlast a new judge."""
    monkeypatch.setattr("engine.bots.evaluation.JUDGE", VERSIONS["expert-2"])


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("migrated") / "garden.db"
    Site.open(Settings(database_url=f"sqlite:///{path}")).close()
    return path


@pytest.fixture(scope="session")
def cluster():
    with Cluster(need_postgres(), "fsync=off", "max_connections=300") as running:
        yield running


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/garden.db"


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, sqlite_url):
    """An empty database of each kind in turn."""
    return sqlite_url if request.param == "sqlite" else request.getfixturevalue("cluster").new_schema()


@pytest.fixture(scope="session")
def built_routes():
    """FastAPI builds each application's routes on first use, which would be a third of a usual test's time."""
    return []


@pytest.fixture
def make_app(database_url, migrated_file, built_routes):
    """Builds an application with these settings. Each is like one more server on the same database."""
    apps = []

    def make(**settings):
        # Copying is far quicker than migrating.
        if database_url.startswith("sqlite") and not (file := Path(database_url.removeprefix("sqlite:///"))).exists():
            shutil.copy(migrated_file, file)
        settings.setdefault("background_jobs", False)  # tests run them when they choose, with `background.run_due`
        apps.append(create_app(Settings(database_url=database_url, **settings)))
        if built_routes is not None and not settings.get("metrics"):  # that route belongs to its own application
            built_routes[:] = built_routes or apps[-1].router.routes
            apps[-1].router.routes[:] = built_routes
        return apps[-1]

    yield make
    for made in apps:
        made.state.site.close()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def site(app):
    return app.state.site


@pytest.fixture
def client(app):
    """One device. `TestClient(app)` makes another."""
    with TestClient(app) as device:
        yield device
