"""Staff look at golfers and matches. No card is ever shown."""

from typing import Any

from django.contrib import admin
from django.contrib.auth import get_user_model
from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.http import HttpRequest

from games.play.admin_lists import Listed, ReadOnly
from games.play.kinds import NO_WINNER
from games.play.models import Golfer, Seat, Status, StoredMatch
from games.play.names import fold

RESULTS = {**dict(Status.choices), NO_WINNER: "Played"}


@admin.register(Golfer)
class GolferAdmin(ReadOnly, Listed):
    fields = ["user"]
    ordering = ["-pk"]
    search_fields = ["user__username"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Golfer]:
        return Golfer.objects.exclude(user=None).select_related("user")


class SeatInline(ReadOnly, admin.TabularInline):  # type: ignore[type-arg]
    model = Seat
    fields = ["golfer", "level", "name", "result", "total", "hints", "ended_at"]
    readonly_fields = ["result"]
    view_on_site = False

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.admin_site.get_model_admin(StoredMatch).has_view_permission(request)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Seat]:
        return Seat.objects.with_results().order_by("number")

    def result(self, seat: Any) -> str:
        return str(RESULTS[seat.result]) if seat.golfer_id else "-"


class StatusFilter(admin.SimpleListFilter):
    """Goes by the people at a match, and not by the computer's seats, which have results too."""

    title = parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return list(RESULTS.items())

    def queryset(self, request: HttpRequest, matches: QuerySet[StoredMatch]) -> QuerySet[StoredMatch]:
        seats = Seat.objects.people().with_results().filter(Q(result=self.value()), match=OuterRef("pk"))
        return matches.filter(Exists(seats)) if self.value() else matches


@admin.register(StoredMatch)
class MatchAdmin(ReadOnly, Listed):
    # Named one by one: `state` and the course hold hidden cards.
    summary = ("variant", "level", "length", "opponents", "kind")
    list_display = ["id", "people", *summary]
    fields = ["id", *summary, "house_rules", "hole_number", "started_at"]
    inlines = [SeatInline]
    list_filter = ["variant", "level", "kind", StatusFilter]
    ordering = ["-pk"]
    search_fields = ["code"]  # only so that the box is shown: see `get_search_results`
    search_help_text = "A match’s code, or part of a player’s name."
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[StoredMatch]:
        seats = Seat.objects.with_results().select_related("golfer__user")
        return StoredMatch.objects.prefetch_related(Prefetch("seats", seats))

    def get_search_results(
        self, request: HttpRequest, matches: QuerySet[StoredMatch], search_term: str
    ) -> tuple[QuerySet[StoredMatch], bool]:
        """Django's own search would look at the seats of every match."""
        if term := fold(search_term):
            named = get_user_model().objects.filter(folded_name__contains=term)
            by_name = Seat.objects.filter(golfer__user__in=named).values("match")
            matches = matches.filter(pk__in=by_name.union(StoredMatch.objects.filter(code=term).values("pk")))
        return matches, False

    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        """Django would filter by any column, and a filter on `state` answers questions about the cards."""
        return lookup.removesuffix("__exact") in (*self.list_filter, StatusFilter.parameter_name)

    def people(self, match: StoredMatch) -> str:
        seats: list[Any] = [seat for seat in match.seating if seat.golfer]
        return "; ".join(f"{seat.golfer}: {RESULTS[seat.result].lower()}, {seat.total}" for seat in seats)
