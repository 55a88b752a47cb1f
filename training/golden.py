"""Adds the logs that pin a new bot version's play to tests/data/golden.jsonl: `python -m training.golden`.

Logs that are there already are never rewritten, since a released version must go on making those moves.
"""

import json
from pathlib import Path

from engine.arena import pair_terms, play_out
from engine.bots import VERSIONS
from engine.rules import CLASSIC, OKLAHOMA, STANDARD, STRAIGHT

GOLDEN = Path(__file__).parents[1] / "tests" / "data" / "golden.jsonl"
MATCHES = (
    (STANDARD, 100, "hard-1"),
    (STANDARD, 100, "easy-1"),
    (STANDARD, 100, "hard-1"),
    (CLASSIC, 250, "medium-1"),
    (OKLAHOMA, 150, "hard-1"),
    (STRAIGHT.with_house({"big_gin": True}), 60, "easy-1"),
    (CLASSIC.with_house({"knock_limit": 5, "gin_bonus": 50, "undercut_bonus": 10}), 75, "medium-1"),
)

if __name__ == "__main__":
    stored = {(log["bot"], log["seed"]) for log in map(json.loads, GOLDEN.read_text().splitlines())}
    with GOLDEN.open("a") as golden:
        for tag, level in VERSIONS.items():
            for number, (rules, target, opponent) in enumerate(MATCHES):
                terms = pair_terms(rules, target, "golden", number)
                if (tag, terms.seed) not in stored:
                    log = play_out(terms, VERSIONS[opponent].play, level.play)[1]
                    print(json.dumps(log._replace(bot=tag).to_json(), separators=(",", ":")), file=golden)
