"""Everything that the site holds on a player, as one zip file."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.db.models import F, Prefetch

from games.play.models import DamagedMatchError, StoredHole, StoredMatch
from golfsite.accounts.models import User

# No column holds text that a person wrote, so a spreadsheet finds no formula to run.
RESULT_COLUMNS = (
    *("code", "variant", "kind", "level", "length", "opponents", "started_at", "ended_at"),
    *("status", "total", "rival_total", "hints", "shared", "challenge_code"),
)
HOLE_COLUMNS = ("code", "number", "ended_at", "score", "hinted", "strokes_lost", "evaluator")


def archive(user: User) -> IO[bytes]:
    """Built on disk, since a keen player has thousands of matches. The caller closes it."""
    matches = StoredMatch.objects.filter(golfer__user=user).order_by("pk")
    results = matches.annotate(challenge_code=F("challenge__code"))
    holes = StoredHole.objects.filter(match__golfer__user=user).annotate(code=F("match__code"))
    holes = holes.order_by("match_id", "number")
    account = {"name": user.username, "email": user.email, "joined": user.date_joined.isoformat()}

    file = TemporaryFile()  # noqa: SIM115
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as zipped:
        zipped.writestr("account.json", json.dumps(account, ensure_ascii=False, indent=2))
        _write_csv(zipped, "results.csv", RESULT_COLUMNS, results.values_list(*RESULT_COLUMNS).iterator())
        _write_csv(zipped, "holes.csv", HOLE_COLUMNS, holes.values_list(*HOLE_COLUMNS).iterator())
        records = Prefetch("holes", StoredHole.objects.only("match", "number", "record"))
        for match in matches.defer("state").prefetch_related(records).iterator(chunk_size=200):
            _write_record(zipped, match)
    file.seek(0)
    return file


def _write_csv(zipped: ZipFile, name: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with io.TextIOWrapper(zipped.open(name, "w"), encoding="utf-8", newline="") as text:
        writer = csv.writer(text)
        writer.writerow(columns)
        writer.writerows(rows)


def _write_record(zipped: ZipFile, match: StoredMatch) -> None:
    try:
        folder, written = "records", json.dumps(match.written_record())
    except DamagedMatchError:
        folder, written = "damaged", json.dumps([hole.record for hole in match.holes.all()])
    zipped.writestr(f"{folder}/{match.code}.json", written)
