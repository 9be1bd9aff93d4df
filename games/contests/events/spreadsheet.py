"""An event's standings as CSV."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

from games.contests.standings import Entrant

COLUMNS = ("place", "name", "status", "holes", "total", "net", "points_lost")
# Where a spreadsheet would see a formula begin. Many in Europe also start a cell at each semicolon.
FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+\-@＝＋－＠])')


def as_text(typed: str) -> str:
    return FORMULA.sub(r"\1'", typed)


def results_csv(entrants: Iterable[Entrant]) -> bytes:
    writer = csv.writer(text := StringIO())
    writer.writerow(COLUMNS)
    for each in entrants:
        name, lost = as_text(each.name), each.strokes_lost and round(each.strokes_lost, 1)
        scores = [each.total, each.net, lost] if each.holes else [None] * 3  # 0 would sort first
        writer.writerow([each.place, name, each.state, each.holes, *scores])
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read accents
