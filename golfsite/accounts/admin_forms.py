"""The form on which staff change an account."""

from typing import Any

from django import forms
from django.contrib.auth.forms import UserChangeForm
from django.contrib.auth.models import Permission
from django.core.exceptions import ValidationError
from django.db.models import Q

from golfsite.accounts.forms import NameField

# What a helper may be allowed, by the permission's codename.
DUTIES = {
    "change_club": "Change the club’s name, contact, notice and pinned event",
    "change_user": "Rename people, close accounts and reset passwords",
    "delete_user": "Delete accounts too",
    "change_event": "Rename events",
    "delete_event": "Remove events too",
    "view_golfer": "List the players on the leaderboards",
    "add_removal": "Take names off the leaderboards, if they may list them",
    "view_match": "Look up matches",
    "change_job": "See timed work, and try it again",
}


class DutiesField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    widget = forms.CheckboxSelectMultiple

    def label_from_instance(self, permission: Permission) -> str:
        return str(DUTIES.get(permission.codename, permission.name))


class PersonForm(UserChangeForm):  # type: ignore[type-arg]
    username = NameField(
        help_text="They sign in with it. A new one also replaces theirs at tables and events."
    )
    user_permissions = DutiesField(Permission.objects.none(), required=False, label="Or only")

    class Meta:
        labels = {
            "name_held": "They cannot change their name",
            "is_active": "Their account is open",
            "is_staff": "Staff: may open the host’s page",
            "is_superuser": "May do everything there",
        }
        help_texts = {
            "name_held": "Giving them a new name ticks this.",
            "is_active": "A closed account cannot sign in. Nothing is deleted, so it can be reopened.",
            "is_staff": "",
            "is_superuser": "",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if isinstance(field := self.fields.get("user_permissions"), DutiesField):
            offered = Q(codename__in=DUTIES) | Q(pk__in=self.instance.user_permissions.values("pk"))
            field.queryset = Permission.objects.filter(offered)

    def clean_is_superuser(self) -> bool:
        if self.cleaned_data["is_superuser"] and not self.cleaned_data["is_staff"]:
            raise ValidationError("Tick Staff too, or untick this.")
        return bool(self.cleaned_data["is_superuser"])
