"""`gin-garden`, with each garbage collection's pause in its log. Workers import this too, as their main module."""

import gc
import json
import os
import time

NOTED_SECONDS = 0.002

_started = 0.0


def _note(phase: str, details: dict[str, int]) -> None:
    global _started
    if phase == "start":
        _started = time.monotonic()
    elif (seconds := time.monotonic() - _started) > NOTED_SECONDS:
        line = {"event": "collection", "pid": os.getpid(), "at": _started, "seconds": seconds, **details}
        os.write(2, f"{json.dumps(line)}\n".encode())  # the logger's lock may be held by this very thread


gc.callbacks.append(_note)

if __name__ == "__main__":
    from app.cli import main

    main()
