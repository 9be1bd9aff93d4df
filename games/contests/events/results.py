"""A round's standings: counted from the seats while it is open, and stored for good when it closes."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from games.contests.events.models import Entry, Event, has_closed
from games.contests.holes import scorecards
from games.contests.standings import Entrant, EntryState, in_order, ranked, standings
from games.groups.models import GameKind, GameResult
from games.groups.results import count_game
from games.play.changes import group_changed
from games.play.models import Seat


def entrants_of(event: Event) -> list[Entrant]:
    store_results(event)
    return in_order(_stored(event)) if event.game_id else standings(event.course, event.seats())


def scorecards_of(event: Event, entrants: Iterable[Entrant]) -> dict[int, list[int]]:
    """By seat."""
    if event.game_id:
        return dict(_standing(event).values_list("entry__key", "scores"))
    return scorecards([each.seat_id for each in entrants])


def store_results(event: Event) -> None:
    """If it has closed and they are not stored yet.

    Timed work comes round only hourly, so whatever reads a round or could alter one calls this first.
    """
    if event.game_id or not event.course.closed:
        return
    with transaction.atomic():
        event.lock_group()
        if event.course.closed and not event.game_id:
            _store(event)


def store_results_of(events: QuerySet[Event]) -> None:
    due = events.filter(has_closed(), game=None)
    for event in due.select_related("course").defer("course__decks").order_by("group", "number"):
        store_results(event)


def place_results(event: Event) -> None:
    """Among those whom the organiser has not removed."""
    places = {each.seat_id: each.place for each in ranked(_stored(event))}
    results = [
        GameResult(pk=pk, place=places.get(key)) for pk, key in event.entries.values_list("result", "key")
    ]
    GameResult.objects.bulk_update(results, ["place"])


def _store(event: Event) -> None:
    """Removed entries too, since the organiser may put them back."""
    if not event.group.is_event:  # whose results nothing changes afterwards
        event.entries.exclude(removed_in=None).delete()
    entrants = standings(event.course, Seat.objects.filter(entry__event=event))
    scores = scorecards([each.seat_id for each in entrants], before=event.course.closes)
    entries = {entry.key: entry for entry in event.entries.all()}
    event.game = event.group.games.create(
        kind=GameKind.ROUND,
        day=event.last_day,
        variant=event.variant,
        house_rules=event.house_rules,
        holes=event.length,
    )
    results = GameResult.objects.bulk_create(
        GameResult(
            game=event.game,
            member_id=entries[each.seat_id].member_id,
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
    for entrant, result in zip(entrants, results, strict=True):
        entries[entrant.seat_id].result = result
    Entry.objects.bulk_update(entries.values(), ["result"])
    event.save(update_fields=["game"])
    place_results(event)
    count_game(event.game)
    group_changed(event.group_id)


def _standing(event: Event) -> QuerySet[GameResult]:
    return GameResult.objects.filter(entry__event=event, entry__removed_in=None)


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
