"""Trains nets and saves them, one on each core, with progress bars."""

from collections.abc import Collection
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from tqdm import tqdm

from games.bots.pro.net import save, weights_file
from games.bots.pro.tables import CROSSING_LINES, FACE_DOWN, FACE_DOWN_PAIRS, PLAYING, THREE_ROWS, TWO_ROWS
from games.bots.training.train import train

# How many holes each shipped net was trained on. The slowest first, so that two cores finish together.
SHIPPED_HOLES = {
    TWO_ROWS: 230_000,
    FACE_DOWN + PLAYING: 260_000,
    FACE_DOWN: 110_000,
    FACE_DOWN_PAIRS + PLAYING: 140_000,
    FACE_DOWN_PAIRS: 70_000,
    CROSSING_LINES: 70_000,
    THREE_ROWS: 80_000,
    "nine-2": 130_000,
    "six-2": 160_000,
    "six-3": 110_000,
    "six-4": 80_000,
}


def rebuild(folder: Path, nets: Collection[str], holes: int | None, seed: int) -> None:
    """Each net starts from the seed afresh, so none depends on which others are trained."""
    folder.mkdir(parents=True, exist_ok=True)
    in_order = [net for net in SHIPPED_HOLES if net in nets]
    # Spawned, since a process that has threads can deadlock when it forks.
    with ProcessPoolExecutor(min(2, len(in_order)), get_context("spawn")) as cores:
        list(cores.map(partial(_rebuild, folder, holes, seed), in_order, range(len(in_order))))


def _rebuild(folder: Path, holes: int | None, seed: int, net: str, bar_row: int) -> None:
    path, total = weights_file(folder, net), holes or SHIPPED_HOLES[net]
    with tqdm(desc=path.name, total=total, unit=" holes", position=bar_row) as bar:
        save(train(net, total, seed, bar.update), path)
