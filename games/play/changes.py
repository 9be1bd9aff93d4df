"""Tells every server process that a table, some standings, a group or a pad have changed, but not how."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from django.db import connection
from django.db.models import Max

from games.play.models import StoredChange

NEWS = "news"  # in place of a revision, for a change that is not one, such as a reaction
TABLE, STANDINGS, GROUP, PAD = "table", "standings", "group", "pad"
LOOK_EVERY_SECONDS = 0.025
QUIET_SECONDS = 0.5
KEPT_CHANGES = 1000
FOLLOWING = "golf.following"  # the key under which a view leaves a `Following` in the request's environment


class Topic(NamedTuple):
    kind: str  # TABLE, STANDINGS, GROUP or PAD
    pk: int  # of the table's match, the standings' course, the group or the pad


class Following(NamedTuple):
    """What a stream is about, and who is present for as long as it is open."""

    topic: Topic
    seat_ids: tuple[int, ...]


class Change(NamedTuple):
    topic: Topic
    what: str  # the new revision, or NEWS

    @classmethod
    def parse(cls, message: str) -> "Change":
        kind, pk, what = message.split()
        return cls(Topic(kind, int(pk)), what)


def table_changed(match_id: int, revision: int | None = None) -> None:
    """Call inside the transaction that makes the change. It is heard once that commits."""
    _send(f"{TABLE} {match_id} {revision or NEWS}")


def standings_changed(course_id: int | None) -> None:
    """The same, for those who follow a course. A match with no course has nobody to tell."""
    if course_id:
        _send(f"{STANDINGS} {course_id} {NEWS}")


def group_changed(group_id: int) -> None:
    _send(f"{GROUP} {group_id} {NEWS}")


def pad_changed(pad_id: int) -> None:
    _send(f"{PAD} {pad_id} {NEWS}")


def _send(message: str) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:  # the ORM has no NOTIFY or LISTEN
            cursor.execute("SELECT pg_notify('golf', %s)", [message])
    elif (latest := StoredChange.objects.create(message=message).pk) % KEPT_CHANGES == 0:
        StoredChange.objects.filter(pk__lte=latest - KEPT_CHANGES).delete()


def listen() -> Iterator[list[Change]]:
    """Yields the changes as they come. The first batch says that it is listening, and any may be empty."""
    return _listen_to_postgres() if connection.vendor == "postgresql" else _watch_sqlite()


def _listen_to_postgres() -> Iterator[list[Change]]:
    with connection.cursor() as cursor, connection.wrap_database_errors:
        cursor.execute("LISTEN golf")
        # If it is lost this must fail. Django may have opened another by then, which would hear nothing.
        listening = connection.connection
        yield []
        while True:
            heard = listening.notifies(timeout=QUIET_SECONDS, stop_after=1)
            yield [Change.parse(notice.payload) for notice in heard]


def _watch_sqlite() -> Iterator[list[Change]]:
    """It has one writer at a time, so changes are committed in the order of their ids."""
    latest = StoredChange.objects.aggregate(latest=Max("pk", default=0))["latest"]
    while True:
        found = dict(StoredChange.objects.filter(pk__gt=latest).order_by("pk").values_list("pk", "message"))
        latest = max(found, default=latest)
        yield list(map(Change.parse, found.values()))
        time.sleep(LOOK_EVERY_SECONDS)
