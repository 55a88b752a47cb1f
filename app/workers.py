"""The life of `serve`'s processes: none outlives its parent, and none can hold up a stop."""

import multiprocessing
import os
import signal
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from multiprocessing.process import BaseProcess
from threading import Thread, Timer
from typing import Any

from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

GRACE_SECONDS = 8
"""How long requests in flight get to finish after a stop. Docker allows 10 in all."""
_LAST_SECONDS = 1


class Supervisor(Multiprocess):
    def join_all(self) -> None:
        deadline = time.monotonic() + GRACE_SECONDS + _LAST_SECONDS
        for worker in self.processes:
            worker.process.join(max(deadline - time.monotonic(), 0))
            worker.process.kill()
        super().join_all()


def _stop_after(parent: BaseProcess) -> None:
    parent.join()
    signal.raise_signal(signal.SIGTERM)


def create_mortal_worker() -> FastAPI:
    from app.main import create_worker  # the supervisor has no use for the application

    if parent := multiprocessing.parent_process():
        Thread(target=_stop_after, args=[parent], daemon=True).start()
    app = create_worker()
    lifespan = app.router.lifespan_context

    @asynccontextmanager
    async def then_leave(app: FastAPI) -> AsyncIterator[Any]:
        async with lifespan(app) as state:
            yield state
            # Python would wait for every thread, and one may be stuck on a lock. Nothing uncommitted was promised.
            last_resort = Timer(_LAST_SECONDS, os._exit, [0])
            last_resort.daemon = True
            last_resort.start()

    app.router.lifespan_context = then_leave
    return app
