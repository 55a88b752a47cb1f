"""The daily deal: one seed for the whole UTC day, one try each, and a board ordered by accuracy."""
