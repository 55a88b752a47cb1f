"""Prints the logs that pin each level's play: `python -m training.golden > tests/data/golden.jsonl`."""

import json

from engine.arena import pair_terms, play_out
from engine.bots import LEVELS
from engine.rules import CLASSIC, STANDARD

MATCHES = ((STANDARD, 100, "hard"), (STANDARD, 100, "easy"), (STANDARD, 100, "hard"), (CLASSIC, 250, "medium"))

if __name__ == "__main__":
    for level in LEVELS.values():
        for number, (rules, target, opponent) in enumerate(MATCHES):
            log = play_out(pair_terms(rules, target, "golden", number), LEVELS[opponent].play, level.play)[1]
            print(json.dumps(log._replace(bot=level.tag).to_json(), separators=(",", ":")))
