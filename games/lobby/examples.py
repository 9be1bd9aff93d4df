"""Grids pictured in the rules and on the start screen, chosen so that each scoring rule shows in them."""

from typing import NamedTuple

from django.utils.safestring import SafeString

from games.engine.cards import JOKER, JOKERS, SUITS, Card
from games.engine.grids import Grid
from games.engine.house_rules import house_rules
from games.engine.scoring import score
from games.engine.variants import Variant
from games.table.drawing.cards import grid_html
from games.words.how_to_play import explain_example
from games.words.phrases import signed

# By the number of slots. L stands for the lowest card in the deck, and * for cards that match nothing.
_DRAWINGS = {
    4: ("L * / L *", "7 7 / * *", "7 * / * 7"),
    6: ("L * * / L * *", "7 * 7 / 7 * 7"),
    8: ("L * * * / L * * *", "7 * 7 * / 7 * 7 *"),
    9: ("L * * / L * * / L * *", "7 7 7 / * 7 * / * * 7"),
}
_USUAL_ORDER = "KAXQ52J9T3468"


class Example(NamedTuple):
    grid: SafeString
    caption: str
    points: str


def examples(variant: Variant) -> list[Example]:
    lowest = min(variant.ranks, key=variant.rank_points.__getitem__)
    # Any rank with points of its own comes first, so that a change to it shows.
    wanted = dict.fromkeys([*house_rules(variant).get("points", ()), *_USUAL_ORDER])
    loose = [rank for rank in wanted if rank in variant.ranks and rank not in (lowest, "7")]
    pictured = _DRAWINGS[variant.slots][: 2 if variant.lines == "none" else None]
    drawings = " | ".join(pictured).replace("L", lowest)
    for rank in loose:
        drawings = drawings.replace("*", rank, 1)
    return [_example(variant, drawn_grid(drawing)) for drawing in drawings.split("|")]


def drawn_grid(drawing: str) -> Grid:
    """From "Q 4 ? / Q ? ?", where ? is face down."""
    rows = [row.split() for row in drawing.split("/")]
    cards = (
        None if rank == "?" else example_card(rank, row + column)
        for row, ranks in enumerate(rows)
        for column, rank in enumerate(ranks)
    )
    return Grid.showing(cards, columns=len(rows[0]))


def example_card(rank: str, place: int) -> Card:
    """Suits never score, so they only vary with the place, for the look."""
    return JOKERS[place % len(JOKERS)] if rank == JOKER else Card(rank, SUITS[place % len(SUITS)])


def _example(variant: Variant, grid: Grid) -> Example:
    return Example(
        grid_html(variant, grid), explain_example(variant, grid), signed(score(variant, grid).total)
    )
