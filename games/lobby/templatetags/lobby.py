"""Pictured examples, menus and links, for any page."""

from collections.abc import Sequence

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.engine.cards import ALL_RANKS, Card
from games.engine.grids import SeenBy
from games.engine.variants import VARIANTS
from games.lobby import examples, sharing
from games.table.drawing.caching import cached_html
from games.table.drawing.cards import Place, card_html, grid_html, place_html
from games.words.cards import card_name

register = template.Library()

register.filter(sharing.is_only_here)
register.filter(examples.examples)
register.simple_tag(sharing.link_to)


@register.simple_tag
def example_card(code: str) -> SafeString:
    """From a rank and a suit, or a rank alone."""
    return card_html(Card(*code) if code[1:] else examples.example_card(code, ALL_RANKS.index(code)))


@register.simple_tag
def example_grid(game: str, drawing: str) -> SafeString:
    """`{% example_grid "six" "Q 4 ? / Q ? ?" %}`"""
    return grid_html(VARIANTS[game], examples.drawn_grid(drawing))


@register.simple_tag
def example_face_down(code: str, seen_by: str, *, own: bool) -> SafeString:
    """A card of Four Card Golf as the table draws it. With no code, the reader does not know it."""
    card = Card(*code) if code else None
    return place_html(Place(card_name(card), card, seen_by=SeenBy(seen_by), own=own))


@register.simple_tag
def menu_options(options: Sequence[tuple[str, str]], chosen: str) -> SafeString:
    return _menu_options(tuple(options), chosen)


@cached_html  # the cards' points have 400 options between them, which would be half of a start screen's work
def _menu_options(options: tuple[tuple[str, str], ...], chosen: str) -> SafeString:
    return render_to_string("lobby/menu_options.html", {"options": options, "chosen": chosen})
