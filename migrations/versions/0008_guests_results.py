"""Find the matches between two people without reading all their matches against bots."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    guests = sa.text("seat = 1")
    for owner in ("device", "garden"):
        name = f"ix_results_guest_{owner}"
        op.create_index(name, "results", [f"{owner}_id"], postgresql_where=guests, sqlite_where=guests)
