"""Making a guest's private link, cancelling it, and opening it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.lobby.guessing import refuse_code
from games.lobby.sharing import link_context
from games.play.limits import seconds_barred_from_codes
from games.play.visitors import current_golfer, golfer_to_play
from golfsite.accounts import keys
from golfsite.accounts.belongings import belongings_of
from golfsite.accounts.models import GuestKey


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def own_key(request: HttpRequest) -> HttpResponse:
    """The link is in the reply to the POST alone. A redirect would be stored, and the link with it."""
    if request.user.is_authenticated:
        return _signed_in(request)
    context: dict[str, object] = {"let_in": keys.is_let_in(request)}
    if request.method == "POST":
        code = keys.make_key(request, golfer_to_play(request))
        context |= link_context(request, reverse("open_key", args=[code]))
    context["key"] = GuestKey.objects.filter(guest=current_golfer(request) or 0).first()
    return render(request, "account/key.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def cancel(request: HttpRequest) -> HttpResponse:
    """A browser that the key let in can only let go of it: the guest's first may be lost."""
    if request.method != "POST":
        return redirect("guest_key")
    if keys.is_let_in(request):
        keys.put_key_down(request)
        messages.info(request, _("This browser no longer uses that link."))
        return redirect("home")
    keys.cancel_key(current_golfer(request))
    messages.info(request, _("The link is cancelled, and any browser that used it is shut out."))
    return redirect("guest_key")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def open_key(request: HttpRequest, code: str) -> HttpResponse:
    """Chat apps fetch the links that they are sent, so only a POST opens it."""
    barred = seconds_barred_from_codes(request)
    if barred or not (key := keys.find_key(code)):
        return refuse_code(request, code, barred, "account/key_gone.html")
    if request.user.is_authenticated:
        return _signed_in(request)
    if request.method == "POST":
        keys.open_key(request, key)
        messages.success(request, _("Your things are open in this browser too."))
        return redirect("home")
    own = current_golfer(request)
    return render(
        request, "account/open_key.html", {"set_aside": belongings_of(own) if own != key.guest else []}
    )


def _signed_in(request: HttpRequest) -> HttpResponse:
    return render(request, "account/key_signed_in.html", status=409 if request.method == "POST" else 200)
