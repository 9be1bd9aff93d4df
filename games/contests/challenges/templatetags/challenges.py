"""What challenges add to the home page."""

from typing import Any

from django import template
from django.http import HttpRequest

from games.contests.challenges.selectors import news
from games.play.golfers import own_matches

register = template.Library()


@register.inclusion_tag("challenges/news.html")
def challenge_news(request: HttpRequest) -> dict[str, Any]:
    return {"attempts": news(own_matches(request))}
