"""allauth's pages, where they need more than a template."""

# allauth ships no types.
# mypy: allow-subclassing-any, no-warn-return-any

from contextlib import suppress
from typing import Any

from allauth.account import views as allauth
from django.conf import settings
from django.db import Error, IntegrityError, transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse_lazy

from golfsite.accounts.models import HashedPassword
from golfsite.accounts.views.email import ask_to_confirm


class SetsPassword:
    """The password and the session that goes with it are stored together, or not at all."""

    request: HttpRequest

    def form_valid(self, form: Form) -> HttpResponse:
        form.cleaned_data["password1"] = HashedPassword(form.cleaned_data["password1"])
        with transaction.atomic():
            response = super().form_valid(form)  # type: ignore[misc]
            self.request.session.save()
        return response


class SignupView(SetsPassword, allauth.SignupView):
    def form_valid(self, form: Form) -> HttpResponse:
        try:
            response = super().form_valid(form)
        except IntegrityError:
            form.full_clean()  # somebody took the name since it was checked
            return self.form_invalid(form)
        with suppress(Error):  # the account is made, and its pages go on asking
            ask_to_confirm(self.request)
        return response


class PasswordResetView(allauth.PasswordResetView):
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        user = request.user
        if not settings.CAN_SEND_EMAIL or (user.is_authenticated and not user.email_is_confirmed):
            return render(request, "account/password_reset_unavailable.html")
        return super().dispatch(request, *args, **kwargs)

    def get_initial(self) -> dict[str, str]:
        return {"email": self.request.user.email} if self.request.user.is_authenticated else {}


class NewPasswordView(SetsPassword, allauth.PasswordResetFromKeyView):
    """Where a reset link leads."""


class PasswordChangeView(SetsPassword, allauth.PasswordChangeView):
    success_url = reverse_lazy("account")
