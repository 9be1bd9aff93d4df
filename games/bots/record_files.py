"""Match records in files, as people and their editors save them."""

import json
from pathlib import Path

import chardet

from games.engine.record import Record, RecordError, read_record, read_stand_in_moves

LARGEST_FILE = 1024 * 1024  # bytes
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252")


def read_record_file(path: Path) -> tuple[Record, list[list[int]]]:
    """The record, and the stand-in's moves in each hole."""
    try:
        with path.open("rb") as file:
            saved = file.read(LARGEST_FILE + 1)
    except OSError as fault:
        raise RecordError(fault.strerror or "it cannot be read") from None
    if len(saved) > LARGEST_FILE:
        raise RecordError("it is larger than 1 MB, which no match record is")
    encoding = chardet.detect(saved, include_encodings=ENCODINGS, max_bytes=LARGEST_FILE)["encoding"]
    try:
        written = json.loads(saved.decode(encoding or "utf-8"))
    except json.JSONDecodeError as fault:
        raise RecordError(
            f"it is not JSON at line {fault.lineno}, column {fault.colno}: {fault.msg}"
        ) from None
    except (ValueError, RecursionError):
        raise RecordError("it is not JSON that a record could hold") from None
    record = read_record(written)
    return record, [read_stand_in_moves(number, hole) for number, hole in enumerate(written["holes"], 1)]
