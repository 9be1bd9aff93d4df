"""Cards, points, names and rules for any page."""

from django import template
from django.contrib.humanize.templatetags.humanize import ordinal

from games.bots.par import par_of
from games.table import dates
from games.table.drawing.badges import badge_html
from games.table.drawing.cards import card_html, rank_face
from games.table.viewers import Viewer
from games.words.cards import card_name
from games.words.matches import game_name, how_it_differs, set_name, short_game_name
from games.words.names import isolated, shown_name
from games.words.phrases import listed, signed
from games.words.rules import differences, how_cards_cancel, points_key

register = template.Library()

register.filter(card_name)
register.filter("day", dates.utc_date)
register.filter(dates.local_date)
register.filter(dates.local_time)
register.filter(differences)
register.filter(game_name)
register.filter(how_cards_cancel)
register.filter(how_it_differs)
register.filter(isolated)
register.filter(listed)
register.filter(ordinal)
register.filter(par_of)
register.filter(points_key)
register.filter(rank_face)
register.filter(set_name)
register.filter(short_game_name)
register.filter(shown_name)
register.filter(signed)
register.simple_tag(card_html, name="card")
register.simple_tag(badge_html, name="badge")
register.simple_tag(Viewer.page_url)
