"""A season's running table: in each round, a point for finishing and one for each finisher beaten."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from django.db.models import Case, F, When
from django.db.models.functions import Coalesce

from games.contests.events.models import Entry, Event
from games.contests.events.results import store_results
from games.engine.results import shared_places
from games.play.models import FINISHED
from games.words.names import fold, shown_name


class SeasonRow(NamedTuple):
    place: int
    golfer_id: int | None  # unless they have been deleted
    name: str  # the latest that they entered under
    points: int
    by_round: list[int]


def round_points(totals: Mapping[int, int]) -> dict[int, int]:
    """Of the lines that have a place."""
    in_order = sorted(totals.values())
    return {line: 1 + len(in_order) - bisect_right(in_order, total) for line, total in totals.items()}


def season_table(rounds: Sequence[Event]) -> list[SeasonRow]:
    """The rounds come in order. The most points lead."""
    for event in rounds:
        store_results(event)
    latest, totals = {}, defaultdict[int, dict[int, int]](dict)
    for entry in _entries(rounds):
        latest[entry.member] = entry
        if entry.placed_on is not None:
            totals[entry.event][entry.member] = entry.placed_on
    earned = [round_points(totals[event.pk]) for event in rounds]
    by_round = {line: [each.get(line, 0) for each in earned] for line in latest}
    points = {line: sum(each) for line, each in by_round.items()}
    in_order = sorted(latest, key=lambda line: (-points[line], fold(latest[line].name)))
    places = shared_places([points[line] for line in in_order])
    return [
        SeasonRow(place, latest[line].golfer, shown_name(latest[line].name), points[line], by_round[line])
        for place, line in zip(places, in_order, strict=True)
    ]


def _entries(rounds: Sequence[Event]) -> Iterable[Any]:
    """From its result if the round has closed, and otherwise from its seat."""
    placed_on = Case(
        When(result__place__isnull=False, then="result__total"),
        When(result=None, seat__status__in=FINISHED, then="seat__total"),
    )
    entries = Entry.objects.filter(event__in=rounds, removed_in=None).order_by("event__number")
    figures = {
        "name": Coalesce("result__name", "seat__name"),
        "golfer": F("seat__golfer"),
        "placed_on": placed_on,
    }
    return entries.annotate(**figures).values_list("event", "member", *figures, named=True)
