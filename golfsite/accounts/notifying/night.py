"""The hours in which nobody is disturbed, by their own clock."""

from collections.abc import Iterable
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from golfsite.accounts.models import Device

NIGHTFALL, MORNING = time(22), time(8)
WARNING = timedelta(hours=3)
TIME_TO_PLAY = timedelta(hours=1)


def zone_of(devices: Iterable[Device]) -> ZoneInfo | None:
    """Of one person's devices, the one that was used last knows best."""
    return next((ZoneInfo(device.time_zone) for device in devices if device.time_zone), None)


def by_day(moment: datetime, zone: ZoneInfo | None) -> datetime:
    """That moment or, if it is at night, the morning after."""
    if zone is None or MORNING <= (local := moment.astimezone(zone)).time() < NIGHTFALL:
        return moment
    return datetime.combine(local.date() + timedelta(days=local.time() >= NIGHTFALL), MORNING, zone)


def warning_time(deadline: datetime, zone: ZoneInfo | None) -> datetime:
    """If the morning would be too late, it is the evening before."""
    at = by_day(deadline - WARNING, zone)
    if at <= deadline - TIME_TO_PLAY:
        return at
    return datetime.combine(at.date() - timedelta(days=1), NIGHTFALL, zone) - TIME_TO_PLAY
