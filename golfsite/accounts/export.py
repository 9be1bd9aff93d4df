"""Everything that the site holds on a player, as one zip file."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from tempfile import TemporaryFile
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.db.models import F, QuerySet

from games.play.batches import BATCH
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
        for match, records in _with_records(matches):
            _write_record(zipped, match, records)
    file.seek(0)
    return file


def _write_csv(zipped: ZipFile, name: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with io.TextIOWrapper(zipped.open(name, "w"), encoding="utf-8", newline="") as text:
        writer = csv.writer(text)
        writer.writerow(columns)
        writer.writerows(rows)


def _with_records(matches: QuerySet[StoredMatch]) -> Iterator[tuple[StoredMatch, dict[int, Any]]]:
    """Each with its holes' records, by number. Making a model of every hole would double the cost."""
    in_order = matches.defer("state", "presses", "hinted_positions").iterator()
    while batch := list(islice(in_order, BATCH)):
        records: dict[int, dict[int, Any]] = {match.pk: {} for match in batch}
        holes = StoredHole.objects.filter(match__in=records).order_by("match_id", "number")
        for match_id, number, record in holes.values_list("match", "number", "record"):
            records[match_id][number] = record
        yield from zip(batch, records.values(), strict=True)


def _write_record(zipped: ZipFile, match: StoredMatch, holes: dict[int, Any]) -> None:
    try:
        folder, written = "records", json.dumps(match.written_record(holes))
    except DamagedMatchError:
        folder, written = "damaged", json.dumps(list(holes.values()))
    zipped.writestr(f"{folder}/{match.code}.json", written)
