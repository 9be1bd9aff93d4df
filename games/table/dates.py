"""The day on which something happened: written in UTC, and put in the viewer's zone by site.js."""

from datetime import datetime

from django.utils.dateformat import format as format_date
from django.utils.html import format_html
from django.utils.safestring import SafeString


def utc_date(moment: datetime) -> str:
    return format_date(moment, "j M Y")


def local_date(moment: datetime) -> SafeString:
    return format_html(
        '<time datetime="{}">{}</time>', moment.isoformat(timespec="seconds"), utc_date(moment)
    )
