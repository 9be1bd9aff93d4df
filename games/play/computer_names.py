"""What the computer players are called. None keeps the name of a person at its table."""

from collections.abc import Iterable

from games.play.models import Seat, SeatQuerySet, StoredMatch
from games.play.names import fold

COMPUTER_NAMES = ("Mina", "Otis", "Ravi", "Nell", "Hugo")  # each has a face
SPARE_NAME = "Vera"  # one is enough, since a table has six seats


def unused_computer_name(taken: Iterable[str]) -> str:
    folded = set(map(fold, taken))
    return next(name for name in (*COMPUTER_NAMES, SPARE_NAME) if fold(name) not in folded)


def rename_computers(match: StoredMatch) -> None:
    people = {fold(seat.player_name) for seat in match.seating if not seat.level}
    for seat in match.seating:
        if seat.level and fold(seat.name) in people:
            seat.name = unused_computer_name(other.player_name for other in match.seating)
            Seat.objects.filter(pk=seat.pk).update(name=seat.name)


def rename_namesakes(people: SeatQuerySet) -> None:
    """At the unfinished matches of people whose name has just changed."""
    matches = StoredMatch.objects.filter(pk__in=people.playing().values("match")).defer("state", "presses")
    for match in matches.prefetch_related("seats__golfer__user"):
        rename_computers(match)
