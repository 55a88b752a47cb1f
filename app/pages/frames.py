"""The released import path of `app.display.frames`."""

from app.display.frames import Frame, frame_of

__all__ = ["Frame", "frame_of"]
