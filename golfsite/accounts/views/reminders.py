"""Asking for reminders, confirming the address, and stopping them."""

import logging
from typing import cast

from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from golfsite.accounts import reminders
from golfsite.accounts.models import User

logger = logging.getLogger(__name__)


@login_required
def choose(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    if request.method != "POST":
        return render(request, "account/reminders.html")
    if "stop" in request.POST:
        reminders.set_reminders(user, False)
    elif settings.CAN_SEND_EMAIL and user.email:
        if refusal := ratelimit.consume_or_429(request, action="confirm_reminders", key=user.email):
            return cast(HttpResponse, refusal)
        try:
            reminders.ask_to_confirm(user)
        except OSError as fault:
            logger.error("A confirmation was not sent: %s", type(fault).__name__)
            messages.error(request, "The email could not be sent. Please try again later.")
        else:
            messages.success(request, f"An email is on its way to {user.email}. Open its link to finish.")
    return redirect("account_reminders")


@never_cache
def follow_link(request: HttpRequest, key: str, purpose: str) -> HttpResponse:
    """It needs no sign-in. Mail programs fetch links, so only a POST changes anything."""
    user, confirming = reminders.user_of_link(key, purpose), purpose == reminders.CONFIRM
    if user and request.method == "POST":
        reminders.set_reminders(user, confirming)
        messages.success(request, "Reminders are on." if confirming else "You will get no more reminders.")
        return redirect("home")
    context = {"email": user and user.email, "confirming": confirming}
    return render(request, "account/reminder_link.html", context, status=200 if user else 404)
