"""How much one address may start in an hour, and how many codes it may guess."""

import time
from collections import Counter
from enum import StrEnum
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


class Started(StrEnum):
    MATCHES = "matches"
    GUESTS = "new guests"
    EVENTS = "events"
    GROUPS = "groups"
    CLAIMS = "claims"


def count_started(request: HttpRequest, *things: Started) -> None:
    """Counts one of each, or refuses them all. A few that start at one instant may count as one."""
    most = {
        Started.MATCHES: settings.MATCHES_PER_HOUR,
        Started.GUESTS: settings.GUESTS_PER_HOUR,
        Started.EVENTS: settings.EVENTS_PER_HOUR,
        Started.GROUPS: settings.EVENTS_PER_HOUR,
        Started.CLAIMS: settings.CLAIMS_PER_HOUR,
    }
    hour, seconds = divmod(int(time.time()), HOUR)
    key = f"begun:{hour}:{network_of(request)}"
    with transaction.atomic():
        counts = Counter[str](cache.get(key))
        for thing in things:
            if counts[thing] >= most[thing]:
                raise LimitError(thing, HOUR - seconds)
            counts[thing.value] += 1
        cache.set(key, dict(counts), HOUR - seconds)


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
    return f"guessed:{period}:{network_of(request)}", GUESSING_PERIOD - seconds


def network_of(request: HttpRequest) -> str:
    """One home has a whole /64 of IPv6 addresses."""
    address = ip_address(request.META["REMOTE_ADDR"])
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
