"""The people at one of a crowd's matches, asking the server for what their browsers would."""

import asyncio
import json
import re
import time
from collections import Counter
from collections.abc import Coroutine
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import quote_plus

from app.site import Site
from bench.scripted import set_seed
from bench.seating import Sitting
from bench.wire import RefusedError, Wire

COMPANY_SECONDS = 30
"""After so long with no table on its stream, a friend's page asks whether the other is there."""
REVIEWED_ONE_IN = 3
"""Of finished matches, those whose review is opened at once. The server reviews them all in the background."""

_EVENT = re.compile(rb'(event: company\n)?data: \{"seq": (\d+)(, "table".*)?')


class Wait(NamedTuple):
    due: float
    seconds: float
    ended_match: bool


@dataclass
class Tally:
    waits: list[Wait] = field(default_factory=list)
    shown: list[float] = field(default_factory=list)
    """From when a move was due until the friend had the new table."""
    errors: list[OSError] = field(default_factory=list)
    ended: int = 0
    arranged: Counter[str] = field(default_factory=Counter)
    """Matches begun, by the hall that they came from."""
    reviews_opened: int = 0
    reviews_refused: int = 0


class Party:
    """It plays its plot again and again."""

    def __init__(self, site: Site, port: int, sitting: Sitting, match_id: str, tally: Tally) -> None:
        self._site, self._port, self.tally = site, port, tally
        self._plot, self.tokens, self.seq = sitting
        self.match_id, self._first_seq = match_id, 0
        self._wires: list[Wire] = []
        self._streams: list[Wire] = []
        self._errands: set[asyncio.Task[None]] = set()
        self._seen = [self.seq] * len(self.tokens)
        self._heard_at = [0.0] * len(self.tokens)
        self._due: dict[int, tuple[int, float]] = {}
        """By the `seq` that a move leads to: who made it, and when it was due."""

    async def arrive(self) -> None:
        self._wires = [await Wire.open(self._port, token) for token in self.tokens]
        for wire in self._wires:
            await wire.page(f"/play/{self.match_id}?seen={self.seq}")
        await self._follow()

    async def hurry_to(self, seq: int) -> None:
        """Untimed. The server is then where it would be had it seen the match from the start."""
        for seat, move in self._plot.turns[self.seq - self._first_seq : seq]:
            sent = json.dumps({"move": move, "seq": self.seq})
            await self._wires[seat].post_json(f"/api/matches/{self.match_id}/moves", sent)
            self.seq += 1

    async def play(self, times: list[float]) -> None:
        self._heard_at = [times[0]] * len(self.tokens)
        for due in times:
            await asyncio.sleep(due - time.monotonic())
            if not await self._can_move():
                continue
            seat, move = self._plot.turns[self.seq - self._first_seq]
            self._due[self.seq + 1] = seat, due
            await self._wires[seat].page(f"/play/{self.match_id}", f"move={quote_plus(move)}&seq={self.seq}")
            self._seen[seat] = self.seq = self.seq + 1
            over = self.seq - self._first_seq == len(self._plot.turns)
            # From when the move was due, so that a server that falls behind cannot slow the load down.
            self.tally.waits.append(Wait(due, time.monotonic() - due, over))
            if over:
                await self._start_again()
            elif self._streams and due > self._heard_at[seat] + COMPANY_SECONDS:
                self._heard_at[seat] = due
                self._meanwhile(self._wires[seat].page(f"/play/{self.match_id}/company"))

    async def leave(self) -> None:
        self._stop_following()
        await asyncio.gather(*self._errands)
        self._hang_up()

    async def _can_move(self) -> bool:
        return True

    def _hang_up(self) -> None:
        for wire in self._wires:
            wire.close()

    async def noting_errors(self, work: Coroutine[Any, Any, None]) -> None:
        try:
            await work
        except OSError as error:
            self.tally.errors.append(error)

    def _meanwhile(self, work: Coroutine[Any, Any, None]) -> None:
        errand = asyncio.create_task(self.noting_errors(work))
        self._errands.add(errand)
        errand.add_done_callback(self._errands.discard)

    def _stop_following(self) -> None:
        for stream in self._streams:
            stream.close()

    async def _follow(self) -> None:
        self._stop_following()
        if len(self.tokens) > 1:
            self._streams = [await Wire.open(self._port, token) for token in self.tokens]
            for seat, stream in enumerate(self._streams):
                await stream.follow(f"/play/{self.match_id}/events", partial(self._hear, self.match_id, seat))

    def _hear(self, match_id: str, seat: int, piece: bytes) -> None:
        for company, seq, table in _EVENT.findall(piece):
            if company:
                self._meanwhile(self._wires[seat].page(f"/play/{match_id}/company"))
            elif match_id == self.match_id and int(seq) > self._seen[seat]:
                self._meanwhile(self._catch_up(match_id, seat, int(seq), has_table=bool(table)))

    async def _catch_up(self, match_id: str, seat: int, seq: int, *, has_table: bool) -> None:
        mover, due = self._due.get(seq, (seat, 0))
        if mover != seat:  # news of one's own move can overtake its answer, which the page then waits for
            if has_table:
                self._heard_at[seat] = time.monotonic()
            else:
                await self._wires[seat].page(f"/play/{match_id}?seen={self._seen[seat]}")
            self.tally.shown.append(time.monotonic() - due)

    async def _start_again(self) -> None:
        self.tally.ended += 1
        if self.tally.ended % REVIEWED_ONE_IN == 0:
            self._meanwhile(self._open_review(self.match_id))
        await self._next_match()

    async def _next_match(self) -> None:
        first_row, (host, *guests) = self._plot.rows[0], self._wires
        if guests:
            invite = json.loads(await host.post_json("/api/invites"))["invite"]
            match = json.loads(await guests[0].post_json(f"/api/invites/{invite}/accept"))
        else:
            match = json.loads(await host.post_json("/api/matches", json.dumps({"level": first_row.level})))
        await self._begin(match["id"], match["seq"])

    async def _begin(self, match_id: str, seq: int) -> None:
        await asyncio.to_thread(set_seed, self._site, match_id, self._plot.rows[0].seed)
        self.match_id, self.seq, self._first_seq = match_id, seq, seq
        self._seen, self._due = [self.seq] * len(self.tokens), {}
        await self._follow()

    async def _open_review(self, match_id: str) -> None:
        wire = await Wire.open(self._port, self.tokens[0])
        try:
            await wire.page(f"/matches/{match_id}/review")
            self.tally.reviews_opened += 1
        except RefusedError as refusal:
            if refusal.status != 503:
                raise
            self.tally.reviews_refused += 1
        finally:
            wire.close()
