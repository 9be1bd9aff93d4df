from typing import Any

from allauth.account import admin as allauth_admin  # noqa: F401
from allauth.account.decorators import secure_admin_login
from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth import admin as auth
from django.db.models import QuerySet
from django.http import HttpRequest

from games.play.models import StoredMatch
from golfsite.accounts.models import User
from golfsite.accounts.services import delete_account

# Staff sign in where everyone does, under the same limits.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]
# allauth's copies of the addresses are not for editing.
admin.site.unregister(EmailAddress)


@admin.register(User)
class UserAdmin(auth.UserAdmin):  # type: ignore[type-arg]
    list_display = ["username", "email", "date_joined", "is_active", "is_staff"]
    search_fields = ["username", "folded_name", "email"]
    readonly_fields = ["email", "date_joined", "last_login"]
    fieldsets = [
        (None, {"fields": ["username", "email", "password", "date_joined", "last_login"]}),
        ("Permissions", {"fields": ["is_active", "is_staff", "is_superuser", "groups", "user_permissions"]}),
    ]

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[Any, Any, set[str], list[str]]:
        """Django would list every hole, and refuse because staff cannot delete a match by itself."""
        matches = StoredMatch.objects.filter(seats__golfer__user__in=objs).distinct().count()
        return [str(user) for user in objs], {"users": len(objs), "matches": matches}, set(), []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_account(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            delete_account(user)
