"""What Expert makes of a deal."""

from engine.arena import play_out
from engine.bots import LEVELS, bot_named
from engine.log import Log


def experts_margin(unplayed: Log) -> int:
    """Of the latest Expert in the player's seat, against this log's bot on its terms."""
    bot = bot_named(unplayed.bot) or LEVELS["hard"]
    own, other = play_out(unplayed.terms, LEVELS["expert"].play, bot.play)[0].scores
    return own - other
