"""Cards, points, names and rules for any page."""

from django import template

from games.bots.par import par_of
from games.table import dates
from games.table.drawing.badges import badge_html
from games.table.drawing.cards import card_html
from games.table.viewers import Viewer
from games.words.cards import card_name
from games.words.matches import game_name, how_it_differs, set_name, short_game_name
from games.words.names import isolated, shown_name
from games.words.phrases import listed, semicolons, signed
from games.words.places import nth
from games.words.ranks import rank_face, rank_letter
from games.words.rules import differences, how_cards_cancel, points_key

register = template.Library()

register.filter(card_name)
register.filter("day", dates.utc_date)
register.filter(dates.local_date)
register.filter(dates.local_time)
register.filter(dates.time_until)
register.filter(differences)
register.filter(game_name)
register.filter(how_cards_cancel)
register.filter(how_it_differs)
register.filter(isolated)
register.filter(listed)
register.filter(nth)
register.filter(par_of)
register.filter(points_key)
register.filter(rank_face)
register.filter(rank_letter)
register.filter(semicolons)
register.filter(set_name)
register.filter(short_game_name)
register.filter(shown_name)
register.filter(signed)
register.filter("size", lambda points: abs(points))  # a plural goes by it, whatever the sign
register.simple_tag(card_html, name="card")
register.simple_tag(badge_html, name="badge")
register.simple_tag(Viewer.page_url)
