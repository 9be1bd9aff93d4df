"""allauth's pages for visitors, where they need more than a template."""

# allauth ships no types.
# mypy: allow-subclassing-any, no-warn-return-any

import logging
from typing import Any

from allauth.account import views as allauth
from django.conf import settings
from django.db import IntegrityError
from django.forms import Form
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render

logger = logging.getLogger(__name__)


class SignupView(allauth.SignupView):
    def form_valid(self, form: Form) -> HttpResponse:
        try:
            return super().form_valid(form)
        except IntegrityError:
            form.full_clean()  # somebody took the name or the address since it was checked
            return self.form_invalid(form)


class PasswordResetView(allauth.PasswordResetView):
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.CAN_SEND_EMAIL:
            return render(request, "account/password_reset_unavailable.html")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Form) -> HttpResponse:
        try:
            return super().form_valid(form)
        except OSError as fault:
            # Only the kind of fault, since its message may hold the address.
            logger.error("A password reset was not sent: %s", type(fault).__name__)
            form.add_error(None, "The email could not be sent. Please try again later.")
            return self.form_invalid(form)
