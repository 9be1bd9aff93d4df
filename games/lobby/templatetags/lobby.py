"""Pictured examples and links, for any page."""

from django import template
from django.utils.safestring import SafeString

from games.engine.cards import ALL_RANKS, Card
from games.engine.variants import VARIANTS
from games.lobby import examples, sharing
from games.table.drawing.cards import card_html, grid_html

register = template.Library()

register.filter(sharing.is_only_here)
register.filter(examples.examples)


@register.simple_tag
def example_card(code: str) -> SafeString:
    """From a rank and a suit, or a rank alone."""
    return card_html(Card(*code) if code[1:] else examples.example_card(code, ALL_RANKS.index(code)))


@register.simple_tag
def example_grid(game: str, drawing: str) -> SafeString:
    """`{% example_grid "six" "Q 4 ? / Q ? ?" %}`"""
    return grid_html(VARIANTS[game], examples.drawn_grid(drawing))
