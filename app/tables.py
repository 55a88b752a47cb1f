"""The schema. A change here needs a migration; a test checks that the two agree."""

from datetime import UTC, datetime

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    Dialect,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    false,
    text,
)


class UtcTime(TypeDecorator[datetime]):
    """Reads back in UTC from both databases: SQLite keeps no zone, and PostgreSQL answers in the session's."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        if value is None:
            return None
        return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)


def _partial(name: str, *columns: str, where: str, unique: bool = False) -> Index:
    return Index(name, *columns, unique=unique, postgresql_where=text(where), sqlite_where=text(where))


metadata = MetaData()

site_values = Table(
    "site_values",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

gardens = Table(
    "gardens",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("skeleton", Text, nullable=False, unique=True),
    Column("key_hash", Text, nullable=False, unique=True),
    Column("hidden", Boolean, nullable=False),
    Column("created_at", UtcTime, nullable=False),
    Column("key_unseen", Boolean, nullable=False, server_default=false()),  # until a page says that it showed the key
    # Ids appear in links, so a deleted garden's must not be given out again.
    sqlite_autoincrement=True,
)

# Not unique: names that were taken before they counted as look-alikes share a look.
garden_looks = Table(
    "garden_looks",
    metadata,
    Column("look", Text, primary_key=True),
    Column("garden_id", Integer, ForeignKey("gardens.id", ondelete="CASCADE"), primary_key=True, index=True),
)

devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),  # the SHA-256 of the cookie
    Column("garden_id", Integer, ForeignKey("gardens.id", ondelete="SET NULL"), index=True),
    Column("active_at", UtcTime, nullable=False),
)

# Only the current hand is in this row, so a move costs the same however long the match has run.
matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("device_id", Text, ForeignKey("devices.id"), nullable=False),
    Column("level", Text, nullable=False),
    Column("bot", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("target", Integer, nullable=False),
    Column("seed", Text, nullable=False, index=True),
    Column("cut", Text),
    Column("seq", Integer, nullable=False),
    Column("sheet", Text, nullable=False),  # the earlier hands' scores, derived from `hands`
    Column("moves", Text, nullable=False),
    Column("resigned", Boolean, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("moved_at", UtcTime, nullable=False),
    Column("kind", Text, nullable=False, server_default="bot"),
    Column("house", Text, nullable=False, server_default=""),  # JSON, or empty
    Column("setup", Text, nullable=False, server_default=""),  # the kind's own, such as when an invite was made
    Column("hinted", Boolean, nullable=False, server_default=false()),
    Column("hints", Integer, default=0),  # this and the next are null in a match from before they were kept
    Column("begun_at", UtcTime),
    Column("resigner", Integer, nullable=False, server_default="0"),
    # The rest is for two people. It is in this row, so that one guarded update settles every race between them.
    # Of each pair of columns, as with `device_id`, the `other_` one is seat 1's.
    Column("other_device_id", Text, ForeignKey("devices.id")),
    Column("name", Text),
    Column("other_name", Text),
    Column("first_cut", Text),
    Column("other_cut", Text),
    Column("moved", Integer, nullable=False, server_default="0"),  # the `seq` that the seat's last move led to
    Column("other_moved", Integer, nullable=False, server_default="0"),
    Column("awaited", Integer),  # the one seat that has yet to join, or to ask for the next hand
    Column("invite", Text),
    Column("rematch_id", Text),
    Column("chatter", Integer, nullable=False, server_default="0"),  # rises with changes that are not moves
    Index("ix_matches_device", "device_id", "finished"),
    _partial("ix_matches_other_device", "other_device_id", "finished", where="other_device_id IS NOT NULL"),
    _partial("ix_matches_invite", "invite", where="invite IS NOT NULL", unique=True),
    Index(
        "ix_matches_against_bot",
        "device_id",
        unique=True,
        postgresql_where=text("NOT finished AND kind = 'bot'"),
        sqlite_where=text("finished = 0 AND kind = 'bot'"),
    ),
)

# What goes on around a match between two people, and is no part of the game.
attendance = Table(
    "attendance",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("here_until", UtcTime),
    Column("phrase", Text),
    Column("said_at", UtcTime),
    Column("cleared_seq", Integer),  # out of this person's lobby for as long as the match stays at this `seq`
)

hands = Table(
    "hands",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("moves", Text, nullable=False),
)

results = Table(
    "results",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("seat", Integer, primary_key=True, server_default="0"),
    Column("device_id", Text, ForeignKey("devices.id"), nullable=False),
    Column("garden_id", Integer, ForeignKey("gardens.id", ondelete="SET NULL")),
    Column("claimed", Boolean, nullable=False),  # stays true when the garden is deleted
    Column("level", Text, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("ranked", Boolean, nullable=False),
    Column("points", Integer, nullable=False),
    Column("bot_check", Text, nullable=False),
    Column("score", Integer, nullable=False),
    Column("bot_score", Integer, nullable=False),
    Column("gins", Integer, nullable=False),
    Column("undercuts_made", Integer, nullable=False),
    Column("undercuts_suffered", Integer, nullable=False),
    Column("ended_at", UtcTime, nullable=False),
    Column("reviewed", Text, nullable=False, server_default=""),  # the edition that has reviewed it behind play
    Column("review_lease", UtcTime),  # until when some process is at that work
    # The last columns let a profile be added up from the index, since its rows lie all over the table.
    Index("ix_results_device", "device_id", "ended_at", "level", "won"),
    Index("ix_results_garden", "garden_id", "ended_at", "points"),
    # Only a match between two people has a result in the second seat.
    _partial("ix_results_guest_device", "device_id", where="seat = 1"),
    _partial("ix_results_guest_garden", "garden_id", where="seat = 1"),
)
Index("ix_results_due", results.c.reviewed, results.c.ended_at.desc())

standings = Table(
    "standings",
    metadata,
    Column("garden_id", Integer, ForeignKey("gardens.id"), primary_key=True),
    Column("board", Text, primary_key=True),
    Column("points", BigInteger, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("reached_at", UtcTime, nullable=False),
)
Index(
    "ix_standings_order",
    standings.c.board,
    standings.c.points.desc(),
    standings.c.reached_at,
    standings.c.garden_id,
)

# How many gardens of a board lie in each narrow range of points. A rank sums these instead of counting rows.
bands = Table(
    "bands",
    metadata,
    Column("board", Text, primary_key=True),
    Column("lowest", BigInteger, primary_key=True),
    Column("gardens", Integer, nullable=False),
)

reviews = Table(
    "reviews",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("seat", Integer, primary_key=True, server_default="0"),
    Column("version", Text, nullable=False),
    Column("decisions", Integer, nullable=False),
    Column("loss", Float, nullable=False),
    Column("body", Text, nullable=False),  # empty until someone asks for the review
    Column("mistakes", Integer),  # null until a review from the first release has been redone
)

assessments = Table(
    "assessments",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("edition", Text, nullable=False),
    Column("cost", Float),  # this and the weight, if the match counts towards a rating
    Column("weight", Float),
    Column("throws", Integer),  # made without a hint, if they were compared with the bots'
    Column("same", Text),  # JSON: by tag, how many were that bot's
)

# Gardens found to be a released bot. A row without evidence is one that the operator has cleared in advance.
bot_findings = Table(
    "bot_findings",
    metadata,
    Column("garden_id", Integer, ForeignKey("gardens.id", ondelete="CASCADE"), primary_key=True),
    Column("cleared", Boolean, nullable=False),
    Column("found_at", UtcTime),
    Column("bot", Text),
    Column("matches", Integer),
    Column("throws", Integer),
    Column("same", Integer),
)

daily_deals = Table(
    "daily_deals",
    metadata,
    Column("day", Date, primary_key=True),
    Column("edition", Integer, primary_key=True),  # 1, and one more for each restore on that day
    Column("seed", Text, nullable=False),
    Column("bot", Text, nullable=False),
    Column("par", Integer),
)

# The daily matches that were begun on their own day.
daily_tries = Table(
    "daily_tries",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("day", Date, nullable=False),
    Column("device_id", Text, ForeignKey("devices.id"), nullable=False),  # that began it
    Column("garden_id", Integer, ForeignKey("gardens.id", ondelete="SET NULL")),
    Column("claimed", Boolean, nullable=False),  # stays true when the garden is deleted
    Column("stands", Boolean, nullable=False),  # false if it came to a garden that already had a try
    Column("margin", Integer),  # this and the time, once it is played to its end within the day
    Column("ended_at", UtcTime),
    Column("accuracy", Integer),  # in tenths
    Column("version", Text, nullable=False, server_default=""),  # of the review that gave the accuracy
    Index("ix_daily_tries_device", "device_id", "day", unique=True),
    Index("ix_daily_tries_garden", "garden_id", "day"),
    Index("ix_daily_tries_day", "day", "version", "accuracy"),
)

# A row is a garden's or else a device's, and `learner` names whichever it is.
progress = Table(
    "progress",
    metadata,
    Column("learner", Text, primary_key=True),
    Column("kind", Text, primary_key=True),  # lesson, puzzle, mistake, or gathered (a match's mistakes)
    Column("item", Text, primary_key=True),
    Column("device_id", Text, ForeignKey("devices.id"), index=True),
    Column("garden_id", Integer, ForeignKey("gardens.id", ondelete="CASCADE"), index=True),
    Column("solved", Boolean, nullable=False, server_default=false()),
    Column("steps", Integer, nullable=False, server_default="0"),  # of a lesson
    Column("difficulty", Integer),  # of a puzzle, when it was first answered
    Column("setting", Text),  # of an own mistake: its position and move, as JSON
    Column("first_at", UtcTime, nullable=False),
    Column("tried_at", UtcTime),
)

name_reports = Table(
    "name_reports",
    metadata,
    Column("garden_id", Integer, ForeignKey("gardens.id", ondelete="CASCADE"), primary_key=True),
    Column("reporter", Text, primary_key=True),  # a device's id, though it may have no row
    Column("name", Text, nullable=False),  # as it was then
    Column("reason", Text, nullable=False),
    Column("reported_at", UtcTime, nullable=False),
)

allowances = Table(
    "allowances",
    metadata,
    Column("scope", Text, primary_key=True),
    Column("address", Text, primary_key=True),  # a salted hash
    Column("used", Integer, nullable=False),
    Column("renews_at", UtcTime, nullable=False),
)
