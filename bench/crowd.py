"""Many players at once, each moving every three seconds: a third with a person, the rest against every level.

Those who play people are friends, seekers or in a tournament.
"""

import asyncio
import gc
import random
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, cycle, islice, pairwise
from statistics import median
from typing import NamedTuple

import uvloop
from sqlalchemy import select

from app.db import tables
from app.services.reviews import backlog
from app.site import Site
from app.web.streams import allow_open_files
from bench.figures import heading, percentile, row
from bench.halls import Hall, HallParty, Seekers, Tournament
from bench.party import Party, Tally
from bench.population import token_of
from bench.recorder import Recorder, Spell
from bench.rig import Rig
from bench.seating import Sitting, plot_of, seat_all
from bench.server import Server
from engine.bots import LEVELS

PACE_SECONDS = 3
WORKERS = 2
SLOW_SECONDS = 0.1
PLOTS = 5
"""Different matches at each level, and between friends."""
ARRIVING_SECONDS, SETTLING_SECONDS = 3, 2
HALL_SECONDS = 100
"""For a hall's tables to fill. Much longer, and the first of their clocks would run out."""
HURRIED_AT_ONCE = 16
MOST_TOURNAMENT_TABLES = 16
WARM_UP_PLAYERS, WARM_UP_SECONDS = 60, 9


class Outcome(NamedTuple):
    tally: Tally
    recorder: Recorder
    spells: list[Spell]
    unreviewed: tuple[int, int]
    """Before the run and after it."""


def _halls(players: int, gardens: Iterator[int]) -> list[Hall]:
    """Of those who play people, two fifths seek, and up to a fifth are in the tournament."""
    pairs = players // 6
    tables = {Seekers: 2 * pairs // 5, Tournament: min(pairs // 5, MOST_TOURNAMENT_TABLES)}
    return [hall(list(islice(gardens, 2 * number))) for hall, number in tables.items() if number]


def _sittings(players: int, in_halls: int, chance: random.Random, last_moves: int | None) -> list[Sitting]:
    """Each is anywhere in its match, or within `last_moves` of the end."""
    tokens, pairs = [token_of(number + 1) for number in range(players - in_halls)], players // 6 - in_halls // 2
    with_friends = cycle([plot_of(None, number) for number in range(PLOTS)])
    with_bots = cycle([plot_of(level, number) for number in range(PLOTS) for level in LEVELS])
    seated = [(next(with_friends), tokens[2 * pair : 2 * pair + 2]) for pair in range(pairs)]
    seated += [(next(with_bots), [token]) for token in tokens[2 * pairs :]]
    return [Sitting(plot, own, chance.choice(range(len(plot.turns))[-(last_moves or 0) :])) for plot, own in seated]


def _check_played(site: Site, parties: list[Party], tally: Tally) -> None:
    """Answers are not read, so the database must show that the moves were really played."""
    sent, columns = {party.match_id: party.seq for party in parties}, tables.matches.c
    with site.transaction() as connection:
        rows = connection.execute(select(columns.id, columns.seq, columns.turn_seconds).where(columns.id.in_(sent)))
        played = {row.id: row for row in rows}
    for match_id, seq in sent.items():
        row = played[match_id]
        if row.seq > seq and row.turn_seconds:
            tally.errors.append(TimeoutError("a timed match is ahead of its players: a clock may have run out"))
        elif row.seq != seq:
            raise RuntimeError(f"a match's moves were answered up to {seq}, but the database has {row.seq}")


async def _gather(site: Site, port: int, sittings: list[Sitting], chance: random.Random) -> list[Party]:
    """Friends are put into the database part-way through. A bot's match is played that far, for its worker to see."""
    placed = [sitting if len(sitting.tokens) > 1 else sitting._replace(seq=0) for sitting in sittings]
    tally, room = Tally(), asyncio.Semaphore(HURRIED_AT_ONCE)
    parties = [Party(site, port, *seated, tally) for seated in zip(placed, seat_all(site, placed), strict=True)]

    async def arrive(party: Party, seq: int) -> None:
        await asyncio.sleep(chance.uniform(0, ARRIVING_SECONDS))
        await party.arrive()
        async with room:
            await party.hurry_to(seq)

    await asyncio.gather(*(arrive(party, sitting.seq) for party, sitting in zip(parties, sittings, strict=True)))
    return parties


async def _gather_in(hall: Hall, site: Site, port: int, chance: random.Random) -> list[Party]:
    await hall.open(port)
    tokens, room = list(hall.gardens), asyncio.Semaphore(HURRIED_AT_ONCE)

    async def arrive(table: int) -> Party:
        plot = plot_of(None, table % PLOTS, hall.target)
        party = HallParty(site, port, hall, plot, tokens[2 * table : 2 * table + 2], Tally())
        await party.arrive()
        async with room:
            await party.hurry_to(chance.randrange(len(plot.turns)))
        return party

    async with asyncio.timeout(HALL_SECONDS):
        return await asyncio.gather(*map(arrive, range(len(tokens) // 2)))


async def _time(rig: Rig, server: Server, parties: list[Party], seconds: int, chance: random.Random) -> Outcome:
    tally, recorder, unreviewed = Tally(), rig.recorder(server), backlog.waiting(rig.large)
    gc.collect()
    gc.disable()  # a collection here would be counted as the server's delay
    start = time.monotonic() + SETTLING_SECONDS

    async def attend(party: Party) -> None:
        party.tally, pace = tally, PACE_SECONDS / len(party.tokens)
        first = start + chance.uniform(0, pace)
        await party.play([first + pace * move for move in range(round(seconds / pace))])

    await asyncio.gather(recorder.record(start, seconds), *(party.noting_errors(attend(party)) for party in parties))
    await asyncio.sleep(1)  # for the last moves to reach the friends
    recorder.count_connections()
    gc.enable()
    if not tally.errors:
        _check_played(rig.large, parties, tally)
    return Outcome(tally, recorder, recorder.spells(), (unreviewed, backlog.waiting(rig.large)))


async def _load(
    rig: Rig, server: Server, sittings: list[Sitting], halls: list[Hall], seconds: int, runs: int
) -> list[Outcome]:
    """The same people play on from one run to the next."""
    chance = random.Random(1)
    parties = await _gather(rig.large, server.port, sittings, chance)
    # These come last, since their clocks are running.
    for gathered in await asyncio.gather(*(_gather_in(hall, rig.large, server.port, chance) for hall in halls)):
        parties += gathered
    outcomes = [await _time(rig, server, parties, seconds, chance) for _ in range(runs)]
    await asyncio.gather(*(party.leave() for party in parties))
    for hall in halls:
        hall.close()
    return outcomes


def _ms(seconds: list[float], share: float) -> int:
    return round(percentile(seconds, share) * 1e3) if seconds else 0


def _figures(outcome: Outcome) -> dict[str, float]:
    tally, recorder, spells, unreviewed = outcome
    waits, first, last = [wait.seconds for wait in tally.waits], recorder.samples[0], recorder.samples[-1]
    used = {name: last.cpu[name] - first.cpu[name] for name in last.cpu}
    workers = sum(seconds for name, seconds in used.items() if name.startswith("worker"))
    answered = sum(wait.due + wait.seconds < last.at for wait in tally.waits)
    figures: dict[str, float] = {
        "moves": len(waits),
        "errors": len(tally.errors),
        "median, ms": _ms(waits, 0.5),
        "p99, ms": _ms(waits, 0.99),
        "most, ms": _ms(waits, 1),
        "a match's last move, median ms": _ms([wait.seconds for wait in tally.waits if wait.ended_match], 0.5),
        "tables shown to friends": len(tally.shown),
        "until the friend has it, p99 ms": _ms(tally.shown, 0.99),
        "matches ended": tally.ended,
        **{f"matches begun by {hall.name}": tally.arranged[hall.name] for hall in (Seekers, Tournament)},
        "reviews opened": tally.reviews_opened,
        "reviews refused as busy": tally.reviews_refused,
        "the share refused, %": 100 * tally.reviews_refused / max(tally.reviews_opened + tally.reviews_refused, 1),
        "results left to review, before": unreviewed[0],
        "results left to review, after": unreviewed[1],
        "a worker's memory, most MB": round(max(sample.megabytes for sample in recorder.samples)),
        "with its other processes, MB before": round(first.family_megabytes or 0),
        "with its other processes, MB after": round(last.family_megabytes or 0),
        "workers' CPU for a move, ms": workers / max(answered, 1) * 1e3,
        **{f"cores: {name}": seconds / (last.at - first.at) for name, seconds in used.items()},
        **{f"connections: worker {number}": count for number, count in enumerate(recorder.connections, 1)},
    }
    for what in ("checkpoint", "vacuum", "analyze", "slow statement", "collection", "generator late"):
        lengths = [spell.seconds for spell in spells if spell.what == what]
        figures |= {f"{what}: times": len(lengths), f"{what}: longest, ms": _ms(lengths, 1)}
    return figures


def _worst_seconds(outcome: Outcome, most: int = 3) -> list[list[object]]:
    """The seconds with the most slow moves, and what else went on in them."""
    found = []
    for before, after in pairwise(outcome.recorder.samples):
        waits = [wait for wait in outcome.tally.waits if before.at <= wait.due < after.at]
        if not (slow := [wait.seconds for wait in waits if wait.seconds > SLOW_SECONDS]):
            continue
        shared = [name for name in before.cpu if name in after.cpu]
        cores = (f"{name} {(after.cpu[name] - before.cpu[name]) / (after.at - before.at):.2f}" for name in shared)
        during = [spell for spell in outcome.spells if before.at - spell.seconds < spell.start < after.at]
        longest = {spell.what: spell.seconds for spell in sorted(during, key=lambda spell: spell.seconds)}
        beside = ", ".join(f"{what} {seconds * 1e3:.0f} ms" for what, seconds in longest.items())
        at, ended = round(before.at - outcome.recorder.samples[0].at), sum(wait.ended_match for wait in waits)
        found.append((len(slow), [at, len(slow), _ms(slow, 1), ended, ", ".join(cores), beside]))
    return [cells for _, cells in sorted(found, key=lambda second: -second[0])[:most]]


def _report(title: str, outcomes: list[Outcome]) -> None:
    runs = [_figures(outcome) for outcome in outcomes]
    heading(title, "", "median", "least", "most", *(f"run {number + 1}" for number in range(len(runs))))
    for name in runs[0]:
        values = [figures[name] for figures in runs]
        row([name, median(values), min(values), max(values), *values])
    heading("Its worst seconds", "run", "second", "slow moves", "most, ms", "matches ended", "cores", "beside them")
    for number, outcome in enumerate(outcomes, 1):
        for cells in _worst_seconds(outcome):
            row([number, *cells])
    for error, times in Counter(repr(error) for one in outcomes for error in one.tally.errors).most_common(5):
        print(f"{times} × {error}")


def run(rig: Rig, crowds: tuple[int, ...], seconds: int, runs: int) -> None:
    allow_open_files(2 * max(crowds))
    chance = random.Random(1)
    # Matches end in the warm-up, which starts each worker's second process.
    warming = _sittings(WARM_UP_PLAYERS, 0, chance, last_moves=12)
    unused = count(rig.gardens, -1)  # someone who left an earlier crowd's table would be held back
    with rig.timed_server(rig.large, WORKERS) as server:
        uvloop.run(_load(rig, server, warming, [], WARM_UP_SECONDS, runs=1))
        for players in crowds:
            halls = _halls(players, unused)
            sittings = _sittings(players, sum(len(hall.gardens) for hall in halls), chance, None)
            outcomes = uvloop.run(_load(rig, server, sittings, halls, seconds, runs))
            _report(f"{players:,} players for {seconds} s, on {WORKERS} workers and the full-size tables", outcomes)
