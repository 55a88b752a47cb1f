"""The table of results in docs/bots.md: `python -m bench.ladder`. Fails if a level misses its target."""

import json
import subprocess
import sys
from typing import Any, NamedTuple

import click


class Rung(NamedTuple):
    stronger: str
    weaker: str
    target: float = 0.5
    rules: str = "standard"


RUNGS = (
    Rung("medium", "easy", 0.60),
    Rung("hard", "medium", 0.60),
    Rung("hard", "easy"),
    Rung("expert", "hard", 0.65),
    Rung("expert", "easy", 0.80),
    Rung("expert", "medium"),
    Rung("expert", "bench.rivals:open_spiel"),
    Rung("expert", "bench.rivals:gin_only"),
    Rung("medium", "easy", rules="classic"),
    Rung("hard", "medium", rules="classic"),
    Rung("expert", "hard", rules="classic"),
    Rung("medium", "easy", 0.55, "oklahoma"),
    Rung("hard", "medium", 0.55, "oklahoma"),
    Rung("expert", "hard", 0.60, "oklahoma"),
    Rung("medium", "easy", rules="straight"),
    Rung("hard", "medium", rules="straight"),
    Rung("expert", "hard", 0.60, "straight"),
)


def _measure(rung: Rung, pairs: int, seed: int) -> Any:
    arena = [sys.executable, "-c", "from app.cli.arena import arena; arena()"]
    options = ["--rules", rung.rules, "--pairs", str(pairs), "--seed", str(seed), "--json"]
    finished = subprocess.run([*arena, rung.stronger, rung.weaker, *options], stdout=subprocess.PIPE)
    if finished.returncode:
        raise click.ClickException(f"the arena could not play {rung.stronger} against {rung.weaker}")
    return json.loads(finished.stdout)["bots"][0]


@click.command()
@click.option("--pairs", type=click.IntRange(1), default=1000, show_default=True)
@click.option("--seed", type=int, default=2718, show_default=True)
@click.option("--row", "rows", type=click.IntRange(1, len(RUNGS)), multiple=True, help="Only these rows.")
def ladder(pairs: int, seed: int, rows: tuple[int, ...]) -> None:
    """Play each level against those below it, and Expert against outside bots."""
    click.echo("| bot | against | rules | won | 95% | points a hand | knock, gin, undercut | ms, mean and p99 |")
    click.echo("| --- " * 8 + "|")
    missed = []
    for rung in [RUNGS[row - 1] for row in rows] or RUNGS:
        side = _measure(rung, pairs, seed)
        cells = (
            rung.stronger,
            rung.weaker.removeprefix("bench.rivals:"),
            rung.rules,
            f"{side['win_rate']:.1%}",
            "{:.1%} to {:.1%}".format(*side["interval"]),
            f"{side['points_per_hand']:+.1f}",
            ", ".join(f"{share:.0%}" for share in side["shares"].values()),
            f"{side['ms_per_decision']:.2f}, {side['ms_p99']:.2f}",
        )
        click.echo(f"| {' | '.join(cells)} |")
        if side["win_rate"] < rung.target:
            missed.append(f"{rung.stronger} must win {rung.target:.0%} against {rung.weaker} ({rung.rules})")
    if missed:
        raise click.ClickException("; ".join(missed))


if __name__ == "__main__":
    ladder()
