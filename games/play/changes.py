"""The doorbell: tells every server process that a table or some standings have changed, but not how."""

import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.db import connection, transaction

NEWS = "news"  # in place of a revision, for a change that is not one, such as a reaction
TABLE, STANDINGS = "table", "standings"
LOOK_EVERY_SECONDS = 0.025
QUIET_SECONDS = 0.5
KEPT_RINGS = 1000
FOLLOWING = "golf.following"  # the key under which a view leaves a `Following` in the request's environment


class Topic(NamedTuple):
    kind: str  # TABLE or STANDINGS
    pk: int  # of the table's match, or the standings' course


class Following(NamedTuple):
    """What a stream is about, and who is present for as long as it is open."""

    topic: Topic
    seat_ids: tuple[int, ...]


class Ring(NamedTuple):
    topic: Topic
    what: str  # the new revision, or NEWS

    @classmethod
    def parse(cls, message: str) -> "Ring":
        kind, pk, what = message.split()
        return cls(Topic(kind, int(pk)), what)


def ring(match_id: int) -> None:
    """Call inside the transaction that makes the change. It is heard once that commits."""
    _send(f"{TABLE} {match_id} {NEWS}")


def ring_standings(course_id: int | None) -> None:
    """The same, for those who follow a course. A match with no course has nobody to tell."""
    if course_id:
        _send(f"{STANDINGS} {course_id} {NEWS}")


def update_and_ring(update: str, values: Sequence[str | int], match_id: int, revision: int) -> bool:
    """Rings the new revision if the UPDATE finds its row, and says whether it did.

    Both happen or neither, even outside a transaction. The statement must end with its WHERE.
    """
    message = f"{TABLE} {match_id} {revision}"
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":  # one trip to the server, where a transaction takes four
            cursor.execute(f"{update} RETURNING pg_notify('golf', %s)", [*values, message])
        else:
            with transaction.atomic(savepoint=False):
                cursor.execute(update, values)
                if cursor.rowcount:
                    _send(message)
        return bool(cursor.rowcount)


def _send(message: str) -> None:
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SELECT pg_notify('golf', %s)", [message])
            return
        cursor.execute("INSERT INTO play_storedring (message) VALUES (%s)", [message])
        if cursor.lastrowid % KEPT_RINGS == 0:
            cursor.execute("DELETE FROM play_storedring WHERE id <= %s", [cursor.lastrowid - KEPT_RINGS])


def listen() -> Iterator[list[Ring]]:
    """Yields the rings as they come. The first batch says that it is listening, and any may be empty."""
    return _listen_to_postgres() if connection.vendor == "postgresql" else _watch_sqlite()


def _listen_to_postgres() -> Iterator[list[Ring]]:
    with connection.cursor() as cursor, connection.wrap_database_errors:
        cursor.execute("LISTEN golf")
        # If it is lost this must fail. Django may have opened another by then, which would hear nothing.
        listening = connection.connection
        yield []
        while True:
            heard = listening.notifies(timeout=QUIET_SECONDS, stop_after=1)
            yield [Ring.parse(notice.payload) for notice in heard]


def _watch_sqlite() -> Iterator[list[Ring]]:
    """It has one writer at a time, so rings are committed in the order of their ids."""
    with connection.cursor() as cursor:
        (latest,) = cursor.execute("SELECT coalesce(max(id), 0) FROM play_storedring").fetchone()
        while True:
            cursor.execute("SELECT id, message FROM play_storedring WHERE id > %s ORDER BY id", [latest])
            rows = cursor.fetchall()
            latest = rows[-1][0] if rows else latest
            yield [Ring.parse(message) for _, message in rows]
            time.sleep(LOOK_EVERY_SECONDS)
