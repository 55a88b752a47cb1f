"""Many players at once, of mixed levels, each moving every three seconds."""

import asyncio
import gc
import random
import secrets
import time
from contextlib import AsyncExitStack
from typing import NamedTuple

import aiohttp
import psutil
import uvloop
from sqlalchemy import delete, insert

from app import tables
from app.services.match_store import StoredMatch
from bench.figures import heading, percentile, row
from bench.player import Player, Way, open_session
from bench.population import token_of
from bench.rig import Rig
from bench.scripted import Script, scripted
from bench.server import Server
from engine.bots import LEVELS
from engine.hand import Seat
from engine.replay import steps

PLAYERS = 500
PACE_SECONDS = 3
WORKERS = 2
SLOW_SECONDS = 0.1
RAMP = (750, 1000, 1250, 1500, 2000, 3000)


class Load(NamedTuple):
    way: Way
    players: int
    seconds: int
    reviews: bool = False


class Sitting(NamedTuple):
    player: Player
    script: Script
    match_id: str
    seq: int


class Outcome(NamedTuple):
    waits: list[float]
    errors: list[Exception]
    ended: list[str]
    reviewed: list[str]
    megabytes: list[float]
    """The largest worker's resident memory, each second."""


def _sit_down(player: Player, script: Script, seq: int) -> Sitting:
    """Put the script's match in the database, that many moves in, so that matches end all through a run."""
    terms, level = script.log.terms, LEVELS[script.level]
    stored = StoredMatch(secrets.token_hex(16), player.device, level.name, level.tag, "standard", 100, terms.seed)
    with player.site.transaction() as connection:
        connection.execute(delete(tables.matches).filter_by(device_id=player.device, finished=False))
        hands: list[dict[str, object]] = []
        for step in steps(script.log):
            if stored.seq < seq and step.after.turn is not Seat.BOT:
                before, stored = stored, stored.holding(step.after)
                if stored.sheet != before.sheet:
                    hands.append({"match_id": stored.id, "number": len(hands) + 1, "moves": before.moves})
        connection.execute(insert(tables.matches), {**stored._asdict(), "moved_at": player.site.now()})
        if hands:
            connection.execute(insert(tables.hands), hands)
    return Sitting(player, script, stored.id, seq)


async def _play(sitting: Sitting, way: Way, times: list[float], outcome: Outcome) -> None:
    player, script, match_id, seq = sitting
    try:
        for due in times:
            await asyncio.sleep(due - time.monotonic())
            await player.move(way, match_id, script.moves[seq], seq)
            # From when the move was due, so that a server that falls behind cannot slow the load down.
            outcome.waits.append(time.monotonic() - due)
            seq += 1
            if seq == len(script.moves):
                outcome.ended.append(match_id)
                match_id, seq = await player.start(script), 0
    except (aiohttp.ClientError, TimeoutError) as error:
        outcome.errors.append(error)
    else:
        await asyncio.sleep(times[-1] + PACE_SECONDS + 1 - time.monotonic())  # until every player has finished
        player.check_reached(match_id, seq)


async def _review(player: Player, end: float, outcome: Outcome) -> None:
    """Keeps a review being worked out at all times."""
    while time.monotonic() < end:
        if not outcome.ended:
            await asyncio.sleep(0.05)
            continue
        match_id = outcome.ended[len(outcome.reviewed) % len(outcome.ended)]
        await player.ask("GET", f"/api/matches/{match_id}/review")
        outcome.reviewed.append(match_id)
        await asyncio.to_thread(_forget_review, player, match_id)


def _forget_review(player: Player, match_id: str) -> None:
    with player.site.transaction() as connection:
        connection.execute(delete(tables.reviews).filter_by(match_id=match_id))


async def _watch_memory(server: Server, end: float, outcome: Outcome) -> None:
    workers = psutil.Process(server.process.pid).children()
    while time.monotonic() < end:
        outcome.megabytes.append(max(worker.memory_info().rss for worker in workers) / 1e6)
        await asyncio.sleep(1)


async def _load(rig: Rig, server: Server, load: Load) -> Outcome:
    way, players, seconds, reviews = load
    chance, outcome = random.Random(players), Outcome([], [], [], [], [])
    scripts = [scripted(level, number) for number in range(5) for level in LEVELS]
    async with AsyncExitStack() as stack:
        sittings = []
        for number in range(players):
            session = await stack.enter_async_context(open_session())  # a connection each, as browsers have
            player = Player(session, server.url, rig.large, token_of(number + 1))
            script = scripts[number % len(scripts)]
            sittings.append(_sit_down(player, script, chance.randrange(len(script.moves))))
        gc.collect()
        gc.freeze()  # a full collection here would be counted as the server's delay
        start = time.monotonic() + 1
        jobs = [_watch_memory(server, start + seconds, outcome)]
        for sitting in sittings:
            first = start + chance.uniform(0, PACE_SECONDS)
            jobs.append(_play(sitting, way, [first + since for since in range(0, seconds, PACE_SECONDS)], outcome))
        if reviews:
            jobs.append(_review(sittings[0].player, start + seconds, outcome))
        await asyncio.gather(*jobs)
    return outcome


def _report(rig: Rig, server: Server, load: Load) -> Outcome:
    outcome = uvloop.run(_load(rig, server, load))
    counts = (len(outcome.waits), len(outcome.ended), len(outcome.reviewed), len(outcome.errors))
    row([*load[:3], *counts, *(round(percentile(outcome.waits, share) * 1e3) for share in (0.5, 0.99, 1))])
    return outcome


def run(rig: Rig, soak_seconds: int, step_seconds: int) -> None:
    with rig.server(rig.large, WORKERS) as server:
        uvloop.run(_load(rig, server, Load("page", PLAYERS // 5, 2 * PACE_SECONDS)))  # to warm up
        columns = ("moves", "matches ended", "reviews", "errors", "median, ms", "p99, ms", "most, ms")
        heading(f"A crowd, on {WORKERS} workers and the full-size tables", "way", "players", "seconds", *columns)
        memory = _report(rig, server, Load("page", PLAYERS, soak_seconds)).megabytes
        _report(rig, server, Load("page", PLAYERS, 2 * step_seconds, reviews=True))
        _report(rig, server, Load("api", PLAYERS, 2 * step_seconds))
        for players in RAMP:
            outcome = _report(rig, server, Load("page", players, step_seconds))
            if outcome.errors or percentile(outcome.waits, 0.99) > SLOW_SECONDS:
                break
    heading("The larger worker's memory through the first run, MB", "start", "¼", "½", "¾", "end")
    row(round(memory[(len(memory) - 1) * quarter // 4]) for quarter in range(5))
