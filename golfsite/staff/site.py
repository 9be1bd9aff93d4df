"""Who gets in, and the first page that they see."""

from datetime import timedelta
from typing import Any

from django.contrib import admin
from django.contrib.auth.signals import user_logged_in
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone

from games.table.paths import next_path
from golfsite.accounts.forms import PasswordForm, posted
from golfsite.staff.health import health

PASSWORD_LASTS = timedelta(days=1)
PASSWORD_AT = "password_at"  # in the session


@receiver(user_logged_in)
def note_password(request: HttpRequest, **_: Any) -> None:
    request.session[PASSWORD_AT] = timezone.now().timestamp()


class StaffSite(admin.AdminSite):
    site_header = site_title = index_title = "Host’s page"
    enable_nav_sidebar = False

    def has_permission(self, request: HttpRequest) -> bool:
        given_since = (timezone.now() - PASSWORD_LASTS).timestamp()
        return super().has_permission(request) and request.session.get(PASSWORD_AT, 0) > given_since

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """Staff sign in where everyone does, under the same limits. After a day, this asks again."""
        back = next_path(request.GET) or reverse("admin:index")
        if not request.user.is_authenticated:
            return redirect_to_login(back)
        if not super().has_permission(request):
            raise PermissionDenied
        form = PasswordForm(posted(request), user=request.user)
        if form.is_valid():
            note_password(request)
        if self.has_permission(request):
            return redirect(back)
        return render(request, "account/staff_password.html", {"form": form})

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        return super().index(request, {"health": health()})
