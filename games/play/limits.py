"""How many guests and matches one address may start, and how many table codes it may guess."""

import time
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.http import HttpRequest

HOUR = 60 * 60
GUESSING_PERIOD = 10 * 60


class LimitError(Exception):
    def __init__(self, counted: str, seconds_left: int) -> None:
        self.counted, self.seconds_left = counted, seconds_left


def count_new_match(request: HttpRequest, *, by_new_guest: bool) -> None:
    """Count a match about to start, or refuse it. A few that start at one instant may count as one."""
    hour, seconds = divmod(int(time.time()), HOUR)
    key = f"started:{hour}:{_network(request.META['REMOTE_ADDR'])}"
    with transaction.atomic():
        matches, guests = cache.get(key, (0, 0))
        if matches >= settings.MATCHES_PER_HOUR:
            raise LimitError("matches", HOUR - seconds)
        if by_new_guest and guests >= settings.GUESTS_PER_HOUR:
            raise LimitError("new guests", HOUR - seconds)
        cache.set(key, (matches + 1, guests + by_new_guest), HOUR)


def seconds_barred_from_codes(request: HttpRequest) -> int:
    """0 while the address may still try one."""
    key, seconds_left = _guessing(request)
    return seconds_left if cache.get(key, 0) >= settings.WRONG_CODES else 0


@transaction.atomic
def count_wrong_code(request: HttpRequest) -> None:
    key, _ = _guessing(request)
    cache.set(key, cache.get(key, 0) + 1, GUESSING_PERIOD)


def _guessing(request: HttpRequest) -> tuple[str, int]:
    period, seconds = divmod(int(time.time()), GUESSING_PERIOD)
    return f"guessed:{period}:{_network(request.META['REMOTE_ADDR'])}", GUESSING_PERIOD - seconds


def _network(remote: str) -> str:
    """One home has a whole /64 of IPv6 addresses."""
    address = ip_address(remote)
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return remote
