"""The device cookie, and the `Visit` that routes hand to services."""

import re
import secrets
from hashlib import sha256
from typing import Annotated

from fastapi import Depends, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.site import Visit

COOKIE = "gin_garden_device"
COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow."""

_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_TO_SET = "gin_garden.cookie"


def device_id(token: str) -> str:
    return sha256(token.encode()).hexdigest()


async def visit_of(request: Request) -> Visit:
    token = request.cookies.get(COOKIE, "")
    if not _TOKEN.fullmatch(token):
        token = request.scope.setdefault(_TO_SET, secrets.token_urlsafe(32))
    elif request.method == "GET":
        request.scope[_TO_SET] = token
    return Visit(request.app.state.site, device_id(token), request.client.host if request.client else "")


Visiting = Annotated[Visit, Depends(visit_of)]


class DeviceCookie:
    """Sets or renews the cookie, but only for routes that asked who is visiting.

    Browsers fetch some things without cookies, such as the manifest. Answering those with a new one would
    replace the player's device.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start" and (token := scope.get(_TO_SET)):
                secure = "; Secure" if scope["scheme"] == "https" else ""
                cookie = f"{COOKIE}={token}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
                message["headers"] = [*message["headers"], (b"set-cookie", cookie.encode())]
            await send(message)

        await self.app(scope, receive, send_with_cookie)
