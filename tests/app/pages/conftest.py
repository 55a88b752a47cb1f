import secrets

import pytest

from app.site import Visit
from app.web.visits import COOKIE, device_id


@pytest.fixture
def visit(client, site):
    """The client's device, as the services know it."""
    token = secrets.token_urlsafe(32)
    client.cookies.set(COOKIE, token, domain="testserver.local")
    return Visit(site, device_id(token), "127.0.0.1")
