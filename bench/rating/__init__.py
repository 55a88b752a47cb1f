"""The rating's fit and its benchmarks, on one pool of arena matches. See docs/rating.md."""
