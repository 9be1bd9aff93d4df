"""The browsers that get pushes. One counts only for as long as that browser is still its golfer's."""

from collections.abc import Callable, Iterable
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.play.locks import BATCH, lock_golfer
from games.play.models import Golfer, new_code
from games.play.visitors import current_golfer
from golfsite.accounts.keys import OPENED
from golfsite.accounts.models import Device

MOST_DEVICES = 10  # of one person. The longest unused makes way
BROWSER = "browser"  # in the session, which keeps it through a sign-in
# What a User-Agent holds, and the name that people know. The first that fits is right.
SYSTEMS = {name: name for name in ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")} | {
    "CrOS": "Chromebook"
}
APPS = {"Edg": "Edge", "Samsung": "Samsung Internet", "OPR": "Opera"} | {
    name: name for name in ("Firefox", "Chrome", "Safari")
}


@transaction.atomic
def subscribe(request: HttpRequest, golfer: Golfer, endpoint: str, **subscription: str) -> Device:
    lock_golfer(golfer.pk)  # so that they are not merged or deleted meanwhile
    agent = request.headers.get("User-Agent", "")
    about = {
        "golfer": golfer,
        "browser": request.session.setdefault(BROWSER, new_code()),
        "system": next((name for mark, name in SYSTEMS.items() if mark in agent), ""),
        "app": next((name for mark, name in APPS.items() if mark in agent), ""),
    }
    Device.objects.filter(endpoint=endpoint).exclude(golfer=golfer).delete()  # with what waits for it
    device, _ = Device.objects.update_or_create(
        endpoint=endpoint, defaults=subscription | about | _as_last_seen(request)
    )
    golfer.devices.exclude(pk__in=[each.pk for each in devices_of([golfer.pk])[:MOST_DEVICES]]).delete()
    return device


def devices_of(golfers: Iterable[int]) -> list[Device]:
    """The one that was used last comes first."""
    found = _with_owners(Device.objects.filter(golfer__in=golfers)).order_by("-seen_at", "-pk")
    return list(filter(_is_still_in, found))


def in_this_browser(request: HttpRequest) -> QuerySet[Device]:
    browser = request.session.get(BROWSER)
    return Device.objects.filter(browser=browser) if browser else Device.objects.none()


def follow_browser(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware. A session changes whenever its browser signs in or out or uses a key, and once a day."""

    def middleware(request: HttpRequest) -> HttpResponse:
        devices, subscribed = in_this_browser(request), BROWSER in request.session
        response = respond(request)
        if subscribed and request.session.modified and response.status_code < 500:
            devices.exclude(golfer=current_golfer(request) or 0).delete()
            devices.update(**_as_last_seen(request))
        return response

    return middleware


def delete_shut_out() -> None:
    found = _with_owners(Device.objects.all()).iterator(BATCH)
    for device in [each for each in found if not _is_still_in(each)]:
        Device.objects.filter(pk=device.pk, seen_at=device.seen_at).delete()


def _as_last_seen(request: HttpRequest) -> dict[str, object]:
    user = request.user
    proof = (
        user.get_session_auth_hash() if user.is_authenticated else _guests_proof(request.session.get(OPENED))
    )
    return {"proof": proof, "language": request.LANGUAGE_CODE, "seen_at": timezone.now()}


def _guests_proof(key_digest: str | None) -> str:
    """Signed, since a new secret key shuts every guest out."""
    return salted_hmac("device", key_digest or "", algorithm="sha256").hexdigest()


def _with_owners(devices: QuerySet[Device]) -> QuerySet[Device]:
    return devices.select_related("golfer__user", "golfer__key")


def _is_still_in(device: Device) -> bool:
    """A new password, a cancelled key and a guest's sign-in each shut browsers out without their asking."""
    golfer = device.golfer
    if device.seen_at < timezone.now() - timedelta(seconds=settings.SESSION_COOKIE_AGE):
        return False
    if golfer.user:
        return golfer.user.is_active and device.proof == golfer.user.get_session_auth_hash()
    return device.proof in map(_guests_proof, [None, golfer.key.digest if hasattr(golfer, "key") else None])
