"""Staff look at players and matches, and take names off the boards. No card is ever shown."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.play.models import Golfer, StoredMatch
from leaderboard.standings import remove_name, restore_name


class ReadOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    ordering = ["-pk"]
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Golfer)
class GolferAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "removed_at"]
    fields = ["user", "removed_at"]
    list_filter = [("removal", admin.EmptyFieldListFilter)]
    search_fields = ["user__username"]
    actions = ["remove", "restore"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Golfer]:
        return Golfer.objects.exclude(user=None).select_related("user", "removal")

    def has_remove_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("leaderboard.add_removal")

    @admin.display(description="removed from the boards")
    def removed_at(self, golfer: Golfer) -> Any:
        return golfer.removal.removed_at if hasattr(golfer, "removal") else None

    @admin.action(description="Remove from the leaderboards", permissions=["remove"])
    def remove(self, request: HttpRequest, golfers: QuerySet[Golfer]) -> None:
        for golfer in golfers:
            remove_name(golfer)
            self.log_change(request, golfer, "Removed from the leaderboards.")
        self.message_user(request, f"Names removed from the leaderboards: {len(golfers)}.")

    @admin.action(description="Put back on the leaderboards", permissions=["remove"])
    def restore(self, request: HttpRequest, golfers: QuerySet[Golfer]) -> None:
        for golfer in golfers:
            restore_name(golfer)
            self.log_change(request, golfer, "Put back on the leaderboards.")
        self.message_user(request, f"Names put back on the leaderboards: {len(golfers)}.")


@admin.register(StoredMatch)
class MatchAdmin(ReadOnlyAdmin):
    # Named one by one: `state` and the course hold hidden cards.
    summary = ("id", "golfer", "variant", "level", "length", "opponents", "kind", "status", "total")
    list_display = summary
    fields = [*summary, "rival_total", "hole_number", "hints", "started_at", "ended_at"]
    list_filter = ["variant", "level", "kind", "status"]
    list_select_related = ["golfer__user"]
    search_fields = ["golfer__user__username"]
    view_on_site = False

    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        """Django would filter by any column, and a filter on `state` answers questions about the cards."""
        return lookup.removesuffix("__exact") in self.list_filter
