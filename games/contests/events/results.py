"""A round's standings: counted from the seats while it is open, and stored for good when it closes."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from games.contests.events.models import Event, RoundResult, has_closed
from games.contests.holes import scorecards
from games.contests.standings import Entrant, EntryState, in_order, ranked, standings
from games.play.models import Seat


def entrants_of(event: Event) -> list[Entrant]:
    store_results(event)
    return in_order(_stored(event)) if event.results_stored else standings(event.course, event.seats())


def scorecards_of(event: Event, entrants: Iterable[Entrant]) -> dict[int, list[int]]:
    """By seat."""
    if event.results_stored:
        return dict(_standing(event).values_list("entry__key", "scores"))
    return scorecards([each.seat_id for each in entrants])


def store_results(event: Event) -> None:
    """If it has closed and they are not stored yet.

    Timed work comes round only hourly, so whatever reads a round or could alter one calls this first.
    """
    if event.results_stored or not event.course.closed:
        return
    with transaction.atomic():
        event.lock_season()
        if event.course.closed and not event.results_stored:
            _store(event)


def store_results_of(events: QuerySet[Event]) -> None:
    due = events.filter(has_closed(), results_stored=False)
    for event in due.select_related("course").defer("course__decks").order_by("season"):
        store_results(event)


def place_results(event: Event) -> None:
    """Among those whom the organiser has not removed."""
    places = {each.seat_id: each.place for each in ranked(_stored(event))}
    results = [
        RoundResult(pk=pk, place=places.get(key)) for pk, key in event.entries.values_list("pk", "key")
    ]
    RoundResult.objects.bulk_update(results, ["place"])


def _store(event: Event) -> None:
    """Removed entries too, since the organiser may put them back."""
    entrants = standings(event.course, Seat.objects.filter(entry__event=event))
    scores = scorecards([each.seat_id for each in entrants], before=event.course.closes)
    entries = dict(event.entries.values_list("key", "pk"))
    RoundResult.objects.bulk_create(
        RoundResult(
            entry_id=entries[each.seat_id],
            name=each.name,
            state=each.state,
            holes=each.holes,
            total=each.total,
            net=each.net,
            points_lost=each.strokes_lost,
            scores=scores[each.seat_id],
        )
        for each in entrants
    )
    place_results(event)
    event.results_stored = True
    event.save(update_fields=["results_stored"])


def _standing(event: Event) -> QuerySet[RoundResult]:
    return RoundResult.objects.filter(entry__event=event, entry__removed_in=None)


def _stored(event: Event) -> list[Entrant]:
    figures = ("place", "name", "state", "holes", "total", "net", "points_lost")
    rows: Iterable[Any] = _standing(event).values_list(
        "entry__key", "entry__seat__match", *figures, named=True
    )
    return [
        Entrant(
            seat_id=row.entry__key,
            match_id=row.entry__seat__match,
            name=row.name,
            state=EntryState(row.state),
            holes=row.holes,
            total=row.total,
            net=row.net,
            strokes_lost=row.points_lost,
            hinted=False,
            place=row.place,
            final=True,
        )
        for row in rows
    ]
