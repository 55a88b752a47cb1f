"""Gin Rummy as a pure library: no web, database, clock or randomness."""
