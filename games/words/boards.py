"""Where a finished match leaves its player on the leaderboard."""

from enum import Enum, auto

from django.utils.translation import gettext as _


class Listing(Enum):
    LISTED = auto()
    GUEST = auto()
    REMOVED = auto()  # by staff


def tell_score(start: int, score: str) -> str:
    return _("Its leaderboard score is %(start)s minus your total: %(score)s.") % {
        "start": start,
        "score": score,
    }


def tell_place_of_score(place: str, listing: Listing, earlier_best: str) -> str:
    """To follow `tell_score`. `earlier_best` is empty if this match is their best."""
    if earlier_best:
        told = {
            Listing.LISTED: _("Your best, %(best)s, is %(place)s."),
            Listing.GUEST: _("Your best, %(best)s, would be %(place)s if you signed up."),
            Listing.REMOVED: _("Your best, %(best)s, would be %(place)s."),
        }
    else:
        told = {
            Listing.LISTED: _("That is %(place)s."),
            Listing.GUEST: _("That would be %(place)s if you signed up."),
            Listing.REMOVED: _("That would be %(place)s."),
        }
    return told[listing] % {"place": place, "best": earlier_best}


def tell_place_of_total(place: str, listing: Listing, earlier_best: str) -> str:
    """`earlier_best` is empty if this match is their best."""
    if earlier_best:
        told = {
            Listing.LISTED: _("Your best at this level, %(best)s, is %(place)s on the leaderboard."),
            Listing.GUEST: _(
                "Your best at this level, %(best)s, would be %(place)s on the leaderboard if you signed up."
            ),
            Listing.REMOVED: _("Your best at this level, %(best)s, would be %(place)s on the leaderboard."),
        }
    else:
        told = {
            Listing.LISTED: _("This total is %(place)s on the leaderboard."),
            Listing.GUEST: _("This total would be %(place)s on the leaderboard if you signed up."),
            Listing.REMOVED: _("This total would be %(place)s on the leaderboard."),
        }
    return told[listing] % {"place": place, "best": earlier_best}
