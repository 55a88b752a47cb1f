"""Devices that talk to real servers, many at a time."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import httpx

from app.web.visits import COOKIE


def device_on(server, token=None):
    """A client with a cookie of its own, or with this one."""
    cookie = {"Cookie": f"{COOKIE}={token or secrets.token_urlsafe(32)}"}
    # There is no TLS here, and loading certificates would be the slowest part of a test.
    return httpx.Client(base_url=server.url, headers=cookie, timeout=30, trust_env=False, verify=False)


def at_once(jobs):
    """Runs each function in a thread, all released together. Gives their results."""
    gate = Barrier(len(jobs))

    def run(job):
        gate.wait()
        return job()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))
