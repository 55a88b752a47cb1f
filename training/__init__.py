"""Rebuilds Expert's weights from nothing but a seed: `python -m training`."""
