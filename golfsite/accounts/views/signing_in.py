"""allauth's pages, where they need more than a template."""

# allauth ships no types.
# mypy: allow-subclassing-any, no-warn-return-any

import logging
from typing import Any

from allauth.account import views as allauth
from allauth.core import ratelimit
from django.conf import settings
from django.db import IntegrityError, transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy

from golfsite.accounts.forms import ResetLinkForm, ResetPasswordForm
from golfsite.accounts.models import HashedPassword

logger = logging.getLogger(__name__)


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
            return super().form_valid(form)
        except IntegrityError:
            form.full_clean()  # somebody took the name or the address since it was checked
            return self.form_invalid(form)


class PasswordResetView(allauth.PasswordResetView):
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.CAN_SEND_EMAIL or (request.user.is_authenticated and not request.user.email):
            return render(request, "account/password_reset_unavailable.html")
        return super().dispatch(request, *args, **kwargs)

    def get_initial(self) -> dict[str, str]:
        return {"email": self.request.user.email} if self.request.user.is_authenticated else {}

    def form_valid(self, form: ResetPasswordForm) -> HttpResponse:
        """As allauth's own, except that only a mail that was sent counts towards the limit."""
        limit = {"action": "reset_password", "key": form.cleaned_data["email"].lower()}
        if refusal := ratelimit.consume_or_429(self.request, dry_run=True, **limit):
            return refusal
        try:
            form.save(self.request, token_generator=ResetLinkForm.token_generator)
        except OSError as fault:
            # Only the kind of fault, since its message may hold the address.
            logger.error("A password reset was not sent: %s", type(fault).__name__)
            form.add_error(None, "The email could not be sent. Please try again later.")
            return self.form_invalid(form)
        ratelimit.consume(self.request, **limit)
        return redirect(self.get_success_url())


class NewPasswordView(SetsPassword, allauth.PasswordResetFromKeyView):
    """Where a reset link leads."""

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        if context.get("token_fail"):
            link = ResetLinkForm({"uidb36": self.kwargs["uidb36"], "key": self.key})
            link.full_clean()
            context["refusal"] = link.token_generator.why_refused(link.reset_user, self.key)
        return super().get_context_data(**context)


class PasswordChangeView(SetsPassword, allauth.PasswordChangeView):
    success_url = reverse_lazy("account")
