"""Staff find a person, rename them, close or reopen their account, and help them back into it."""

from typing import Any

from allauth.account import admin as allauth_admin  # noqa: F401
from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth import admin as auth
from django.contrib.auth.models import Group
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path

from games.lobby.sharing import link_to
from games.play.admin import Listed
from games.play.models import Match
from games.words.names import fold, isolated
from golfsite.accounts.admin_forms import PersonForm
from golfsite.accounts.deleting import delete_account
from golfsite.accounts.mail import reset_path
from golfsite.accounts.models import User
from golfsite.accounts.services import hold_name

# allauth's copies of the addresses are not for editing.
admin.site.unregister([EmailAddress, Group])


@admin.register(Group)
class GroupAdmin(Listed, auth.GroupAdmin):
    pass


@admin.register(User)
class UserAdmin(Listed, auth.UserAdmin):  # type: ignore[type-arg]
    form = PersonForm
    list_display = ["username", "note", "email"]
    list_filter = []
    search_fields = ["username"]  # only so that the box is shown: see `get_search_results`
    search_help_text = "Part of a name or an email address. Guests have no account, so they are not here."
    readonly_fields = ["email", "confirmed", "date_joined", "last_login"]

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.reset_link)
        return [path("<int:pk>/reset-link/", view, name="accounts_user_reset_link"), *super().get_urls()]

    def get_search_results(self, request: HttpRequest, found: Any, search_term: str) -> tuple[Any, bool]:
        """SQLite itself ignores case only in ASCII."""
        term = fold(search_term).replace("’", "'")  # a phone types the curly one
        named = Q(folded_name__contains=term) | Q(folded_name__contains=term.replace("'", "’"))
        return found.filter(named | Q(email__contains=term)), False

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if obj is None:
            return self.add_fieldsets
        person = (None, {"fields": ["username", "name_held", "is_active", *self.readonly_fields]})
        powers = ["is_staff", "is_superuser", "user_permissions", *(["groups"] * Group.objects.exists())]
        staff = ("Make them staff", {"fields": powers, "classes": ["collapse"]})
        return [person, staff] if request.user.is_superuser else [person]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        """Nobody can shut themselves out."""
        own = ["is_active", "is_staff", "is_superuser"] if obj == request.user else []
        return [*self.readonly_fields, *own]

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_change_permission(request, obj) and _may_act_on(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return (
            super().has_delete_permission(request, obj) and obj != request.user and _may_act_on(request, obj)
        )

    @admin.display(description="Note")
    def note(self, user: User) -> str:
        if not user.is_active:
            return "Closed"
        return "Staff" if user.is_staff else ""

    @admin.display(description="Email is confirmed")
    def confirmed(self, user: User) -> str:
        return "Yes" if user.email_is_confirmed else "No"

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if not change:
            obj.save()
            return
        # Only what staff changed, so that nothing which its owner has just done is undone.
        columns = [name for name in form.changed_data if not User._meta.get_field(name).many_to_many]
        obj.save(update_fields=[*columns, "folded_name"])
        if "username" in columns:
            hold_name(obj)
            self.message_user(request, f"Tell them that they now sign in as “{isolated(obj.username)}”.")

    def reset_link(self, request: HttpRequest, pk: int) -> HttpResponse:
        """It is shown and never stored. It ends like a mailed one: at a sign-in, or a new password."""
        user = get_object_or_404(User, pk=pk)
        if not self.has_change_permission(request, user):
            raise PermissionDenied
        if request.method != "POST" or not user.is_active:
            return redirect("admin:accounts_user_change", pk)
        self.log_change(request, user, "Made a link to reset the password.")
        context = {"owner": user, "link": link_to(request, reset_path(user))}
        return render(request, "account/staff_reset_link.html", context)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[Any, Any, set[str], list[str]]:
        """Django would list every hole, and refuse because staff cannot delete a match by itself."""
        matches = Match.objects.filter(seats__golfer__user__in=objs).distinct().count()
        allowed = all(self.has_delete_permission(request, user) for user in objs)
        counts = {"accounts": len(objs), "matches": matches}
        return [str(user) for user in objs], counts, set() if allowed else {"staff"}, []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_account(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            delete_account(user)


def _may_act_on(request: HttpRequest, user: User | None) -> bool:
    """Otherwise a helper could take over the host's account."""
    return request.user.is_superuser or user is None or not (user.is_staff or user.is_superuser)
