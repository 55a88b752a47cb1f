"""What a restored database must forget.

Every seed that was secret when a backup was made may have been shown since. Whatever stores one belongs here.
"""

from sqlalchemy import Connection, delete

from app.tables import matches


def retire_seeds(connection: Connection) -> int:
    """Withdraw every unfinished match, with no result for anyone. Gives their count."""
    return connection.execute(delete(matches).where(~matches.c.finished)).rowcount
