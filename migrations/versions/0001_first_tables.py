"""The first tables, and the site's salt."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

TIME = sa.DateTime(timezone=True)


def required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def upgrade() -> None:
    site_values = op.create_table(
        "site_values", sa.Column("name", sa.Text, primary_key=True), *required(sa.Text, "value")
    )
    op.bulk_insert(site_values, [{"name": "salt", "value": secrets.token_hex(32)}])
    _players()
    _play()
    _boards()
    op.create_table(
        "allowances",
        *required(sa.Text, "scope", "address"),
        *required(sa.Integer, "used"),
        *required(TIME, "renews_at"),
        sa.PrimaryKeyConstraint("scope", "address"),
    )


def _players() -> None:
    op.create_table(
        "gardens",
        sa.Column("id", sa.Integer, primary_key=True),
        *required(sa.Text, "name", "skeleton", "key_hash"),
        *required(sa.Boolean, "hidden"),
        *required(TIME, "created_at"),
        sa.UniqueConstraint("skeleton"),
        sa.UniqueConstraint("key_hash"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("garden_id", sa.Integer, sa.ForeignKey("gardens.id", ondelete="SET NULL"), index=True),
        *required(TIME, "active_at"),
    )


def _play() -> None:
    op.create_table(
        "matches",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("device_id", sa.Text, sa.ForeignKey("devices.id"), nullable=False),
        *required(sa.Text, "level", "bot", "rules", "seed", "sheet", "moves"),
        sa.Column("cut", sa.Text),
        *required(sa.Integer, "target", "seq"),
        *required(sa.Boolean, "resigned", "finished"),
        *required(TIME, "moved_at"),
    )
    op.create_index(
        "ix_matches_unfinished",
        "matches",
        ["device_id"],
        unique=True,
        postgresql_where=sa.text("NOT finished"),
        sqlite_where=sa.text("finished = 0"),
    )
    op.create_table(
        "hands",
        sa.Column("match_id", sa.Text, sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        *required(sa.Text, "moves"),
    )
    op.create_table(
        "results",
        sa.Column("match_id", sa.Text, sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("device_id", sa.Text, sa.ForeignKey("devices.id"), nullable=False),
        sa.Column("garden_id", sa.Integer, sa.ForeignKey("gardens.id", ondelete="SET NULL")),
        *required(sa.Boolean, "claimed", "won", "ranked"),
        *required(sa.Text, "level", "bot_check"),
        *required(sa.Integer, "points", "score", "bot_score", "gins", "undercuts_made", "undercuts_suffered"),
        *required(TIME, "ended_at"),
    )
    op.create_index("ix_results_device", "results", ["device_id", "ended_at", "level", "won"])
    op.create_index("ix_results_garden", "results", ["garden_id", "ended_at", "points"])
    op.create_table(
        "reviews",
        sa.Column("match_id", sa.Text, sa.ForeignKey("matches.id"), primary_key=True),
        *required(sa.Text, "version", "body"),
        *required(sa.Integer, "decisions"),
        *required(sa.Float, "loss"),
    )


def _boards() -> None:
    op.create_table(
        "standings",
        sa.Column("garden_id", sa.Integer, sa.ForeignKey("gardens.id"), primary_key=True),
        sa.Column("board", sa.Text, primary_key=True),
        *required(sa.BigInteger, "points"),
        *required(sa.Integer, "wins"),
        *required(TIME, "reached_at"),
    )
    op.create_index("ix_standings_order", "standings", ["board", sa.text("points DESC"), "reached_at", "garden_id"])
    op.create_table(
        "bands",
        sa.Column("board", sa.Text, primary_key=True),
        sa.Column("lowest", sa.BigInteger, primary_key=True),
        *required(sa.Integer, "gardens"),
    )
