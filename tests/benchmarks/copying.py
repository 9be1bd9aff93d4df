"""Grows a database far faster than playing could. It reads the schema, so it serves every release."""

import sqlite3
from contextlib import closing
from pathlib import Path

# Of any release. Each comes after those that it points at.
MATCH_TABLES = ["play_storedmatch", "play_storedhole", "play_seat", "play_finishedhole", "play_holescore"]


def copy_rows(database, table, changes, copies, where="true"):
    """`changes` has the SQL for a column of copy number n."""
    names = [column[0] for column in database.execute(f"SELECT * FROM {table} LIMIT 0").description]
    values = {f'"{name}"': changes.get(name, f'"{name}"') for name in names}
    database.execute(
        f"WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {copies}) "
        f"INSERT INTO {table} ({', '.join(values)}) "
        f"SELECT {', '.join(values.values())} FROM copies CROSS JOIN {table} WHERE {where}"
    )


def shifted_keys(sqlite, tables):
    """For those of the tables that exist, the changes under which each copy's rows point at one another."""
    columns = {table: [row[1] for row in sqlite.execute(f"PRAGMA table_info({table})")] for table in tables}
    highest = {
        table: sqlite.execute(f"SELECT coalesce(max(id), 0) FROM {table}").fetchone()[0]
        for table in tables
        if "id" in columns[table]
    }
    shifted = {}
    for table in filter(columns.get, tables):
        targets = {"id": table} | {
            row[3]: row[2] for row in sqlite.execute(f"PRAGMA foreign_key_list({table})")
        }
        shifted[table] = {key: f"({key} + n * {highest[to]})" for key, to in targets.items() if to in highest}
    return shifted


def multiply_matches(data, times):
    """On SQLite. Each golfer gets that many times their matches, every copy a day before the last."""
    earlier = {"ended_at": "strftime('%Y-%m-%d %H:%M:%f', ended_at, -n || ' days')"}
    with closing(sqlite3.connect(Path(data, "golf.sqlite3"))) as database, database:
        for table, keys in shifted_keys(database, MATCH_TABLES).items():
            copy_rows(database, table, keys | earlier | {"code": keys["id"]}, times - 1)
