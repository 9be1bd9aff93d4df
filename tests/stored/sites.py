"""Puts a site that an earlier release stored in place, as that release would have left it."""

import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import psycopg
from selectolax.lexbor import LexborHTMLParser

from tests.hosting.servers import golf

# Published here, so of no use to a real site.
SECRET_KEY = "the key of the stored sites that the tests open 0123456789"
NAME, PASSWORD = "Zoë", "a long walk spoiled"

RELEASE_ONE = Path(__file__).with_name("1.0")
SITES = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sql"))
EARLIER = [site for site in SITES if not version("golf").startswith(f"{site.name}.")]  # which need upgrading
MADE_BY_MIGRATING = ("django_migrations", "django_content_type", "auth_permission", "sqlite_sequence")
# Where figures now are, if their page has been laid out afresh since a site was stored.
MOVED = {".attempts bdi, .attempts td.number": "#sent tbody tr:not(.own) :is(bdi, .score)"}
# Lists of matches that ended with a challenge against the computer, and now give it against the friend.
CORRECTED = {("Lost", "19 to 0"): ["Won", "19 to 36"], ("Lost", "32 to 3"): ["Lost", "32 to 28"]}


def as_shown_today(stored):
    return stored[:-2] + CORRECTED.get(tuple(stored[-2:]), stored[-2:])


def figures(visitor, path, selector):
    """Names and numbers, without the words around them, which a later release may change."""
    found = LexborHTMLParser(visitor.request(path).text).css(MOVED.get(selector, selector))
    assert found, path
    return [" ".join(node.text().split()) for node in found]


def install(stored, data, postgres=""):
    """Into the data folder, or into the empty PostgreSQL database at that address."""
    with closing(sqlite3.connect(":memory:" if postgres else data / "golf.sqlite3")) as database:
        database.executescript((stored / "database.sql").read_text(encoding="utf-8"))
        if postgres:
            copy_to_postgres(database, data, postgres)


def copy_to_postgres(source, data, url):
    latest = dict(source.execute("SELECT app, name FROM django_migrations ORDER BY id"))
    script = "\n".join(
        [
            "from django.db import connection",
            "from django.db.migrations.executor import MigrationExecutor",
            f"MigrationExecutor(connection).migrate({list(latest.items())})",
        ]
    )
    golf(
        data, "manage", "shell", "-c", script, DATABASE_URL=url, GOLF_SECRET_KEY=SECRET_KEY
    ).check_returncode()
    tables = {name for (name,) in source.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    tables -= set(MADE_BY_MIGRATING)
    with psycopg.connect(url) as target:
        target.execute(f"TRUNCATE {', '.join(tables)}")
        for table in tables:
            rows = source.execute(f"SELECT * FROM {table}")
            columns = ", ".join(f'"{column[0]}"' for column in rows.description)
            with target.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        for table, last in source.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0"):
            if table in tables:
                target.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])
