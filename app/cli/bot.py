"""`gin-garden bot`: a level as a filter, so that a program in any language can play against it."""

import sys

import click
from threadpoolctl import threadpool_limits

from engine.bots import LEVELS
from engine.errors import GameError, IllegalMoveError
from engine.fields import decode, read_json
from engine.position import Position


@click.command()
@click.argument("level", type=click.Choice(list(LEVELS), case_sensitive=False))
def bot(level: str) -> None:
    """Read one position a line, as JSON, and answer one move a line."""
    with threadpool_limits(1):
        for number, line in enumerate(sys.stdin.buffer, 1):
            try:
                if text := decode(line).replace("\ufeff", "").strip():
                    click.echo(LEVELS[level].play(_position_to_move(text)))
            except GameError as error:
                raise click.ClickException(f"line {number}: {error}") from None


def _position_to_move(text: str) -> Position:
    position = Position.from_json(read_json(text, "position"))
    if not position.to_move:
        raise IllegalMoveError("after these moves it is not this seat's turn")
    return position
