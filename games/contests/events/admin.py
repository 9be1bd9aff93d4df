"""Staff rename or remove an event."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.formats import date_format

from games.contests.events import moderating
from games.contests.events.forms import EventForm
from games.contests.events.models import Event
from games.contests.events.selectors import events
from games.lobby.codes import read_code
from games.play.admin import Listed
from games.play.models import Golfer


class RetitleForm(forms.ModelForm):  # type: ignore[type-arg]
    title = EventForm.base_fields["title"]
    title_held = forms.BooleanField(
        required=False,
        label="The organiser cannot change the title",
        help_text="Giving it a new title ticks this. Rounds with the same title are renamed too.",
    )

    class Meta:
        model = Event
        fields = ["title"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["title_held"] = self.instance.group.title_held


@admin.register(Event)
class EventAdmin(Listed):
    form = RetitleForm
    list_display = ["__str__", "organiser", "closes"]
    readonly_fields = ["organiser", "closes"]
    ordering = ["-pk"]
    search_fields = ["title"]
    search_help_text = "Part of its title, or its code."
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Event]:
        return events()

    def get_search_results(self, request: HttpRequest, found: Any, search_term: str) -> tuple[Any, bool]:
        by_title, _ = super().get_search_results(request, found, search_term)
        return by_title | found.filter(short_code=read_code(search_term)), False

    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        """A filter on its course would answer questions about the cards."""
        return False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.display(description="Organiser")
    def organiser(self, event: Event) -> str:
        organiser = Golfer.objects.filter(members__in=event.group.members.running()).first()
        return str(organiser or "Nobody")

    @admin.display(description="Closes (UTC)")
    def closes(self, event: Event) -> str:
        closes = event.course.closes
        return date_format(closes, "d M Y, H:i") if closes else "No time is set"

    def save_model(self, request: HttpRequest, obj: Event, form: Any, change: bool) -> None:
        if "title" in form.changed_data:
            moderating.retitle(obj, obj.title)
        else:
            moderating.hold_title(obj, form.cleaned_data["title_held"])

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[Any, Any, set[str], list[str]]:
        return [], {}, set(), []

    def response_delete(self, request: HttpRequest, obj_display: str, obj_id: int) -> HttpResponse:
        self.message_user(request, "The event is removed.")
        return redirect("admin:index")

    def delete_model(self, request: HttpRequest, obj: Event) -> None:
        moderating.take_down(obj)
