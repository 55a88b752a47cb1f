"""`gin-garden arena`: ours or anyone's bots against each other, on every core."""

import json
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from functools import cache, partial
from itertools import chain
from multiprocessing import get_context
from pathlib import Path
from pkgutil import resolve_name
from statistics import fmean
from time import process_time
from typing import Any, NamedTuple

import click
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from engine.arena import Pair, pair_terms, play_pair, standing
from engine.bots import LEVELS
from engine.errors import GameError, quoted
from engine.match import Terms
from engine.moves import Move, parse_move
from engine.position import Position
from engine.rules import RULES


class Contestant:
    """A bot under the arena's eye: each move is timed, and checked so that a fault can be put to its name."""

    def __init__(self, name: str) -> None:
        self.name, self.play = name, load_bot(name)
        self.seconds: list[float] = []

    def __call__(self, position: Position) -> Move:
        started = process_time()
        try:
            answer = self.play(position)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            where = f"{Path(frame.filename).name}, line {frame.lineno}"
            raise self._fault(f"raised {error!r} at {where}", position) from None
        self.seconds.append(process_time() - started)
        try:
            move = parse_move(str(answer))
        except GameError:
            raise self._fault(f"answered {quoted(answer)}, which is not a move", position) from None
        if move not in (legal := position.legal_moves()):
            raise self._fault(f"played {move}, but may only play {', '.join(map(str, legal))}", position)
        return move

    def _fault(self, what: str, position: Position) -> GameError:
        return GameError(f"{self.name} {what}\nThe position: {json.dumps(position.to_json())}")


class TimedPair(NamedTuple):
    pair: Pair
    seconds: tuple[list[float], list[float]]


@cache
def load_bot(name: str) -> Callable[[Position], object]:
    """A level, or `module:callable` from the current folder or the installed packages."""
    if name.lower() in LEVELS:
        return LEVELS[name.lower()].play
    if ":" not in name:
        raise GameError(f"{quoted(name)} is not a bot: choose {', '.join(LEVELS)} or module:callable")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        guest: Callable[[Position], object] = resolve_name(name.replace(".py:", ":"))
    except Exception as error:
        raise GameError(f"cannot load {name}: {type(error).__name__}: {error}") from None
    if not callable(guest):
        raise GameError(f"{name} is not a function that takes a position")
    return guest


def _timed_pair(names: tuple[str, str], terms: Terms) -> TimedPair:
    # What a guest prints while it is being debugged must not spoil the JSON.
    with redirect_stdout(sys.stderr):
        first, second = map(Contestant, names)
        return TimedPair(play_pair(terms, first, second), (first.seconds, second.seconds))


def _use_one_thread() -> None:
    threadpool_limits(1)


def _timed_pairs(names: tuple[str, str], deals: list[Terms], workers: int) -> Iterator[TimedPair]:
    play = partial(_timed_pair, names)
    if workers == 1:
        with threadpool_limits(1):
            yield from map(play, deals)
        return
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _use_one_thread)
    try:
        yield from pool.map(play, deals)
    except BrokenProcessPool:
        raise GameError("a bot ended the process that it was playing in") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _side_report(name: str, results: list[TimedPair], side: int) -> dict[str, Any]:
    seconds = sorted(chain.from_iterable(result.seconds[side] for result in results))
    return {
        "name": name,
        **standing([result.pair for result in results], side)._asdict(),
        "ms_per_decision": 1000 * fmean(seconds),
        "ms_p99": 1000 * seconds[len(seconds) * 99 // 100],
    }


def _as_text(report: dict[str, Any]) -> str:
    sides = report["bots"]
    rows = {
        "": [side["name"] for side in sides],
        "matches won": [f"{side['wins']} ({side['win_rate']:.1%})" for side in sides],
        "95% interval": ["{:.1%} to {:.1%}".format(*side["interval"]) for side in sides],
        "points a hand": [f"{side['points_per_hand']:+.2f}" for side in sides],
        **{
            f"hands won by {outcome}": [f"{side['shares'][outcome]:.1%}" for side in sides]
            for outcome in sides[0]["shares"]
        },
        "CPU a decision": [f"{side['ms_per_decision']:.3f} ms" for side in sides],
        "99th percentile": [f"{side['ms_p99']:.3f} ms" for side in sides],
    }
    width = 3 + max(len(cell) for cells in rows.values() for cell in cells)
    heading = "{pairs} pairs, {hands} hands, {rules} rules to {target}, seed {seed}".format_map(report)
    lines = [f"{title:<21}{first:>{width}}{second:>{width}}" for title, (first, second) in rows.items()]
    return "\n".join([heading, *lines])


@click.command()
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@click.option("--pairs", type=click.IntRange(1), default=100, show_default=True, help="Pairs of matches.")
@click.option("--seed", type=int, default=1, show_default=True, help="Picks the decks.")
@click.option("--rules", type=click.Choice(list(RULES)), default="standard", show_default=True)
@click.option("--target", type=int, default=100, show_default=True, help="The score that wins a match.")
@click.option("--workers", type=click.IntRange(1), help="Processes to play in.  [default: one a core]")
@click.option("--json", "as_json", is_flag=True, help="Print the results as one line of JSON.")
def arena(
    first: str,
    second: str,
    pairs: int,
    seed: int,
    rules: str,
    target: int,
    workers: int | None,
    as_json: bool,
) -> None:
    """Play bot A against bot B, each deck twice with the seats swapped.

    A bot is easy, medium, hard, expert, or module:callable for a function of your own that takes a position
    and returns a move.
    """
    names = (first, second)
    try:
        RULES[rules].check_target(target)
        deals = [pair_terms(RULES[rules], target, seed, number) for number in range(pairs)]
        playing = _timed_pairs(names, deals, min(workers or os.cpu_count() or 1, pairs))
        results = list(tqdm(playing, total=pairs, unit="pair", leave=False, disable=None))
    except GameError as error:
        raise click.ClickException(str(error)) from None
    report = {
        "pairs": pairs,
        "hands": sum(result.pair.hands for result in results),
        "rules": rules,
        "target": target,
        "seed": seed,
        "bots": [_side_report(name, results, side) for side, name in enumerate(names)],
    }
    click.echo(json.dumps(report) if as_json else _as_text(report))
