"""The released import path of `app.display.scene`."""

from app.display.scene import WARNING_DRAWS, Scene, Slot, Spread, by_rank, scene_of, spread_of

__all__ = ["WARNING_DRAWS", "Scene", "Slot", "Spread", "by_rank", "scene_of", "spread_of"]
