"""Keep players' reports of gardens' names."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "name_reports",
        sa.Column("garden_id", sa.Integer, sa.ForeignKey("gardens.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("reporter", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("reported_at", sa.DateTime(timezone=True), nullable=False),
    )
