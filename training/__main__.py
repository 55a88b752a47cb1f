"""The command that trains Expert."""

from pathlib import Path
from statistics import fmean

import click
import numpy as np
from threadpoolctl import threadpool_limits
from tqdm import trange

from engine.bots.expert import WEIGHTS
from training.compiled import HAS_NUMBA
from training.trainer import Trainer

_RECENT_MATCHES = 5000


@click.command()
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
@click.option("--rounds", type=click.IntRange(1), default=80_000, show_default=True, help="Moves a table.")
@click.option("--tables", type=click.IntRange(1), default=192, show_default=True, help="Games in play at once.")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    default=WEIGHTS,
    help="Where to write the weights.  [default: over Expert's own]",
)
def train(seed: int, rounds: int, tables: int, out: Path) -> None:
    """Train Expert from nothing, against itself and a range of other styles."""
    if not out.parent.is_dir():
        raise click.BadParameter(f"there is no folder {out.parent}", param_hint="--out")
    if not HAS_NUMBA:
        click.echo("numba is missing, so this will be very slow: install the `training` group", err=True)
    with threadpool_limits(1):
        trainer, progress = Trainer(seed, tables), trange(rounds, unit="round", mininterval=2)
        for number in progress:
            trainer.play_round(number / rounds)
            if number % 500 == 0 and (recent := trainer.club.sparring_wins[-_RECENT_MATCHES:]):
                progress.set_postfix_str(f"{trainer.club.hands:,} hands, winning {fmean(recent):.1%}")
    with out.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **trainer.to_arrays())
    click.echo(f"Wrote {out}, {out.stat().st_size // 1024} KB")


if __name__ == "__main__":
    train()
