"""Row locks, held until the transaction ends.

To avoid deadlocks, take them in this order: the user or the heartbeat, matches, golfers, then seasons, by id.
Locking one row raises DoesNotExist if it has just been deleted. A lock for `deleting` also stops new rows
from pointing at it.
"""

from django.contrib.auth import get_user_model
from django.db.models import QuerySet

from games.play.models import Golfer, Seat, StoredMatch


def lock_user(pk: int, *, deleting: bool = False) -> None:
    get_user_model().objects.select_for_update(no_key=not deleting).get(pk=pk)


def lock_match(pk: int) -> StoredMatch:
    return StoredMatch.objects.select_for_update(no_key=True).get(pk=pk)


def lock_matches_of(seats: QuerySet[Seat]) -> None:
    matches = StoredMatch.objects.filter(pk__in=seats.values("match"))
    list(matches.select_for_update(no_key=True).order_by("pk").values("pk"))


def lock_golfers(golfers: QuerySet[Golfer], *, deleting: bool = False) -> list[int]:
    """Returns their ids."""
    locking = golfers.select_for_update(of=["self"], no_key=not deleting)
    return [golfer.pk for golfer in locking.order_by("pk")]


def lock_golfer(pk: int) -> Golfer:
    return Golfer.objects.select_for_update(no_key=True).get(pk=pk)
