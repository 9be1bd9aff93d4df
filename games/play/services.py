"""Every write to a match. The thinking is done first, so that only the save holds the lock."""

from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from games.bots.levels import Level
from games.engine.match import result
from games.engine.record import write_hole
from games.play.formats import Format
from games.play.models import Course, Golfer, Kind, Status, StoredHole, StoredMatch
from games.play.reviews import add_review
from games.play.signals import hole_finished
from games.play.table import PLAYER, Table, lay, press, write_table

REMEMBERED_PRESSES = 12


class StaleTableError(Exception):
    """The match has moved on from the table that the player was looking at."""


def start_match(
    golfer: Golfer, chosen: Format, kind: Kind = Kind.ORDINARY, course: Course | None = None
) -> StoredMatch:
    match = StoredMatch(golfer=golfer, kind=kind, course=course, **chosen._asdict())
    match.state = write_table(lay(match.rules, match.seats, match.length, match.deck_for(1)))
    with transaction.atomic():
        hold_golfer(golfer)
        match.save()
    return match


def hold_golfer(golfer: Golfer) -> None:
    """Until the transaction ends, nobody can merge or delete them. Raises if somebody already has."""
    Golfer.objects.select_for_update(no_key=True).get(pk=golfer.pk)


def hold_matches(matches: QuerySet[StoredMatch]) -> None:
    """A press locks its match and then its golfer. Whatever locks both must keep that order."""
    list(matches.filter(status=Status.PLAYING).select_for_update(of=["self"]).order_by("pk").values("pk"))


def play_press(match: StoredMatch, table: Table, pressed: str, *, signed_in: bool) -> Table:
    """Apply a press to the match's `table`, store the outcome and return it."""
    after = press(table, pressed, Level(match.level), match.deck_for)
    columns = _columns(after) | {"presses": _latest_presses(match, pressed)}
    if not after.match.hole.over:
        _save(match, **columns)
        return after
    hole = _finished_hole(match, after, signed_in)
    add_review(hole, after.match.hole)
    with transaction.atomic():
        _save(match, **columns)
        hole.save()
        hole_finished.send(StoredMatch, match=match, hole=hole)
    return after


def give_up(match: StoredMatch) -> None:
    """A match that is over already stays as it is."""
    playing = StoredMatch.objects.filter(pk=match.pk, status=Status.PLAYING)
    ending = {"ended_at": timezone.now(), "revision": F("revision") + 1}
    if match.untouched:
        playing.filter(revision=match.revision).update(status=Status.UNPLAYED, **ending)
    playing.update(status=Status.GIVEN_UP, **ending)
    match.refresh_from_db()


@transaction.atomic
def deal_again(match: StoredMatch, golfer: Golfer) -> StoredMatch:
    """Start another match of this one's format, giving this one up if it is unfinished."""
    give_up(match)
    return start_match(golfer, match.format)


def count_hint(match: StoredMatch, table: Table) -> None:
    """A hint is not a move, so the revision stays. Two requests at once count as one."""
    StoredMatch.objects.filter(pk=match.pk, revision=match.revision, hints=match.hints).update(
        hints=match.hints + 1,
        hinted_hole=match.hole_number,
        hinted_positions=[*match.hinted_positions[-1:], table.position],
    )


def _finished_hole(match: StoredMatch, table: Table, signed_in: bool) -> StoredHole:
    return StoredHole(
        match=match,
        number=table.match.number,
        record=write_hole(table.match.hole),
        score=table.match.hole.scores[PLAYER],
        hinted=match.hinted_hole == table.match.number,
        signed_in=signed_in,
        ended_at=timezone.now(),
    )


def _columns(table: Table) -> dict[str, Any]:
    columns: dict[str, Any] = {"state": write_table(table), "hole_number": table.match.number}
    if table.match.hole.over:
        total, *others = table.match.totals
        columns |= {"total": total, "rival_total": min(others)}
    if table.match.over:
        columns |= {"status": Status(result(table.match.totals, PLAYER)), "ended_at": timezone.now()}
    return columns


def _latest_presses(match: StoredMatch, pressed: str) -> dict[str, str]:
    revisions = map(str, range(match.revision + 1 - REMEMBERED_PRESSES, match.revision))
    earlier = {revision: match.presses[revision] for revision in revisions if revision in match.presses}
    return earlier | {str(match.revision): pressed}


def _save(match: StoredMatch, **columns: Any) -> None:
    """Of any number of saves from one revision, exactly one finds its row."""
    columns["revision"] = match.revision + 1
    if not StoredMatch.objects.filter(pk=match.pk, revision=match.revision).update(**columns):
        raise StaleTableError
    for name, value in columns.items():
        setattr(match, name, value)
