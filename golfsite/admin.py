"""The club's own words, and the list of timed work."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from games.contests.events.selectors import events
from games.play.admin import Listed, ReadOnly
from games.play.models import Group
from games.words.names import tidy, validate_visible
from golfsite.hosting.jobs import label_of
from golfsite.models import Club, Job

ROUNDS_TO_PIN = 100


class ClubForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Club
        fields = ["name", "contact", "notice", "pinned_event"]
        widgets = {"notice": forms.Textarea({"rows": 4})}
        help_texts = {
            "name": "It heads the home page, and ends the title of every page.",
            "contact": (
                "An email address, a phone number or a few words. Anyone can see it, wherever a page "
                "says to ask whoever runs the site."
            ),
            "notice": "A line or two at the top of the home page. Leave it empty for none.",
            "pinned_event": "The home page shows its latest round, so anyone can enter it.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if isinstance(field := self.fields.get("pinned_event"), forms.ModelChoiceField):
            field.queryset = Group.objects.filter(is_event=True, removed=False)
            pinned = events().filter(group=self.instance.pinned_event_id).order_by("-number")[:1]
            latest: dict[int, str] = {}
            for event in [*events().order_by("-pk")[:ROUNDS_TO_PIN], *pinned]:
                latest.setdefault(event.group_id, f"{event.full_title} ({event.spoken_code})")
            field.choices = [("", "None"), *latest.items()]

    def clean_name(self) -> str:
        if name := tidy(self.cleaned_data["name"]):
            validate_visible(name)
        return name


@admin.register(Club)
class ClubAdmin(ReadOnly, Listed):
    """There is one, so its list is its form."""

    form = ClubForm

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("golfsite.change_club")

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Club:
        return Club.current()

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:golfsite_club_change", 1)

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        """Plain fields, without the admin's buttons for a related row."""
        return db_field.formfield(**kwargs)

    def response_post_save_change(self, request: HttpRequest, obj: Club) -> Any:
        return redirect("admin:index")


@admin.register(Job)
class JobAdmin(ReadOnly, Listed):
    list_display = ["work", "next_try", "failures", "fault"]
    list_display_links = None
    fields = ["work", "next_try", "failures", "fault"]
    ordering = [F("failed_at").desc(nulls_last=True), "due_at"]  # type: ignore[list-item]
    actions = ["try_again"]

    @admin.display(description="Work")
    def work(self, job: Job) -> str:
        return label_of(job)

    @admin.display(description="Due (UTC)")
    def next_try(self, job: Job) -> Any:
        return job.due_at or "Given up"

    def has_retry_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("golfsite.change_job")

    @admin.action(description="Try the failed ones again now", permissions=["retry"])
    def try_again(self, request: HttpRequest, jobs: QuerySet[Job]) -> None:
        tried = jobs.filter(failures__gt=0).update(due_at=timezone.now(), failures=0)
        self.message_user(request, f"Jobs that will be tried again now: {tried}.")
