"""A real `gin-garden serve` process on loopback, for tests and benchmarks."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

import httpx

from bench.postgres import free_port

ROOT = Path(__file__).resolve().parent.parent
START_SECONDS = 60


def environment(database_url: str, **settings: object) -> dict[str, str]:
    """Ours, with these settings in place of any that the caller's shell has."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("GIN_GARDEN_")}
    chosen = {f"GIN_GARDEN_{name.upper()}": str(value) for name, value in settings.items()}
    return {**inherited, **chosen, "DATABASE_URL": database_url}


class Server:
    """Keeps its port and its log across restarts."""

    def __init__(self, database_url: str, log: Path, workers: int = 1, **settings: object) -> None:
        self.port, self.log = free_port(), log
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [sys.executable, "-m", "app", "serve", "--port", str(self.port), "--workers", str(workers)]
        self._environment = environment(database_url, **settings)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, env=self._environment, cwd=ROOT, stdout=log, stderr=log, start_new_session=True
            )
        deadline = time.monotonic() + START_SECONDS
        with httpx.Client(trust_env=False, timeout=START_SECONDS) as client:
            while self.process.poll() is None and time.monotonic() < deadline:
                with suppress(httpx.TransportError):
                    if client.get(f"{self.url}/healthz").is_success:
                        return
                time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"the server did not start:\n{self.log.read_text()}")

    def stop(self) -> None:
        self.process.terminate()
        try:
            self.process.wait(15)
        finally:
            self.kill()

    def kill(self) -> None:
        """SIGKILL, for the workers too."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
