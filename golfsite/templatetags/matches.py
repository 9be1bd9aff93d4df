"""What the site's own pages call a match, whatever its kind."""

from django import template
from django.http import HttpRequest

from games.contests.commentary import rival_of, title_of
from games.friends.agenda import tables_waiting
from games.play.visitors import current_golfer
from games.words.matches import KIND_NAMES

register = template.Library()


@register.simple_tag
def turns_waiting(request: HttpRequest, besides: int | None = None) -> int:
    """For the badge on the installed site's icon. `besides` is the id of a match."""
    golfer = current_golfer(request)
    return len(tables_waiting(golfer) - {besides}) if golfer else 0


register.filter(title_of)
register.filter(rival_of)
register.filter("kind_name", lambda kind: KIND_NAMES[kind.key])
