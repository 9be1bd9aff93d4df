"""The picture beside a name: a face for a computer player, and an initial for a person."""

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.table.drawing.caching import cached_html
from games.words.names import COMPUTER_NAMES, SPARE_NAME

COLOURS = 6  # as in cards.css


@cached_html
def badge_html(name: str, computer: bool = False) -> SafeString:
    """A person's colour comes from their name, so it is the same on every page."""
    if computer:
        face = name if name in COMPUTER_NAMES else SPARE_NAME
        return format_html('<i class="badge face character {}" aria-hidden="true"></i>', face.lower())
    initial = next(filter(str.isalnum, name), "").title()[:1]
    if not initial:
        return SafeString('<i class="badge face" aria-hidden="true"></i>')
    html = '<i class="badge colour-{}" data-initial="{}" aria-hidden="true"></i>'
    return format_html(html, sum(map(ord, name)) % COLOURS, initial)
