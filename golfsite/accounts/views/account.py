"""A player's own account."""

# allauth ships no types.
# mypy: allow-untyped-decorators

from typing import cast

from allauth.account.adapter import get_adapter
from allauth.decorators import rate_limit
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError, transaction
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.contests.events.accounts import left_running
from games.play.seating import rename_namesakes
from games.play.visitors import current_golfer, own_seats
from golfsite.accounts import deleting, export
from golfsite.accounts.forms import NameForm, PasswordForm, posted
from golfsite.accounts.models import User


@require_safe
@login_required
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "account/account.html")


@login_required
def change_name(request: HttpRequest) -> HttpResponse:
    if _user(request).name_held:
        return render(request, "account/name_held.html", status=403 if request.method == "POST" else 200)
    # A copy of the user, since the form writes even a refused name to it and the masthead would show that.
    form = NameForm(posted(request), instance=User.objects.get(pk=_user(request).pk))
    if form.is_valid():
        try:
            form.instance.save(update_fields=["username", "folded_name"])
        except IntegrityError:
            form.full_clean()  # taken since it was checked
        else:
            rename_namesakes(own_seats(request))
            messages.success(request, _("Your name is changed."))
            return redirect("account")
    return render(request, "account/change_name.html", {"form": form})


@login_required
@rate_limit(action="download")
def download(request: HttpRequest) -> HttpResponseBase:
    if request.method != "POST":
        return redirect("account")  # signing in leads back here
    return FileResponse(export.archive(_user(request)), as_attachment=True, filename="golf.zip")


@login_required
def delete(request: HttpRequest) -> HttpResponse:
    form = PasswordForm(posted(request), user=request.user)
    if form.is_valid():
        with transaction.atomic():
            golfer = deleting.delete_account(_user(request))
            get_adapter().logout(request)
        if golfer is None or deleting.delete_matches.try_now(golfer.pk):
            messages.success(request, _("Your account and all its matches are deleted."))
        else:
            messages.success(request, _("Your account is deleted. Its matches are being removed now."))
        return redirect("home")
    matches = own_seats(request).dealt().without_unplayed().count()
    golfer = current_golfer(request)
    context = {
        "form": form,
        "matches": matches,
        "left_running": left_running(golfer),
        "has_results": own_seats(request).filter(entry__event__group__is_event=True).exists(),
        "has_pads": golfer and golfer.pads.exists(),
        "members": golfer and golfer.members.current().exclude(group__title="").select_related("group"),
    }
    return render(request, "account/delete.html", context)


def _user(request: HttpRequest) -> User:
    return cast(User, request.user)
