"""Cards and grids as HTML. A table has dozens of cards, too many to render as templates on each press."""

from functools import cache, lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.engine.cards import Card
from games.engine.grids import COLUMNS, Grid, cancels, column_points, columns, slot_name


def signed(points: int) -> str:
    """With a real minus sign, which is wide enough to notice and which screen readers speak."""
    return str(points).replace("-", "−")


def rank_face(rank: str) -> str:
    return "10" if rank == "T" else rank


def card_name(card: Card | None) -> str:
    return card.name if card else "face down"


def place_name(slot: int, card: Card | None) -> str:
    return f"{slot_name(slot)}, {card_name(card)}"


@cache
def card_html(card: Card | None, in_play: bool = False) -> SafeString:
    """The picture alone: whatever holds it gives it a name. Only cards `in_play` carry data-card."""
    if card is None:
        return mark_safe('<span class="card back" aria-hidden="true"></span>')
    return format_html(
        '<span class="card rank-{} suit-{}"{} aria-hidden="true"><b>{}</b></span>',
        card.rank,
        card.suit,
        format_html(' data-card="{}"', card) if in_play else "",
        rank_face(card.rank),
    )


@lru_cache(maxsize=2048)
def grid_html(grid: Grid, marked: int | None = None, in_play: bool = False) -> SafeString:
    """A grid with its column sums. The slot `marked` is pointed out as the one just played."""
    cancelled = [cancels(column) for column in columns(grid)]
    places = "".join(
        _place_html(slot, card, cancelled[slot % COLUMNS], slot == marked, in_play)
        for slot, card in enumerate(grid)
    )
    return format_html('<div class="grid">{}{}</div>', mark_safe(places), sums_html(grid))


def sums_html(grid: Grid) -> SafeString:
    sums = (
        _sum_html(index, column_points(column), cancels(column)) for index, column in enumerate(columns(grid))
    )
    return mark_safe("".join(sums))


@cache
def _place_html(slot: int, card: Card | None, cancelled: bool, marked: bool, in_play: bool) -> SafeString:
    return format_html(
        '<span class="place{}{}" role="img" aria-label="{}">{}</span>',
        " cancelled" * cancelled,
        " marked" * marked,
        place_name(slot, card),
        card_html(card, in_play),
    )


@cache
def _sum_html(index: int, points: int, cancelled: bool) -> SafeString:
    return format_html(
        '<span class="sum{}" role="img" aria-label="column {} {}">{}</span>',
        " cancelled" * cancelled,
        index + 1,
        "cancels" if cancelled else f"shows {signed(points)}",
        signed(points),
    )
