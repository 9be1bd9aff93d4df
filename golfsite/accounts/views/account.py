"""A player's own account."""

# allauth ships no types.
# mypy: allow-untyped-decorators

from typing import cast

from allauth.account.adapter import get_adapter
from allauth.decorators import rate_limit
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.contests.events.accounts import left_running
from games.play.computer_names import rename_namesakes
from games.play.visitors import current_golfer, own_seats
from golfsite.accounts import export, services
from golfsite.accounts.forms import EmailForm, NameForm, PasswordForm
from golfsite.accounts.models import User


@require_safe
@login_required
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "account/account.html")


@login_required
def change_name(request: HttpRequest) -> HttpResponse:
    # A copy of the user, since the form writes even a refused name to it and the masthead would show that.
    form = NameForm(_posted(request), instance=User.objects.get(pk=_user(request).pk))
    if form.is_valid():
        try:
            form.save()
        except IntegrityError:
            form.full_clean()  # taken since it was checked
        else:
            rename_namesakes(own_seats(request))
            return _back_to_account(request, "Your name is changed.")
    return render(request, "account/change_name.html", {"form": form})


@login_required
@rate_limit(action="manage_email")
def change_email(request: HttpRequest) -> HttpResponse:
    user = _user(request)
    form = EmailForm(_posted(request), user=user, initial={"email": user.email})
    if form.is_valid():
        try:
            services.change_email(user, form.cleaned_data["email"])
        except IntegrityError:
            form.full_clean()  # taken since it was checked
        else:
            return _back_to_account(
                request, "Your email is saved." if user.email else "Your email is removed."
            )
    return render(request, "account/change_email.html", {"form": form})


@login_required
@rate_limit(action="download")
def download(request: HttpRequest) -> HttpResponseBase:
    if request.method != "POST":
        return redirect("account")  # signing in leads back here
    return FileResponse(export.archive(_user(request)), as_attachment=True, filename="golf.zip")


@login_required
def delete(request: HttpRequest) -> HttpResponse:
    form = PasswordForm(_posted(request), user=request.user)
    if form.is_valid():
        services.delete_account(_user(request))
        get_adapter().logout(request)
        messages.success(request, "Your account and all its matches are deleted.")
        return redirect("home")
    matches = own_seats(request).dealt().without_unplayed().count()
    golfer = current_golfer(request)
    context = {
        "form": form,
        "matches": matches,
        "left_running": left_running(golfer),
        "has_results": own_seats(request).filter(entry__isnull=False).exists(),
    }
    return render(request, "account/delete.html", context)


def _user(request: HttpRequest) -> User:
    return cast(User, request.user)


def _posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def _back_to_account(request: HttpRequest, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("account")
