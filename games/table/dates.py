"""Dates and times: written in UTC, and put in the viewer's zone by site.js."""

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


def local_time(moment: datetime) -> SafeString:
    html = '<time datetime="{}" data-with-time>{} UTC on {}</time>'
    return format_html(html, moment.isoformat(timespec="seconds"), f"{moment:%H:%M}", utc_date(moment))
