"""A golfer's progress at puzzles. A missed one comes back, after a longer gap each time it is solved."""

from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, Q

from games.bots.habits import Habit
from games.coach.models import PuzzleProgress
from games.play.locks import lock_golfer
from games.play.models import Golfer, today

GAPS = (1, 3, 7, 21)  # days


class Progress(NamedTuple):
    solved: int = 0
    coming_back: int = 0


@transaction.atomic
def count_try(golfer: Golfer, key: str, habit: Habit, *, solved: bool, missed_with: str = "") -> None:
    """Only the first counts each time that a puzzle is set, so a press that is sent twice counts once.

    Asking for the answer is a try that neither solves it nor misses with any move.
    """
    earlier = last_try(lock_golfer(golfer.pk), key)
    if earlier and not (earlier.due_on and earlier.due_on <= today()):
        earlier.missed_with = missed_with or earlier.missed_with
        earlier.unanswered &= bool(missed_with)
        earlier.save(update_fields=["missed_with", "unanswered"])
        return
    in_a_row = (earlier.in_a_row if earlier else 0) + 1 if solved else 0
    learnt = in_a_row == len(GAPS) or (solved and not earlier)
    due_on = None if learnt else today() + timedelta(days=GAPS[in_a_row])
    counted = {"habit": habit, "tried_on": today(), "in_a_row": in_a_row, "due_on": due_on}
    golfer.puzzles.update_or_create(
        key=key, defaults=counted | {"missed_with": missed_with, "unanswered": bool(missed_with)}
    )


def last_try(golfer: Golfer | None, key: str) -> PuzzleProgress | None:
    return golfer.puzzles.filter(key=key).first() if golfer else None


def progress_of(golfer: Golfer | None) -> Progress:
    if golfer is None:
        return Progress()
    return Progress(
        **golfer.puzzles.aggregate(solved=Count("pk", filter=Q(in_a_row__gt=0)), coming_back=Count("due_on"))
    )


def merge_progress(guest: Golfer, into: Golfer) -> None:
    """Where both have tried a puzzle, the account's progress stands."""
    guest.puzzles.exclude(key__in=into.puzzles.values("key")).update(golfer=into)
