"""`gin-garden verify`."""

import json
import sys

import click

from engine import replay
from engine.log import MOST_BYTES
from engine.replay import BotCheck, Fault, Verdict

_BOT_CHECKS = {BotCheck.PASSED: "the bot's moves check out", BotCheck.UNAVAILABLE: "bot check unavailable"}


def _judge(path: str) -> Verdict | Fault:
    try:
        with click.open_file(path, "rb") as file:
            return replay.verify(file.read(MOST_BYTES + 1))
    except OSError as error:
        return Fault(f"the file cannot be read: {error.strerror}")


def _in_words(verdict: Verdict | Fault) -> str:
    if isinstance(verdict, Fault):
        return f"INVALID: {verdict}"
    won, lost = verdict.winner, verdict.winner.other
    scores, totals = verdict.scores, verdict.totals
    return (
        f"valid: the {won} won, {scores[won]} to {scores[lost]} "
        f"({totals[won]} to {totals[lost]} with bonuses); {_BOT_CHECKS[verdict.bot_check]}"
    )


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one verdict a line, in order.")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def verify(files: tuple[str, ...], as_json: bool) -> None:
    """Replay match logs, with no database. Exits with 1 if any is invalid. A FILE of - is standard input."""
    all_valid = True
    for path in files:
        verdict = _judge(path)
        all_valid &= verdict.valid
        click.echo(json.dumps(verdict.to_json()) if as_json else f"{click.format_filename(path)}: {_in_words(verdict)}")
    sys.exit(0 if all_valid else 1)
