"""The arena's bots: found by name, timed, and held to the rules."""

import atexit
import json
import re
import sys
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from time import perf_counter, process_time

from app.cli.programs import Program, ProgramError
from engine.bots import LEVELS, Level, bot_named
from engine.errors import GameError, quoted
from engine.moves import Move, parse_move
from engine.position import Position

TIME_LIMIT = 10.0

_FUNCTION = re.compile(r"[\w.-]+:[\w.]*")
_COMMAND = re.compile(r"[\s/\\]")
_running: dict[tuple[str, int], Program] = {}


def our_bot(name: str) -> Level | None:
    """A level's latest version, or the version with this tag."""
    name = name.strip().lower()
    return LEVELS.get(name) or bot_named(name)


def is_command(name: str) -> bool:
    return bool(_COMMAND.search(name.strip()))


@cache
def load_bot(name: str) -> Callable[[Position], object]:
    """A level, a version's tag, or `module:callable` from the current folder or the installed packages."""
    if level := our_bot(name):
        return level.play
    if not _FUNCTION.fullmatch(name):
        raise GameError(
            f"{quoted(name)} is not a bot: choose {', '.join(LEVELS)} or module:callable, "
            "or a version like hard-1, or a command like ./mybot or 'node mybot.js'"
        )
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        guest: Callable[[Position], object] = resolve_name(name.replace(".py:", ":"))
    except (Exception, SystemExit) as error:
        raise GameError(f"cannot load {name}: {type(error).__name__}: {error}") from None
    if not callable(guest):
        raise GameError(f"{name} is not a function that takes a position")
    return guest


def _program(command: str, entry: int, time_limit: float) -> Program:
    """Started once in each process that plays. One entered twice runs twice, so neither sees the other's cards."""
    if (command, entry) not in _running:
        _running[command, entry] = Program(command, time_limit)
    return _running[command, entry]


@atexit.register
def stop_programs() -> None:
    while _running:
        _running.popitem()[1].close()


class Contestant:
    """A bot under the arena's eye: each move is timed, and checked so that a fault can be put to its name."""

    def __init__(self, name: str, entry: int = 0, time_limit: float = TIME_LIMIT) -> None:
        self.name, self.play = name, _program(name, entry, time_limit) if is_command(name) else load_bot(name)
        self.seconds: list[float] = []
        self._clock = perf_counter if is_command(name) else process_time

    def __call__(self, position: Position) -> Move:
        started = self._clock()
        try:
            answer = self.play(position)
        except ProgramError as error:
            raise self._fault(str(error), position) from None
        except (Exception, SystemExit) as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            where = f"{Path(frame.filename).name}, line {frame.lineno}"
            raise self._fault(f"raised {error!r} at {where}", position) from None
        self.seconds.append(self._clock() - started)
        try:
            move = parse_move(str(answer))
        except GameError:
            raise self._fault(f"answered {quoted(answer)}, which is not a move", position) from None
        if move not in (legal := position.legal_moves()):
            raise self._fault(f"played {move}, but may only play {', '.join(map(str, legal))}", position)
        return move

    def _fault(self, what: str, position: Position) -> GameError:
        return GameError(f"{self.name} {what}\nThe position: {json.dumps(position.to_json())}")
