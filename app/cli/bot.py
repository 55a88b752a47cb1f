"""`gin-garden bot`: a level as a filter, so that a program in any language can play against it."""

import codecs
import json
import sys
from collections.abc import Iterator
from itertools import chain

import click
from threadpoolctl import threadpool_limits

from engine.bots import LEVELS, VERSIONS
from engine.errors import GameError, IllegalMoveError
from engine.fields import read_json
from engine.position import Position


@click.command()
@click.argument("level", type=click.Choice([*LEVELS, *VERSIONS], case_sensitive=False))
def bot(level: str) -> None:
    """Read one position a line, as JSON, and answer one move a line. A tag like hard-1 picks a released version."""
    play = (LEVELS | VERSIONS)[level].play
    with threadpool_limits(1):
        for number, line in enumerate(_input_lines(), 1):
            try:
                if text := line.replace("\ufeff", "").strip():
                    click.echo(play(_position_to_move(text)))
            except GameError as error:
                raise click.ClickException(f"line {number}: {error}") from None


def _input_lines() -> Iterator[str]:
    """Each line as soon as it is whole, in whichever of JSON's encodings the input starts in."""
    first, pending = sys.stdin.buffer.readline(), ""
    for text in codecs.iterdecode(chain([first], sys.stdin.buffer), json.detect_encoding(first), "replace"):
        *lines, pending = (pending + text).split("\n")
        yield from lines
    yield pending


def _position_to_move(text: str) -> Position:
    position = Position.from_json(read_json(text, "position"))
    if not position.to_move:
        raise IllegalMoveError("after these moves it is not this seat's turn")
    return position
