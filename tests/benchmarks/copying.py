"""Grows a database far faster than playing could."""

import sqlite3
from contextlib import closing
from pathlib import Path


def copy_rows(database, table, changes, copies, where="true"):
    """`changes` has the SQL for a column of copy number n, or None to let the database choose."""
    names = [column[0] for column in database.execute(f"SELECT * FROM {table} LIMIT 0").description]
    values = {f'"{name}"': value for name in names if (value := changes.get(name, f'"{name}"'))}
    database.execute(
        f"WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {copies}) "
        f"INSERT INTO {table} ({', '.join(values)}) "
        f"SELECT {', '.join(values.values())} FROM copies CROSS JOIN {table} WHERE {where}"
    )


def copy_first_match(data, until):
    """A nine-hole match of two seats, on SQLite. Each copy ended an hour before the last."""
    with closing(sqlite3.connect(Path(data, "golf.sqlite3"))) as database, database:
        (last,) = database.execute("SELECT max(id) FROM play_storedmatch").fetchone()
        match, seats, holes = f"{last} + n", f"2 * ({last} + n - 1)", f"9 * ({last} + n - 1)"
        ended = {"ended_at": f"strftime('%Y-%m-%d %H:%M:%f', ended_at, -({match}) || ' hours')"}
        scores = ended | {"id": None, "seat_id": f"seat_id + {seats}", "hole_id": f"hole_id + {holes}"}
        for table, changes, where in [
            ("play_storedmatch", {"id": match, "code": match}, "id = 1"),
            ("play_seat", ended | {"id": f"id + {seats}", "match_id": match}, "match_id = 1"),
            ("play_finishedhole", {"id": f"id + {holes}", "match_id": match}, "match_id = 1"),
            ("play_holescore", scores, "seat_id = 1"),
        ]:
            copy_rows(database, table, changes, until - last, where)
