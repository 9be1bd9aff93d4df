"""What staff can do to an event. Neither changes anyone's place."""

from django.db import transaction

from games.contests.events.models import REMOVED_TITLE, Event
from games.contests.events.organising import close, every_round_changed
from games.play.models import Group


@transaction.atomic
def retitle(event: Event, title: str) -> None:
    """With every round that has the same title. The organiser can then give no round another."""
    event.lock_group()
    old = Event.objects.get(pk=event.pk).title
    event.group.rounds.filter(title=old).update(title=title)
    hold_title(event, True)
    every_round_changed(event)


def hold_title(event: Event, held: bool) -> None:
    Group.objects.filter(pk=event.group_id).update(title_held=held)


@transaction.atomic
def take_down(event: Event) -> None:
    """Every round closes, and no link or list leads to it. Its players keep their matches."""
    event.lock_group()
    for each in event.group.rounds.select_related("course"):
        close(each)
    event.group.rounds.update(title=REMOVED_TITLE)
    Group.objects.filter(pk=event.group_id).update(removed=True, title_held=True)
