"""Each day's deal, and the tries at it."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "daily_deals",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("edition", sa.Integer, primary_key=True),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("bot", sa.Text, nullable=False),
        sa.Column("par", sa.Integer),
    )
    op.create_table(
        "daily_tries",
        sa.Column("match_id", sa.Text, sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("device_id", sa.Text, sa.ForeignKey("devices.id"), nullable=False),
        sa.Column("garden_id", sa.Integer, sa.ForeignKey("gardens.id", ondelete="SET NULL")),
        sa.Column("claimed", sa.Boolean, nullable=False),
        sa.Column("stands", sa.Boolean, nullable=False),
        sa.Column("margin", sa.Integer),
        sa.Column("ended_at", sa.DateTime(timezone=True)),
        sa.Column("accuracy", sa.Integer),
        sa.Column("version", sa.Text, nullable=False, server_default=""),
    )
    op.create_index("ix_daily_tries_device", "daily_tries", ["device_id", "day"], unique=True)
    op.create_index("ix_daily_tries_garden", "daily_tries", ["garden_id", "day"])
    op.create_index("ix_daily_tries_day", "daily_tries", ["day", "version", "accuracy"])
