"""The web application."""

import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from anyio import to_thread
from fastapi import FastAPI
from fastapi.routing import iter_route_contexts
from starlette.middleware import Middleware
from starlette_compress import CompressMiddleware
from threadpoolctl import threadpool_limits
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from app import api, background, pages
from app.display.catalogues import PSEUDO, languages
from app.display.rendering import compile_templates
from app.server.logging import configure_logs
from app.server.subprocess_jobs import in_second_process
from app.services.live.match_watcher import MatchWatcher
from app.services.matches.clock_time import Heartbeat
from app.services.opponents.waiting_room import WaitingRoom
from app.settings import Settings
from app.site import Site
from app.web import refusals, streams
from app.web.guards import PostGuard, SecurityHeaders
from app.web.language_choice import LanguageChoice
from app.web.metrics import Metrics
from app.web.request_log import RequestLog
from app.web.visits import DeviceCookie
from engine.bots import LEVELS
from engine.bots.expert1 import playing as expert1
from engine.bots.expert2 import appraisal


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    # More threads than connections would only wait for one, and cost memory and contention while they did.
    to_thread.current_default_thread_limiter().total_tokens = app.state.site.settings.pool_size
    heartbeat = Heartbeat(app.state.site)  # a server that is stopping takes no moves, so it must keep no time
    streams.end_on_stop_signal(app.state.match_watcher, heartbeat.close)
    runners = [app.state.job_runner, heartbeat] if app.state.site.settings.background_jobs else []
    for runner in runners:
        runner.start()
    yield
    for runner in runners:
        runner.close()
    app.state.match_watcher.close()
    app.state.match_watcher.join()
    app.state.site.close()


def create_app(settings: Settings | None = None) -> FastAPI:
    """Open and migrate the database, and build the application on it."""
    settings = settings or Settings()
    metrics = Metrics() if settings.metrics else None
    app = FastAPI(
        title="Gin Garden",
        version=version("gin-garden"),
        description=api.DESCRIPTION,
        # FastAPI's own docs pages load scripts from another host; ours is at /docs.
        docs_url=None,
        redoc_url=None,
        lifespan=_lifespan,
        # Left on, these look for a collector in every request, and would send it exceptions' messages.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        middleware=[
            Middleware(ProxyHeadersMiddleware, trusted_hosts=settings.trusted_proxies),
            Middleware(SecurityHeaders),
            # A smaller answer fits in one packet as it is.
            Middleware(CompressMiddleware, minimum_size=1000, zstd_level=1, brotli_quality=3),
            Middleware(LanguageChoice, (*languages(), PSEUDO) if settings.pseudo_language else languages()),
            Middleware(RequestLog, metrics=metrics),
            Middleware(PostGuard),
            Middleware(DeviceCookie),
        ],
    )
    app.state.site = Site.open(settings, serving=True)
    app.state.match_watcher = app.state.lookout = MatchWatcher(app.state.site)  # the second name was released
    app.state.waiting_room = WaitingRoom(app.state.site)
    app.state.job_runner = background.runner(app.state.site)
    refusals.install(app)
    pages.install_table(app)
    api.install(app)
    pages.install(app)
    if metrics:
        app.add_api_route("/metrics", metrics.page, include_in_schema=False)
    return app


def create_worker() -> FastAPI:
    """The application, in a process tuned to do nothing else."""
    settings = Settings()
    configure_logs(settings.log_level)
    app = create_app(settings)
    app.state.site.aside = in_second_process
    app.state.job_runner.groups.append(background.slow_group(app.state.site))
    streams.allow_open_files(settings.streams_per_worker)
    threadpool_limits(1)
    # A move hands over the interpreter a dozen times. At the default 5 ms, a replay beside it would stall it.
    sys.setswitchinterval(0.0005)
    # Left to the first request that needs them, these would hold up every move beside it.
    compile_templates("matches/", "parts/", "friends/", "history/", "reviews/")
    list(iter_route_contexts(app.routes))  # FastAPI builds an included router's routes on first use
    expert1.brain()
    appraisal.brain(LEVELS["expert"].version)
    gc.freeze()  # full collections need not walk all that was imported
    # In a crowd even a young collection walks every match that has moved since the last, so they had better be rare.
    gc.set_threshold(150_000, 5, 5)
    return app
