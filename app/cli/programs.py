"""A bot in any language: a program that answers each line of JSON with a move, as `gin-garden bot` does."""

import json
import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Timer

from engine.errors import GameError
from engine.position import Position

STARTING_SECONDS = 5
"""Added to the time limit for a program's first answer."""
_LEAVING_SECONDS = 1
_LONGEST_LINE = 1000


class ProgramError(GameError):
    """What a program did instead of answering, worded to follow its name."""


class Program:
    def __init__(self, command: str, time_limit: float) -> None:
        self._time_limit, self._grace, self._late = time_limit, STARTING_SECONDS, False
        try:
            words = command if sys.platform == "win32" else shlex.split(command)
            # In a group of its own, so that whatever a wrapper script starts can be stopped with it.
            self._process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=0)
        except (OSError, ValueError) as error:
            raise GameError(f"cannot start {command}: {_why_not_started(error)}") from None
        assert self._process.stdin
        assert self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout

    def __call__(self, position: Position) -> str:
        allowed, self._grace = self._time_limit + self._grace, 0
        watch = Timer(allowed, self._time_out)
        watch.start()
        try:
            answer = self._ask(json.dumps(position.to_json()))
            status = None if answer else self._process.wait()
        finally:
            watch.cancel()
        if self._late:
            raise ProgramError(f"gave no answer within {allowed:g} s. Does it end each line, and flush it?")
        if status is not None:
            how = f"exit code {status}" if status >= 0 else f"signal {-status}"
            raise ProgramError(f"ended with {how} instead of answering")
        return answer.decode("utf-8-sig", "replace").strip()

    def close(self) -> None:
        """End its input, give it a moment to finish, and stop whatever is left."""
        with suppress(OSError):
            self._input.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_LEAVING_SECONDS)
        self._kill()
        self._process.wait()
        self._output.close()

    def _ask(self, line: str) -> bytes:
        with suppress(OSError):  # it has died, which the empty answer will show
            self._input.write(f"{line}\n".encode())
            self._input.flush()
        return self._output.readline(_LONGEST_LINE)

    def _time_out(self) -> None:
        self._late = True
        self._kill()

    def _kill(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)


def _why_not_started(error: OSError | ValueError) -> str:
    if isinstance(error, FileNotFoundError) and os.sep in str(error.filename) and Path(error.filename).is_file():
        return "the interpreter on its first line was not found. Was it saved with Windows line ends?"
    return str(getattr(error, "strerror", error))
