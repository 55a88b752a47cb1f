"""Checking a log that someone uploads or pastes."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, Response, UploadFile

from app.pages.frames import Frame, frame_of
from app.pages.rendering import render
from app.services import logs, recordings
from app.site import Visit
from app.web.lanes import REPLAY_LANE
from app.web.visits import Visiting
from engine.log import Log, LogError
from engine.replay import Fault, steps

router = APIRouter(prefix="/check")


def _frame_before(log: Log, fault: Fault) -> Frame | None:
    """The table as it stood when the faulty move was made."""
    with suppress(LogError):
        for step in steps(log):
            if (step.after.hand_number, step.number + 1) == (fault.hand, fault.move):
                return frame_of(step, "Bot", show_bot=True)
    return None


def _verdict_page(visit: Visit, data: bytes, pasted: str) -> Response:
    checked = logs.check(visit, data)
    log, verdict = checked.log, checked.verdict
    if isinstance(verdict, Fault):
        frame = _frame_before(log, verdict) if log else None
        return render("check.html", 422, pasted=pasted, checked=checked, frame=frame)
    ref = log and (log.id if checked.stored else recordings.pack(log))
    return render("check.html", pasted=pasted, checked=checked, ref=ref)


@router.get("")
async def show_form() -> Response:
    return render("check.html", pasted="", checked=None)


@router.post("")
async def check_log(visit: Visiting, file: UploadFile | None = None, text: Annotated[str, Form()] = "") -> Response:
    uploaded = await file.read() if file else b""
    return await REPLAY_LANE.run(_verdict_page, visit, uploaded or text.encode(errors="replace"), text)
