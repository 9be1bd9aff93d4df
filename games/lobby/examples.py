"""Grids pictured in the rules and on the start screen, chosen so that each scoring rule shows in them."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.engine.cards import JOKER, JOKERS, SUITS, Card
from games.engine.grids import Grid
from games.engine.house_rules import house_rules
from games.engine.scoring import cancelled_points, score
from games.engine.variants import Variant
from games.table.drawing.cards import grid_html
from games.words.phrases import listed, signed
from games.words.ranks import plural_rank

# By the number of slots. L stands for the lowest card in the deck, and * for cards that match nothing.
_DRAWINGS = {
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
    drawings = " | ".join(_DRAWINGS[variant.slots]).replace("L", lowest)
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
        grid_html(variant, grid), " ".join(_remarks(variant, grid)), signed(score(variant, grid).total)
    )


def _remarks(variant: Variant, grid: Grid) -> Iterator[str]:
    scored = score(variant, grid)
    if not scored.cancelled:
        yield "Rows and diagonals do not cancel."
        return
    card = grid[scored.cancelled[0].slots[0]]
    assert card is not None
    ranks, kinds = plural_rank(card.rank), list(dict.fromkeys(line.kind for line in scored.cancelled))
    where = "" if variant.lines == "columns" else f" in the {listed(list(kinds))}"
    if variant.rank_points[card.rank] >= 0:
        yield f"The {ranks}{where} cancel."
    else:
        fate = "keep" if cancelled_points(variant, card.rank) else "lose"
        yield f"The {ranks}{where} cancel, and {fate} their minus."
    if scored.bonus:
        yield f"Four of them take {scored.bonus} more off."
