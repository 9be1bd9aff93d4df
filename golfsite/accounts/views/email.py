"""An account's email: giving an address, confirming it, and turning reminders on and off."""

# allauth ships no types.
# mypy: allow-untyped-decorators

from typing import cast

from allauth.core import ratelimit
from allauth.decorators import rate_limit
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from golfsite.accounts import mail, services
from golfsite.accounts.forms import EmailForm, PasswordForm, posted
from golfsite.accounts.mail import LinkFor
from golfsite.accounts.models import User
from golfsite.hosting.jobs import Task


def ask_to_confirm(request: HttpRequest, sending: Task = mail.ask_to_confirm_email) -> bool:
    """If there is anything to confirm. Returns False if that has been asked for too often."""
    user = cast(User, request.user)
    if settings.CAN_SEND_EMAIL and user.email and not user.email_is_confirmed:
        if not ratelimit.consume(request, action="ask_to_confirm", key=user.email):
            return False
        sending.schedule(user.pk)
        on_its_way = _("An email is on its way to %(email)s. Open its link to confirm.")
        messages.success(request, on_its_way % {"email": user.email})
    return True


@login_required
@rate_limit(action="manage_email")
def change(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = EmailForm(posted(request), user=user, initial={"email": user.email})
    if form.is_valid():
        with transaction.atomic():
            services.change_email(user, form.cleaned_data["email"])
            ask_to_confirm(request)
        messages.success(request, _("Your email is saved.") if user.email else _("Your email is removed."))
        return redirect("account")
    return render(request, "account/change_email.html", {"form": form})


@login_required
def send_link(request: HttpRequest) -> HttpResponse:
    if request.method == "POST" and not ask_to_confirm(request):
        return cast(HttpResponse, ratelimit.respond_429(request))
    return redirect("account")


@login_required
def choose_reminders(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    if request.method != "POST":
        return render(request, "account/reminders.html")
    if "stop" in request.POST or user.email_is_confirmed:
        services.set_reminders(user, "stop" not in request.POST)
    elif not ask_to_confirm(request, mail.ask_to_confirm_reminders):
        return cast(HttpResponse, ratelimit.respond_429(request))
    return redirect("account_reminders")


@never_cache
def confirm(request: HttpRequest, key: str, purpose: LinkFor) -> HttpResponse:
    """The link shows only who reads that mailbox, so the browser must show whose the account is.

    Mail programs fetch links, so only a POST changes anything.
    """
    user, for_reminders = mail.user_of_link(key, purpose), purpose is LinkFor.REMINDERS
    if user is None:
        return render(request, "account/dead_link.html", {"confirming": True}, status=404)
    form = None if request.user == user else PasswordForm(posted(request), user=user)
    if request.method == "POST" and (form is None or form.is_valid()):
        with transaction.atomic():
            services.confirm_email(user)
            if for_reminders:
                services.set_reminders(user, True)
        messages.success(request, _("Reminders are on.") if for_reminders else _("Your email is confirmed."))
        return redirect("home")
    context = {"owner": user, "form": form, "for_reminders": for_reminders}
    return render(request, "account/confirm_link.html", context)


@csrf_exempt  # a mail app's own button sends no token, and the key is proof enough
@never_cache
def stop_reminders(request: HttpRequest, key: str) -> HttpResponse:
    if (user := mail.user_of_link(key, LinkFor.STOPPING)) is None:
        return render(request, "account/dead_link.html", status=404)
    if request.method != "POST":
        return render(request, "account/stop_reminders.html", {"email": user.email})
    services.set_reminders(user, False)
    if "List-Unsubscribe" in request.POST:  # RFC 8058 forbids a redirect
        return HttpResponse("Reminders are off.\n", content_type="text/plain")
    messages.success(request, _("You will get no more reminders."))
    return redirect("home")
