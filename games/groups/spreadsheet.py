"""Results as a CSV file."""

import csv
import re
from collections.abc import Iterable

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

# Where a spreadsheet would see a formula begin. Many in Europe also start a cell at each semicolon.
FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+\-@＝＋－＠])')


def as_text(typed: str) -> str:
    return FORMULA.sub(r"\1'", typed)


def csv_response(title: str, rows: Iterable[Iterable[object]]) -> HttpResponse:
    """It starts with a byte order mark, which Excel needs to read accents."""
    response = HttpResponse("\ufeff", "text/csv; charset=utf-8")
    csv.writer(response).writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    name = slugify(title, allow_unicode=True) or "results"
    response["Content-Disposition"] = str(content_disposition_header(True, f"{name}.csv"))
    return response
