"""What the site's own pages call a match, whatever its kind."""

from django import template

from games.contests.commentary import rival_of, title_of, warning_for
from games.words.matches import KIND_NAMES

register = template.Library()

register.filter(title_of)
register.filter(rival_of)
register.filter(warning_for)
register.filter("kind_name", lambda kind: KIND_NAMES[kind.key])
