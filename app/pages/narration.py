"""The released import path of `app.display.narration`."""

from app.display.narration import Beat, Reckoning, bot_news, latest_beats, prompt, reckoning

__all__ = ["Beat", "Reckoning", "bot_news", "latest_beats", "prompt", "reckoning"]
