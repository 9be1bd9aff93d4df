"""Cards, grids, points and rules for any page."""

from django import template
from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.safestring import SafeString

from games.engine.cards import ALL_RANKS, Card
from games.engine.house_rules import SET_NAMES
from games.engine.variants import VARIANTS
from games.play.names import isolated
from games.play.point_of_view import PointOfView
from games.table import badges, dates, drawing, examples, rule_words, sharing

register = template.Library()

register.filter("ordinal", ordinal)
register.filter("signed", drawing.signed)
register.filter("local_date", dates.local_date)
register.filter("local_time", dates.local_time)
register.filter("rank_face", drawing.rank_face)
register.filter("differences", rule_words.differences)
register.filter("set_name", lambda variant: SET_NAMES.get(variant, ""))
register.filter("how_cards_cancel", rule_words.how_cards_cancel)
register.filter("listed", rule_words.listed)
register.filter("isolated", isolated)
register.filter("is_only_here", sharing.is_only_here)
register.filter("points_key", rule_words.points_key)
register.filter("examples", examples.examples)
register.filter("in_words", lambda count: rule_words.COUNTS[count])
register.simple_tag(drawing.card_html, name="card")
register.simple_tag(badges.badge_html, name="badge")
register.simple_tag(PointOfView.page_url)


@register.simple_tag
def example_card(code: str) -> SafeString:
    """From a rank and a suit, or a rank alone."""
    return drawing.card_html(Card(*code) if code[1:] else examples.example_card(code, ALL_RANKS.index(code)))


@register.simple_tag
def example_grid(game: str, drawing_of_grid: str) -> SafeString:
    """`{% example_grid "six" "Q 4 ? / Q ? ?" %}`"""
    return drawing.grid_html(VARIANTS[game], examples.drawn_grid(drawing_of_grid))
