"""Web Push: the site's key, the services that it sends to, and sending one message."""

import json
from datetime import timedelta

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

from golfsite.accounts.models import Device
from golfsite.hosting.environment import origin_of
from golfsite.hosting.jobs import JobError

TIMEOUT_SECONDS = 5


class GoneError(Exception):
    """The subscription has ended."""


class RefusedError(Exception):
    """Trying again would not help."""


class BusyError(JobError):
    """The service has said how long to wait."""

    def __init__(self, words: str, wait: timedelta) -> None:
        super().__init__(words)
        self.wait = wait


def public_key() -> str:
    """As a browser needs it, to subscribe."""
    point = _private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def _private_key() -> ec.EllipticCurvePrivateKey:
    """It follows from the secret key, so every server has the same, and a backup needs nothing more."""
    digest = salted_hmac("web push", "", algorithm="sha256").digest()
    return ec.derive_private_key(int.from_bytes(digest[:31]) + 1, ec.SECP256R1())  # below the curve's order


def is_allowed(endpoint: str) -> bool:
    origin = origin_of(endpoint)
    return "*" not in origin and any(_fits(origin, service) for service in settings.PUSH_SERVICES)


def _fits(origin: str, service: str) -> bool:
    start, star, end = service.partition("*")
    return origin.startswith(start) and origin.endswith(end) if star else origin == service


def send(device: Device, message: dict[str, object], topic: str, lasts: timedelta) -> None:
    """For a device that is out of reach, its service keeps the latest of each topic while it lasts."""
    # They take half a second to import, which every command would pay.
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    if not is_allowed(device.endpoint):  # any longer
        raise GoneError
    service = origin_of(device.endpoint)
    contact = settings.PUBLIC_URL.geturl() if settings.PUBLIC_URL else "mailto:golf@localhost"
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            webpush(
                {"endpoint": device.endpoint, "keys": {"p256dh": device.p256dh, "auth": device.auth}},
                json.dumps(message, ensure_ascii=False),
                Vapid(_private_key(), conf={"no-strict": True}),  # or it refuses an address with a port
                {"sub": contact, "aud": service},
                headers={"Topic": salted_hmac("topic", topic).hexdigest()[:32], "Urgency": "high"},
                ttl=max(1, int(lasts.total_seconds())),
                timeout=TIMEOUT_SECONDS,
                requests_session=session,
            )
    except WebPushException as refusal:
        if refusal.status_code in (404, 410):
            raise GoneError from None
        words, wait = f"{service} refused it, with the status {refusal.status_code}.", refusal.retry_after
        if refusal.status_code < 500 and refusal.status_code not in (408, 429):
            raise RefusedError(words) from None
        if wait and wait.isdecimal():
            raise BusyError(words, timedelta(seconds=min(int(wait), lasts.total_seconds()))) from None
        raise JobError(words) from None
    except requests.TooManyRedirects:
        raise RefusedError(f"{service} answered with a redirect.") from None
    except requests.RequestException as fault:  # whose own words would hold the endpoint
        raise JobError(f"{service} did not take it ({type(fault).__name__}).") from None
