from django.db.models import QuerySet

from games.play.models import Golfer
from games.scorepad.models import Pad


def pads_of(keeper: Golfer | None) -> QuerySet[Pad]:
    """The latest first, with all that their cards read."""
    pads = Pad.objects.filter(keeper=keeper) if keeper else Pad.objects.none()
    return pads.select_related("group").prefetch_related("entries", "players__member").order_by("-pk")
