from django import template
from django.conf import settings
from django.forms.utils import flatatt
from django.http import HttpRequest
from django.urls import reverse

from games.play.visitors import GUEST_KEY
from golfsite.accounts.belongings import guests_belongings
from golfsite.accounts.models import GuestKey
from golfsite.accounts.notifying import devices, push

register = template.Library()
register.simple_tag(guests_belongings)


@register.simple_tag
def url_and_back(name: str, request: HttpRequest) -> str:
    """The address of an account page that ends by returning the visitor to where they were."""
    back = request.get_full_path()
    if back.startswith(reverse("account")):  # already on the way
        back = request.POST.get("next") or request.GET.get("next", "")
    return reverse(name, query={"next": back} if back else None)


@register.simple_tag
def has_key(request: HttpRequest) -> bool:
    return GuestKey.objects.filter(guest=request.session.get(GUEST_KEY, 0)).exists()


@register.simple_tag
def push_attributes(request: HttpRequest) -> str:
    """For the part of a page that offers pushes. There are none if the site cannot send any."""
    if not settings.CAN_PUSH:
        return ""
    state = "on" if devices.in_this_browser(request).exists() else "off"
    return flatatt({"data-push": state, "data-key": push.public_key(), "data-to": reverse("notifications")})


@register.simple_tag
def site_sends_email() -> bool:
    return settings.CAN_SEND_EMAIL
