"""Keeping other writers out, with row locks that last for the transaction, and letting them in.

To avoid deadlocks, take them in this order: the user or the heartbeat, matches, golfers, then groups, by id.
Locking one row raises DoesNotExist if it has just been deleted. A lock for `deleting` also stops new rows
from pointing at it.
"""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from django.contrib.auth import get_user_model
from django.db import connection
from django.db.models import QuerySet

from games.play.models import Golfer, Group, Match, Seat

BATCH = 100
Rows = TypeVar("Rows", bound=QuerySet[Any])


def lock_user(pk: int, *, deleting: bool = False) -> None:
    get_user_model().objects.select_for_update(no_key=not deleting).get(pk=pk)


def lock_match(pk: int) -> Match:
    return Match.objects.select_for_update(no_key=True).get(pk=pk)


def lock_matches_of(seats: QuerySet[Seat]) -> None:
    matches = Match.objects.filter(pk__in=seats.values("match"))
    list(matches.select_for_update(no_key=True).order_by("pk").values("pk"))


def lock_golfers(golfers: QuerySet[Golfer], *, deleting: bool = False) -> list[int]:
    """Returns their ids."""
    locking = golfers.select_for_update(of=["self"], no_key=not deleting)
    return [golfer.pk for golfer in locking.order_by("pk")]


def lock_golfer(pk: int) -> Golfer:
    return Golfer.objects.select_for_update(no_key=True).get(pk=pk)


def lock_group(pk: int) -> Group:
    """Changes to its members, rounds and results then come one at a time."""
    return Group.objects.select_for_update(no_key=True).get(pk=pk)


def lock_groups(ids: Collection[int]) -> None:
    list(Group.objects.filter(pk__in=ids).select_for_update(no_key=True).order_by("pk").values("pk"))


@contextmanager
def pausing_afterwards() -> Iterator[None]:
    """For as long as the write took. SQLite's writers do not queue, so the lock must often be free."""
    began = time.monotonic()
    yield
    if connection.vendor == "sqlite":
        time.sleep(time.monotonic() - began)


def delete_in_batches(unwanted: Rows, delete: Callable[[Rows], object] = QuerySet.delete) -> int:
    found = list(unwanted.values_list("pk", flat=True))
    for start in range(0, len(found), BATCH):
        with pausing_afterwards():
            delete(unwanted.filter(pk__in=found[start : start + BATCH]))
    return len(found)
