from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from golfsite.hosting import backups
from golfsite.hosting.resends import RECEIPTS_LAST


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "makes_backups": connection.vendor == "sqlite",
        "daily_copies": backups.KEPT[backups.Occasion.DAILY],
        "longest_copy_days": backups.LONGEST_KEPT.days,
        "receipt_days": RECEIPTS_LAST.days,
    }
    return render(request, "pages/privacy.html", context)
