"""Cards, grids and points for any page."""

from django import template
from django.utils.safestring import SafeString

from games.engine.cards import SUITS, Card
from games.engine.grids import COLUMNS
from games.table import dates, drawing

register = template.Library()

register.filter("signed", drawing.signed)
register.filter("local_date", dates.local_date)
register.filter("rank_face", drawing.rank_face)
register.simple_tag(drawing.card_html, name="card")


@register.simple_tag
def example_card(code: str) -> SafeString:
    return drawing.card_html(Card(*code))


@register.simple_tag
def example_grid(ranks: str) -> SafeString:
    """`{% example_grid "Q 4 ? / Q ? ?" %}`. Suits never score, so they only vary for the look."""
    return drawing.grid_html(
        tuple(
            None if rank == "?" else Card(rank, SUITS[sum(divmod(slot, COLUMNS)) % len(SUITS)])
            for slot, rank in enumerate(ranks.replace("/", " ").split())
        )
    )
