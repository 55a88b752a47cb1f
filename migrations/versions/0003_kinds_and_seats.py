"""Give a match a kind, house rules and a second seat, and give each seat its own result and review."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    _matches()
    for table in ("results", "reviews"):
        _key_by_seat(table)
    op.create_table(
        "attendance",
        sa.Column("match_id", sa.Text, sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("here_until", TIME),
        sa.Column("phrase", sa.Text),
        sa.Column("said_at", TIME),
        sa.Column("cleared_seq", sa.Integer),
    )


def _matches() -> None:
    # Only added to, never rebuilt: dropping the old table on SQLite would take its hands with it.
    op.execute("ALTER TABLE matches ADD COLUMN other_device_id TEXT REFERENCES devices (id)")
    for name, default in (("kind", "bot"), ("house", ""), ("setup", "")):
        op.add_column("matches", sa.Column(name, sa.Text, nullable=False, server_default=default))
    op.add_column("matches", sa.Column("hinted", sa.Boolean, nullable=False, server_default=sa.false()))
    for name in ("resigner", "moved", "other_moved", "chatter"):
        op.add_column("matches", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    op.add_column("matches", sa.Column("awaited", sa.Integer))
    for name in ("name", "other_name", "first_cut", "other_cut", "invite", "rematch_id"):
        op.add_column("matches", sa.Column(name, sa.Text))

    op.drop_index("ix_matches_unfinished", "matches")
    op.create_index("ix_matches_device", "matches", ["device_id", "finished"])
    _index("against_bot", "device_id", "NOT finished AND kind = 'bot'", "finished = 0 AND kind = 'bot'", unique=True)
    _index("other_device", "other_device_id finished", "other_device_id IS NOT NULL")
    _index("invite", "invite", "invite IS NOT NULL", unique=True)


def _index(name: str, columns: str, where: str, on_sqlite: str = "", *, unique: bool = False) -> None:
    op.create_index(
        f"ix_matches_{name}",
        "matches",
        columns.split(),
        unique=unique,
        postgresql_where=sa.text(where),
        sqlite_where=sa.text(on_sqlite or where),
    )


def _key_by_seat(table: str) -> None:
    with op.batch_alter_table(table, naming_convention={"pk": "%(table_name)s_pkey"}) as batch:
        batch.add_column(sa.Column("seat", sa.Integer, nullable=False, server_default="0"))
        batch.drop_constraint(f"{table}_pkey", type_="primary")
        batch.create_primary_key(f"{table}_pkey", ["match_id", "seat"])
