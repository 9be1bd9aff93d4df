from django import template
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from games.play.visitors import GUEST_KEY
from golfsite.accounts.belongings import guests_belongings
from golfsite.accounts.models import GuestKey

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
def site_sends_email() -> bool:
    return settings.CAN_SEND_EMAIL
