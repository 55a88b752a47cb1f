"""Where slow work on a log is done. In a thread it would take the interpreter from other players' moves."""

import os
from collections.abc import Callable
from functools import cache
from typing import Protocol, TypeVar

from anyio import from_thread, to_process
from threadpoolctl import threadpool_limits

from engine.log import Log

T = TypeVar("T")


class Aside(Protocol):
    def __call__(self, job: Callable[[Log], T], log: Log) -> T: ...


def in_place(job: Callable[[Log], T], log: Log) -> T:
    return job(log)


def in_second_process(job: Callable[[Log], T], log: Log) -> T:
    """For a request's thread. The process starts at the first job, is replaced if it dies, and ends with ours."""
    return from_thread.run(to_process.run_sync, _run_gently, job, log)


def _run_gently(job: Callable[[Log], T], log: Log) -> T:
    _give_way()
    return job(log)


@cache
def _give_way() -> None:
    threadpool_limits(1)
    if hasattr(os, "nice"):
        os.nice(10)
