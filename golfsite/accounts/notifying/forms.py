"""A browser's subscription, as it is posted."""

from functools import cache
from zoneinfo import available_timezones

from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.core.exceptions import ValidationError
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext_lazy as _

from golfsite.accounts.models import LONGEST_ENDPOINT
from golfsite.accounts.notifying.push import is_allowed

FAULTS = {
    "endpoint": _("The endpoint is not at a push service that this site sends to."),
    "p256dh": _("p256dh is not a browser’s public key."),
    "auth": _("auth is not a browser’s secret."),
}
zones = cache(available_timezones)


def _field(name: str, longest: int) -> forms.CharField:
    faults = dict.fromkeys(("required", "max_length"), FAULTS[name])
    return forms.CharField(max_length=longest, error_messages=faults)


class SubscriptionForm(forms.Form):
    endpoint = _field("endpoint", LONGEST_ENDPOINT)
    p256dh = _field("p256dh", 100)
    auth = _field("auth", 30)
    time_zone = forms.CharField(required=False)
    replaces = forms.CharField(required=False)  # the endpoint that this browser had before

    def clean_endpoint(self) -> str:
        endpoint: str = self.cleaned_data["endpoint"]
        if not is_allowed(endpoint):
            raise ValidationError(FAULTS["endpoint"])
        return endpoint

    def clean_p256dh(self) -> str:
        point = self._bytes("p256dh", 65)
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            raise ValidationError(FAULTS["p256dh"]) from None
        return urlsafe_base64_encode(point)

    def clean_auth(self) -> str:
        return urlsafe_base64_encode(self._bytes("auth", 16))

    def clean_time_zone(self) -> str:
        zone: str = self.cleaned_data["time_zone"]
        if zone and zone not in zones():
            raise ValidationError(_("time_zone is not the name of a time zone, such as Europe/Madrid."))
        return zone

    def _bytes(self, name: str, length: int) -> bytes:
        try:
            decoded = urlsafe_base64_decode(self.cleaned_data[name])
        except ValueError:
            decoded = b""
        if len(decoded) != length:
            raise ValidationError(FAULTS[name])
        return decoded
