"""Trains a net for each table and saves it, with a progress bar."""

from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from games.bots.pro.net import save, weights_name
from games.bots.training.train import train
from games.engine.variants import NINE, SIX, Variant

SHIPPED_HOLES = {(SIX, 2): 160_000, (SIX, 3): 110_000, (SIX, 4): 80_000, (NINE, 2): 130_000}


def rebuild(folder: Path, tables: Sequence[tuple[Variant, int]], holes: int | None, seed: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for variant, seats in tables:
        path = folder / weights_name(variant, seats)
        total = holes or SHIPPED_HOLES[variant, seats]
        with tqdm(desc=path.name, total=total, unit=" holes") as bar:
            save(train(variant, seats, total, seed, bar.update), path)
