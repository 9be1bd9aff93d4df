"""The picture beside a name: a face for a computer player, and an initial for a person."""

from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.play.computer_names import COMPUTER_NAMES
from games.play.models import Seat

COLOURS = 6  # as in cards.css


@lru_cache(maxsize=1024)
def badge_html(name: str, computer: bool = False) -> SafeString:
    """A person's colour comes from their name, so it is the same on every page."""
    if computer:
        face = name if name in COMPUTER_NAMES else COMPUTER_NAMES[-1]
        return format_html('<i class="badge face {}" aria-hidden="true"></i>', face.lower())
    initial = next(filter(str.isalnum, name), "").title()[:1]
    if not initial:
        return SafeString('<i class="badge face" aria-hidden="true"></i>')
    html = '<i class="badge colour-{}" data-initial="{}" aria-hidden="true"></i>'
    return format_html(html, sum(map(ord, name)) % COLOURS, initial)


def badge_of(seat: Seat) -> SafeString:
    return badge_html(seat.name, bool(seat.level))
