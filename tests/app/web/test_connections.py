import asyncio
import socket
from contextlib import suppress
from threading import Thread
from types import SimpleNamespace

import pytest
import uvicorn
from fastapi import FastAPI, Request
from fastapi.responses import StreamingResponse

from app.web import connections
from app.web.connections import MOST_HEAD_BYTES, GuardedProtocol

GET = b"GET / HTTP/1.1\r\nHost: localhost\r\n"
POST = b"POST / HTTP/1.1\r\nHost: localhost\r\n"

app = FastAPI()


@app.api_route("/", methods=["GET", "POST"])
async def measure(request: Request):
    return len(await request.body())


@app.get("/events")
async def stream():
    async def ticks():
        while True:
            yield "tick"
            await asyncio.sleep(0.1)

    return StreamingResponse(ticks())


@pytest.fixture
def served():
    server = uvicorn.Server(uvicorn.Config(app, http=GuardedProtocol, log_config=None, timeout_keep_alive=600))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        with socket.create_connection(listener.getsockname(), timeout=30) as link:
            link.sendall(GET + b"\r\n")
            read_until(link, b"\r\n\r\n0")
            yield SimpleNamespace(link=link, server=server, address=listener.getsockname())
        server.should_exit = True
        thread.join(30)


def read_until(link, ending=None):
    """Or until the server hangs up."""
    received = b""
    with suppress(ConnectionError):
        while not (ending and received.endswith(ending)) and (more := link.recv(65536)):
            received += more
    return received


def padded(size):
    return (GET + b"X-Padding: ").ljust(size - 4, b"a") + b"\r\n\r\n"


def test_headers_have_a_limit_that_bodies_do_not_count_towards(served):
    served.link.sendall(POST + b"Content-Length: 300000\r\n\r\n" + b"a" * 300000)
    assert read_until(served.link, b"300000").startswith(b"HTTP/1.1 200")
    served.link.sendall(padded(MOST_HEAD_BYTES))
    assert read_until(served.link, b"\r\n\r\n0").startswith(b"HTTP/1.1 200")
    served.link.sendall(padded(MOST_HEAD_BYTES + 1))
    assert read_until(served.link).startswith(b"HTTP/1.1 431")


@pytest.mark.parametrize("sent", [None, b"\r\n", GET, POST + b"Content-Length: 9\r\n\r\nhalf"])
def test_a_connection_that_falls_silent_is_closed(served, monkeypatch, sent):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 0.1)
    with socket.create_connection(served.address, timeout=30) as fresh:
        if sent:
            served.link.sendall(sent)
        assert read_until(served.link if sent else fresh) == b""


def test_a_stream_outlasts_the_time_limit_but_not_the_server(served, monkeypatch):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 0.1)
    served.link.sendall(b"GET /events HTTP/1.1\r\nHost: localhost\r\n\r\n")
    for _ in range(5):
        assert read_until(served.link, b"tick\r\n").endswith(b"tick\r\n")
    served.server.should_exit = True
    assert read_until(served.link).count(b"tick") < 100
