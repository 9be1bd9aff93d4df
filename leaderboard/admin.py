"""Adds to the admin's list of golfers: staff can take a name off the boards."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.play.admin import GolferAdmin
from games.play.models import Golfer
from leaderboard.standings import remove_name, restore_name

admin.site.unregister(Golfer)


@admin.register(Golfer)
class RankedGolferAdmin(GolferAdmin):
    list_display = ["__str__", "removed_at"]
    fields = [*GolferAdmin.fields, "removed_at"]
    list_filter = [("removal", admin.EmptyFieldListFilter)]
    actions = ["remove", "restore"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Golfer]:
        return super().get_queryset(request).select_related("removal")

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
