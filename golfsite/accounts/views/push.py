"""The list of a person's devices, and turning their pushes on and off."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.lobby.forms import faults_of
from games.play.visitors import current_golfer, golfer_to_play, held_seats
from games.table.paths import next_path
from golfsite.accounts.models import Device
from golfsite.accounts.notifying import devices, night, occasions
from golfsite.accounts.notifying.forms import SubscriptionForm


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def notifications(request: HttpRequest) -> HttpResponse:
    golfer, faults = current_golfer(request), []
    if request.method == "POST" and not (faults := faults_of(form := SubscriptionForm(request.POST))):
        golfer = golfer or golfer_to_play(request)
        with transaction.atomic():
            devices.in_this_browser(request).filter(endpoint=form.cleaned_data.pop("replaces")).delete()
            device = devices.subscribe(request, golfer, **form.cleaned_data)
            occasions.device_added(device, held_seats(request))
        return redirect("notifications")
    context = {
        "devices": devices.devices_of([golfer.pk]) if golfer else [],
        "here": devices.in_this_browser(request),
        "faults": faults,
        "back": next_path(request.GET),
        "nightfall": night.NIGHTFALL,
        "morning": night.MORNING,
    }
    return render(request, "account/notifications.html", context, status=400 if faults else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def turn_off(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    """One device, or all."""
    if request.method == "POST":
        own = Device.objects.filter(golfer=current_golfer(request) or 0)
        (own if pk is None else own.filter(pk=pk)).delete()
        everywhere, there = (
            _("Notifications are off everywhere."),
            _("That device is off the list."),
        )
        messages.success(request, everywhere if pk is None else there)
    return redirect("notifications")
