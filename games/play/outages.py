"""Nobody loses a turn to time in which the site could not take a move.

Every server writes a heartbeat. A gap in it means that they were all down, or the database locked or full.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from games.play.locks import lock_match
from games.play.models import Heartbeat, Seat
from games.play.saving import save_next_revision, save_waits

BETWEEN_BEATS = timedelta(seconds=2)
OUTAGE = timedelta(seconds=8)
PLENTY = timedelta(hours=1)


def beat() -> None:
    if Heartbeat.objects.filter(at__gt=timezone.now() - BETWEEN_BEATS).exists():
        return  # another server has
    with transaction.atomic():
        last = Heartbeat.objects.select_for_update().first()
        if last and last.at < timezone.now() - OUTAGE:
            _restart_clocks(last.at)
        Heartbeat.objects.update_or_create(pk=1, defaults={"at": timezone.now()})


def recover_from_outage() -> bool:
    """For a request that may have come before the next beat. Returns whether there was an outage."""
    if stopped := Heartbeat.objects.filter(at__lt=timezone.now() - OUTAGE).exists():
        beat()
    return stopped


def _restart_clocks(outage_began: datetime) -> None:
    """Those that were still running. It takes a revision, so that no older press can save the old clock.

    One with plenty left gets only the lost time back, or a nightly restart would stop a day from ever ending.
    """
    now = timezone.now()
    waited_for = Seat.objects.playing().filter(waited_for_since__isnull=False).with_matches()
    running = {seat.match_id for seat in waited_for if seat.deadline and seat.deadline > outage_began}
    for match in map(lock_match, sorted(running)):
        for seat in match.seating:
            if seat.deadline and outage_began < seat.deadline <= now + PLENTY:
                seat.start_clock()
            elif seat.deadline and seat.waited_for_since and seat.deadline > now:
                seat.waited_for_since += now - outage_began
        save_next_revision(match)
        save_waits(match)
