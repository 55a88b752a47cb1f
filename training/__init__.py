"""Trains Expert 2, starting from Expert 1: `python -m training`."""
