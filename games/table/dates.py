"""Dates and times: written in UTC, and put in the viewer's zone by site.js."""

from datetime import date, datetime

from django.utils import timezone
from django.utils.dateformat import format as format_date
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.words.phrases import hours_and_minutes


def utc_date(moment: date) -> str:
    # Translators: a format for Django's `date` filter.
    return format_date(moment, _("j M Y"))


def time_until(moment: datetime) -> str:
    return hours_and_minutes(moment - timezone.now())


def local_date(moment: datetime) -> SafeString:
    return format_html(
        '<time datetime="{}">{}</time>', moment.isoformat(timespec="seconds"), utc_date(moment)
    )


def local_time(moment: datetime) -> SafeString:
    told = _("%(time)s UTC on %(date)s") % {"time": f"{moment:%H:%M}", "date": utc_date(moment)}
    return format_html(
        '<time datetime="{}" data-with-time>{}</time>', moment.isoformat(timespec="seconds"), told
    )
