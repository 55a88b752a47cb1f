"""Server-sent events that say that a match has changed. A waiting stream is a task, with no thread or connection."""

import asyncio
import signal
import sys
import threading
import zlib
from base64 import b64encode
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial
from types import FrameType
from typing import Any, TypeAlias

from anyio import to_thread
from fastapi import Request, Response
from fastapi.sse import EventSourceResponse, format_sse_event
from starlette.types import Receive, Scope, Send
from starlette_compress import remove_compress_type

from app.errors import RefusalError
from app.services.live.changes import Stamp
from app.services.live.match_watcher import MatchWatcher, Subscription, news_for, watch_for
from app.site import Visit

PING_SECONDS = 20
"""Proxies close what is silent for long, and only a write finds out that a phone has gone."""
ONLOOKERS_PAUSE_SECONDS = 1
"""Between events for someone who is watching, each of which makes their page ask."""
OTHER_FILES = 4096

DrawTable: TypeAlias = Callable[[], str | None]
"""Gives the HTML of a seat's table as it now stands, or None if the page must ask for it."""

_HEADERS = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}

# A compressor for each stream would take more memory than all the rest of it.
remove_compress_type(EventSourceResponse.media_type)


class MatchEvents(EventSourceResponse):
    def __init__(
        self, lookout: MatchWatcher, watch: Subscription, *, chatter: bool, draw_table: DrawTable | None = None
    ) -> None:
        self._watcher, self._watch, self._woken = lookout, watch, asyncio.Event()
        self._draw_table, self._left = draw_table, False
        super().__init__(self._events(chatter), headers=_HEADERS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._watch.wake = partial(asyncio.get_running_loop().call_soon_threadsafe, self._woken.set)
        self._watcher.add(self._watch)
        leaving = asyncio.create_task(self._end_on_leaving(receive))
        try:
            with suppress(OSError):
                await self.stream_response(send)
        finally:
            leaving.cancel()
            self._watcher.remove(self._watch)

    async def _end_on_leaving(self, receive: Receive) -> None:
        await self.listen_for_disconnect(receive)
        self._left = True
        self._woken.set()

    async def _events(self, chatter: bool) -> AsyncIterator[bytes]:
        told, news = None, 0
        while (stamp := self._watch.stamp) and not self._left:
            if told and stamp.seq > told.seq and not (chatter or self._watch.onlooker):
                yield b"".join(map(_event, range(told.seq + 1, stamp.seq + 1)))
            elif told is None:
                yield _event(stamp.seq)
            elif stamp.seq > told.seq:
                yield await self._move_event(stamp)
            if self._watch.news > news and chatter:
                news = self._watch.news
                yield _event(stamp.seq, "news")
            if told and stamp.chatter > told.chatter and chatter:
                yield _event(stamp.seq, "company")
            told = stamp
            if self._watch.onlooker:
                await asyncio.sleep(ONLOOKERS_PAUSE_SECONDS)
            try:
                async with asyncio.timeout(PING_SECONDS):
                    await self._woken.wait()
            except TimeoutError:
                yield format_sse_event(comment="ping")
            self._woken.clear()

    async def _move_event(self, stamp: Stamp) -> bytes:
        """It brings the table, which spares the page a request. One's own move has had its table as the answer."""
        if self._draw_table and self._watch.shared and stamp.moved[self._watch.seat] != stamp.seq:
            with suppress(RefusalError):  # the page will be told why when it asks
                if table := await to_thread.run_sync(self._draw_table):
                    packed = b64encode(zlib.compress(table.encode(), level=1)).decode()  # streams are not compressed
                    return format_sse_event(data_str=f'{{"seq": {stamp.seq}, "table": "{packed}"}}')
        return _event(stamp.seq)


def _event(seq: int, name: str | None = None) -> bytes:
    return format_sse_event(data_str=f'{{"seq": {seq}}}', event=name)


async def events_of(
    request: Request,
    visit: Visit,
    match_id: str,
    *,
    chatter: bool = False,
    attending: bool = True,
    draw_table: DrawTable | None = None,
) -> MatchEvents:
    """With `chatter` it also has events named `company`, for talk and coming and going, and `news`."""
    watch = await to_thread.run_sync(watch_for, visit, match_id)
    watch.attending = attending
    return MatchEvents(request.app.state.match_watcher, watch, chatter=chatter, draw_table=draw_table)


async def news_of(request: Request, visit: Visit) -> Response:
    """An event named `news` whenever the visitor's player has some. A browser that stands for nobody can have none."""
    watch = await to_thread.run_sync(news_for, visit)
    return MatchEvents(request.app.state.match_watcher, watch, chatter=True) if watch else Response(status_code=204)


def allow_open_files(streams: int) -> None:
    """Each stream is an open socket, and many systems allow a process about a thousand unless it asks."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = streams + OTHER_FILES if hard == resource.RLIM_INFINITY else min(streams + OTHER_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def end_on_stop_signal(lookout: MatchWatcher, *also: Callable[[], object]) -> None:
    """A stopping server waits for its answers to end before it tells the application, so this cannot wait for that."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()

    def stop(servers_own: Any, number: int, frame: FrameType | None) -> None:
        for end in (lookout.close, *also):
            loop.call_soon_threadsafe(end)
        servers_own(number, frame)

    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(servers_own := signal.getsignal(number)):
            signal.signal(number, partial(stop, servers_own))
