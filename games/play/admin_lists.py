"""What every list in the admin has in common: it pages without counting its whole table."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import PAGE_VAR
from django.core.paginator import Paginator
from django.http import HttpRequest

PAGE_DIGITS = 6


class Listed(admin.ModelAdmin):  # type: ignore[type-arg]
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
