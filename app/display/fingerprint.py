"""The addresses of static files, under one fingerprint so that scripts can import each other with no build step."""

from hashlib import sha256

from app.resources import STATIC


def _fingerprint() -> str:
    digest = sha256()
    for path in sorted(path for path in STATIC.rglob("*") if path.is_file()):
        digest.update(path.relative_to(STATIC).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]


FINGERPRINT = _fingerprint()


def asset(path: str) -> str:
    return f"/static/{FINGERPRINT}/{path}"
