"""A challenge's entrants in order. Any number may play a link, so holes are added up only for those shown."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Case, Count, OuterRef, QuerySet, Subquery, When

from games.contests.challenges.selectors import entries
from games.contests.standings import LEADERS, Entrant, leaders_and, place_in_words, standings
from games.play.models import FINISHED, Course, HoleScore, Seat, Status
from games.words.players import Placing


@dataclass(frozen=True)
class Ranking:
    course: Course

    @property
    def seat_ids(self) -> "QuerySet[Seat, int]":
        """In the order that `standings` gives. A challenge never closes, so no finish is late."""
        state = Case(When(status__in=FINISHED, then=0), When(status=Status.PLAYING, then=1), default=2)
        scores = HoleScore.objects.filter(seat=OuterRef("pk")).values("seat").annotate(count=Count("pk"))
        holes = Case(When(status__in=FINISHED, then=None), default=Subquery(scores.values("count")))
        in_order = entries(self.course.pk).order_by(state, holes.desc(nulls_last=True), "total", "match")
        return in_order.values_list("pk", flat=True)

    def entrants(self, seat_ids: Iterable[int]) -> list[Entrant]:
        """Those few, with their places among everyone."""
        return [
            each._replace(place=1 + bisect_left(self._totals, each.total)) if each.place else each
            for each in standings(self.course, Seat.objects.filter(pk__in=list(seat_ids)))
        ]

    def leaders_and(self, finished: Seat) -> list[Placing]:
        return leaders_and(self.entrants([*self.seat_ids[:LEADERS], finished.pk]), finished)

    def tell_place(self, finished: Seat) -> str:
        return place_in_words(finished.total, self._totals)

    @cached_property
    def _totals(self) -> list[int]:
        return sorted(entries(self.course.pk).finished().values_list("total", flat=True))
