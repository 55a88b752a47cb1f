"""Queue every result for a review behind play, and keep what ratings and the check for bots need."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column("matches", sa.Column("hints", sa.Integer))
    op.add_column("matches", sa.Column("begun_at", TIME))
    op.add_column("reviews", sa.Column("mistakes", sa.Integer))
    op.add_column("results", sa.Column("reviewed", sa.Text, nullable=False, server_default=""))
    op.add_column("results", sa.Column("review_lease", TIME))
    op.create_index("ix_results_due", "results", ["reviewed", sa.text("ended_at DESC")])
    op.create_table(
        "assessments",
        sa.Column("match_id", sa.Text, sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("edition", sa.Text, nullable=False),
        sa.Column("cost", sa.Float),
        sa.Column("weight", sa.Float),
        sa.Column("throws", sa.Integer),
        sa.Column("same", sa.Text),
    )
    op.create_table(
        "bot_findings",
        sa.Column("garden_id", sa.Integer, sa.ForeignKey("gardens.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("cleared", sa.Boolean, nullable=False),
        sa.Column("found_at", TIME),
        sa.Column("bot", sa.Text),
        sa.Column("matches", sa.Integer),
        sa.Column("throws", sa.Integer),
        sa.Column("same", sa.Integer),
    )
