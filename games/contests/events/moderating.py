"""What staff can do to an event. Neither changes anyone's place."""

from django.db import transaction

from games.contests.events.models import REMOVED_TITLE, Event, Season
from games.contests.events.organising import close, every_round_changed


@transaction.atomic
def retitle(event: Event, title: str) -> None:
    """With every round that has the same title. The organiser can then give no round another."""
    event.lock_season()
    old = Event.objects.get(pk=event.pk).title
    event.season.rounds.filter(title=old).update(title=title)
    hold_title(event, True)
    every_round_changed(event)


def hold_title(event: Event, held: bool) -> None:
    Season.objects.filter(pk=event.season_id).update(title_held=held)


@transaction.atomic
def take_down(event: Event) -> None:
    """Every round closes, and no link or list leads to it. Its players keep their matches."""
    event.lock_season()
    for each in event.season.rounds.select_related("course"):
        close(each)
    event.season.rounds.update(title=REMOVED_TITLE)
    Season.objects.filter(pk=event.season_id).update(removed=True, title_held=True)
