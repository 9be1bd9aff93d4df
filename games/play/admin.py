"""Staff look at golfers and matches. No card is ever shown."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import PAGE_VAR
from django.contrib.auth import get_user_model
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.http import HttpRequest

from games.play.kinds import NO_WINNER
from games.play.models import Golfer, Match, Seat, Status
from games.words.names import fold

PAGE_DIGITS = 6
RESULTS = {**dict(Status.choices), NO_WINNER: "Played"}


class Listed(admin.ModelAdmin):  # type: ignore[type-arg]
    """Every list in the admin pages without counting its whole table."""

    list_per_page = 50
    list_max_show_all = 0
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def get_paginator(self, request: HttpRequest, queryset: Any, per_page: int, *_: Any, **__: Any) -> Any:
        """Its count stops one row past the page that is asked for, which tells whether there is another."""
        asked = request.GET.get(PAGE_VAR, "")[:PAGE_DIGITS]
        rows = int(asked if asked.isdecimal() else 1) * per_page
        return Paginator(queryset[: max(rows, per_page) + 1], per_page)


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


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
        return self.admin_site.get_model_admin(Match).has_view_permission(request)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Seat]:
        return Seat.objects.with_results().order_by("number")

    def result(self, seat: Any) -> str:
        return str(RESULTS[seat.result]) if seat.golfer_id else "-"


class StatusFilter(admin.SimpleListFilter):
    """Goes by the people at a match, and not by the computer's seats, which have results too."""

    title, parameter_name = "status", "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return list(RESULTS.items())

    def queryset(self, request: HttpRequest, matches: QuerySet[Match]) -> QuerySet[Match]:
        seats = Seat.objects.people().with_results().filter(Q(result=self.value()), match=OuterRef("pk"))
        return matches.filter(Exists(seats)) if self.value() else matches


@admin.register(Match)
class MatchAdmin(ReadOnly, Listed):
    # Named one by one: `state` and the course hold hidden cards.
    summary = ("variant", "level", "length", "opponents", "kind_key")
    list_display = ["id", "people", *summary]
    fields = ["id", *summary, "house_rules", "hole_number", "started_at"]
    inlines = [SeatInline]
    list_filter = ["variant", "level", "kind_key", StatusFilter]
    ordering = ["-pk"]
    search_fields = ["code"]  # only so that the box is shown: see `get_search_results`
    search_help_text = "A match’s code, or part of a player’s name."
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        seats = Seat.objects.with_results().select_related("golfer__user")
        return Match.objects.prefetch_related(Prefetch("seats", seats))

    def get_search_results(
        self, request: HttpRequest, matches: QuerySet[Match], search_term: str
    ) -> tuple[QuerySet[Match], bool]:
        """Django's own search would look at the seats of every match."""
        if term := fold(search_term):
            named = get_user_model().objects.filter(folded_name__contains=term)
            by_name = Seat.objects.filter(golfer__user__in=named).values("match")
            matches = matches.filter(pk__in=by_name.union(Match.objects.filter(code=term).values("pk")))
        return matches, False

    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        """Django would filter by any column, and a filter on `state` answers questions about the cards."""
        return lookup.removesuffix("__exact") in (*self.list_filter, StatusFilter.parameter_name)

    def people(self, match: Match) -> str:
        seats: list[Any] = [seat for seat in match.seating if seat.golfer]
        return "; ".join(f"{seat.golfer}: {RESULTS[seat.result]}, {seat.total}" for seat in seats)
