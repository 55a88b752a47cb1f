"""Playing matches against a server, and fixing its deals so that a test knows who will win."""

from functools import cache
from itertools import count

from bench.scripted import moves_to_send, set_seed
from engine.bots import LEVELS, VERSIONS
from engine.hand import Seat
from engine.position import Position
from engine.rules import RULES
from tests.games import play_match, seeded_terms

PLAYER = VERSIONS["medium-1"].play
"""How the test's player plays: a fixed version, so that a new one does not change every scripted match."""


@cache
def script(level="easy", winner=Seat.PLAYER, rules="standard", target=100):
    """The log of a short match that this seat wins, between `PLAYER` and a level."""
    for number in count():
        terms = seeded_terms(number, RULES[rules], target)
        match, log = play_match(terms, PLAYER, LEVELS[level].play, LEVELS[level].tag)
        if match.winner is winner and len(log.hands) <= 5 + number // 10:
            return log
    raise AssertionError


def post_move(client, match, move):
    return client.post(f"/api/matches/{match['id']}/moves", json={"move": move, "seq": match["seq"]})


def send(client, match, move):
    answer = post_move(client, match, move)
    assert answer.status_code == 200, answer.text
    return answer.json()


def choose(match):
    """`PLAYER`'s move in a match as the API gives it."""
    if match["phase"] in ("cut", "showdown"):
        return "cut cut" if match["phase"] == "cut" else "next"
    return str(PLAYER(Position.from_json(match)))


def start(client, level="easy", **terms):
    answer = client.post("/api/matches", json={"level": level, **terms})
    assert answer.status_code == 201, answer.text
    return answer.json()


def start_scripted(client, site, level="easy", winner=Seat.PLAYER, **terms):
    match = start(client, level, **terms)
    set_seed(site, match["id"], script(level, winner, **terms).terms.seed)
    return client.get(f"/api/matches/{match['id']}").json()


def play_until(client, match, phase="over"):
    while match["phase"] != phase:
        match = send(client, match, choose(match))
    return match


def play_to_last_move(client, site, level="easy"):
    """A match that the player wins with the next move, or with the bot's reply to it."""
    match = start_scripted(client, site, level)
    while match["seq"] < moves_to_win(level) - 1:
        match = send(client, match, choose(match))
    return match


@cache
def moves_to_win(level):
    return len(moves_to_send(script(level)))


def win(client, site, level="easy", **terms):
    return play_until(client, start_scripted(client, site, level, **terms))


def lose(client, site, level="easy"):
    return play_until(client, start_scripted(client, site, level, Seat.BOT))


def resign(client, level="easy"):
    return send(client, send(client, start(client, level), "cut"), "resign")


def plant(client, name):
    answer = client.post("/api/garden", json={"name": name})
    assert answer.status_code == 201, answer.text
    return answer.json()["key"]
