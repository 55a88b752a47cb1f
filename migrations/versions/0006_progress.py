"""Keep progress with lessons and puzzles."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "progress",
        sa.Column("learner", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("item", sa.Text, primary_key=True),
        sa.Column("device_id", sa.Text, sa.ForeignKey("devices.id")),
        sa.Column("garden_id", sa.Integer, sa.ForeignKey("gardens.id", ondelete="CASCADE")),
        sa.Column("solved", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("steps", sa.Integer, nullable=False, server_default="0"),
        sa.Column("difficulty", sa.Integer),
        sa.Column("setting", sa.Text),
        sa.Column("first_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("tried_at", sa.DateTime(timezone=True)),
    )
    op.create_index("ix_progress_device_id", "progress", ["device_id"])
    op.create_index("ix_progress_garden_id", "progress", ["garden_id"])
