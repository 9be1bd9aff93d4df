"""Everything that the site holds on a player, as one zip file."""

import csv
import io
import json
from collections.abc import Iterator
from itertools import groupby, islice
from tempfile import TemporaryFile
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.db.models import Case, F, IntegerField, QuerySet, Value, When
from django.db.models.functions import Coalesce, NullIf

from games.coach.models import PuzzleProgress
from games.contests.events.models import Event
from games.contests.events.results import entrants_of
from games.engine.house_rules import house_rules
from games.groups.membership import held_members
from games.groups.models import GameResult
from games.groups.spreadsheet import as_text
from games.play.locks import BATCH
from games.play.models import (
    DamagedMatchError,
    FinishedHole,
    Golfer,
    HoleScore,
    KeptRules,
    Member,
    Seat,
    SeatQuerySet,
)
from games.scorepad.card import Card
from games.scorepad.selectors import pads_of
from games.table.viewers import Viewer
from golfsite.accounts.models import Device, User

# Each heading, with the field that fills it.
RESULT_COLUMNS = {
    **{name: f"match__{name}" for name in ("code", "variant")},
    "kind": "match__kind_key",
    **{name: f"match__{name}" for name in ("level", "length", "opponents")},
    "started_at": "match__started_at",
    "ended_at": "ended_at",
    "status": "told_status",
    "total": "total",
    "rival_total": "total_to_beat",
    **{name: name for name in ("hints", "shared")},
    "challenge_code": "challenge__code",
    "house_rules": "match__house_rules",
    **{name: name for name in ("handicap", "net_status")},
    "strokes_lost_in_unfinished_hole": "unfinished_hole__strokes_lost",
    "event": "event_title",
    "round": "match__course__event__number",
    "place": "place",
}
HOLE_COLUMNS = {
    "code": "seat__match__code",
    "number": "hole__number",
    **{name: name for name in ("ended_at", "score", "hinted", "strokes_lost")},
    "evaluator": "hole__evaluator",
}
GROUP_COLUMNS = {
    "group": "game__group__title",
    "game": "game",
    "date": "game__day",
    "kind": "game__kind",
    **{name: name for name in ("name", "total", "place")},
}
PUZZLE_COLUMNS = {name: name for name in ("key", "habit", "tried_on", "in_a_row", "due_on")}


def archive(user: User) -> IO[bytes]:
    """Built on disk, since a keen player has thousands of matches. The caller closes it."""
    seats = Seat.objects.dealt().filter(golfer__user=user).order_by("match")
    scores = HoleScore.objects.filter(seat__golfer__user=user).order_by("seat__match", "hole__number")
    account = {"name": user.username, "email": user.email, "joined": user.date_joined.isoformat()}
    account |= {"reminders": "on"} if user.wants_reminders else {}
    account |= {"language": user.language} if user.chose_language else {}
    devices = Device.objects.filter(golfer__user=user).values("system", "app", "time_zone", "language")
    kept = [
        {"name": each.name, "variant": each.variant, "rules": house_rules(each.rules)}
        for each in KeptRules.objects.filter(golfer__user=user)
    ]

    file = TemporaryFile()  # noqa: SIM115
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as zipped:
        zipped.writestr("account.json", json.dumps(account, ensure_ascii=False, indent=2))
        if devices:
            zipped.writestr("devices.json", json.dumps(list(devices), indent=2))
        if kept:
            zipped.writestr("house-rules.json", json.dumps(kept, ensure_ascii=False, indent=2))
        if any((contests := _contests(user)).values()):
            zipped.writestr("contests.json", json.dumps(contests, ensure_ascii=False, indent=2))
        if members := _members(user):
            groups = json.dumps(list(map(_membership, members)), ensure_ascii=False, indent=2)
            zipped.writestr("groups.json", groups)
            results = GameResult.objects.filter(member__in=members).order_by("game")
            _write_csv(zipped, "group-results.csv", GROUP_COLUMNS, results)
        if pads := [_pad(Card(pad)) for pad in pads_of(Golfer.objects.filter(user=user).first())]:
            zipped.writestr("score-pads.json", json.dumps(pads, ensure_ascii=False, indent=2))
        _write_csv(zipped, "results.csv", RESULT_COLUMNS, _with_places(seats))
        _write_csv(zipped, "holes.csv", HOLE_COLUMNS, scores)
        if (puzzles := PuzzleProgress.objects.filter(golfer__user=user).order_by("pk")).exists():
            _write_csv(zipped, "puzzles.csv", PUZZLE_COLUMNS, puzzles)
        for seat, records in _with_records(seats):
            _write_record(zipped, Viewer(seat), records)
    file.seek(0)
    return file


def _with_places(seats: SeatQuerySet) -> SeatQuerySet:
    """In an event that is still open, it is the place so far."""
    unstored = Event.objects.filter(entries__seat__in=seats, game=None)
    own = set(seats.filter(entry__isnull=False).values_list("pk", flat=True))
    so_far = [
        When(pk=entrant.seat_id, then=entrant.place)
        for event in unstored
        for entrant in entrants_of(event)
        if entrant.place and entrant.seat_id in own
    ]
    return seats.with_results().annotate(
        place=Case(*so_far, default="entry__result__place", output_field=IntegerField()),
        event_title=Coalesce(
            NullIf("match__course__event__title", Value("")), "match__course__event__group__title"
        ),
        told_status=Case(When(match__net=True, then="status"), default="result"),  # `net_status` is beside it
    )


def _members(user: User) -> list[Member]:
    """In groups that have a title. The matches of any other table are in the results."""
    golfer = Golfer.objects.filter(user=user).first()
    members = held_members(golfer).exclude(group__title="") if golfer else Member.objects.none()
    return list(members.select_related("group").order_by("pk"))


def _membership(member: Member) -> dict[str, object]:
    return {
        "title": member.group.title,
        "name": member.name,
        "runs_it": member.runs_since is not None,
        "left": member.left_at and member.left_at.isoformat(),
    }


def _pad(card: Card) -> dict[str, object]:
    pad = card.pad
    return {
        "code": pad.code,
        "started_at": pad.started_at.isoformat(),
        "variant": pad.variant,
        "rules": house_rules(pad.rules),
        "group": pad.group and pad.group.title,
        "players": [player.name for player in card.players],
        "totals": card.totals,
        "holes": [
            {"scores": scores, "hands": {number: str(hand) for number, hand in card.hands_on(hole).items()}}
            for hole, scores in enumerate(card.scorecard, 1)
        ],
    }


def _contests(user: User) -> dict[str, Any]:
    organising = Member.objects.running().filter(golfer__user=user, group__is_event=True)
    run = Event.objects.filter(group__in=organising.values("group")).order_by("pk")
    alone = Seat.objects.filter(golfer__user=user).where_kind(lambda kind: not kind.among_friends)
    return {
        "events_run": list(run.values("title", "code", round=F("number"))),
        "names": dict(alone.exclude(name="").order_by("pk").values_list("match__code", "name")),
    }


def _write_csv(zipped: ZipFile, name: str, columns: dict[str, str], rows: QuerySet[Any]) -> None:
    with io.TextIOWrapper(zipped.open(name, "w"), encoding="utf-8", newline="") as text:
        writer = csv.writer(text)
        writer.writerow(columns)
        for row in rows.values_list(*columns.values()).iterator():
            writer.writerow(map(_cell, row))


def _cell(value: object) -> object:
    if isinstance(value, float):
        return round(value, 2)  # points lost are sums of hundredths, which floats add up inexactly
    return as_text(value) if isinstance(value, str) else value


def _with_records(seats: SeatQuerySet) -> Iterator[tuple[Seat, dict[int, Any]]]:
    """One for each match, with its holes' records by number. Models of the holes would double the cost."""
    in_order = seats.with_matches().prefetch_related("match__seats").iterator(BATCH)
    # A sign-in can give one golfer two seats at a match.
    first_seats = (next(at_match) for _, at_match in groupby(in_order, lambda seat: seat.match_id))
    while batch := list(islice(first_seats, BATCH)):
        records: dict[int, dict[int, Any]] = {seat.match_id: {} for seat in batch}
        holes = FinishedHole.objects.filter(match__in=records).order_by("match_id", "number")
        for match_id, number, record in holes.values_list("match", "number", "record"):
            records[match_id][number] = record
        yield from ((seat, records[seat.match_id]) for seat in batch)


def _write_record(zipped: ZipFile, viewer: Viewer, holes: dict[int, Any]) -> None:
    try:
        folder, written = "records", json.dumps(viewer.match.written_record(viewer.names_in_record, holes))
    except DamagedMatchError:
        folder, written = "damaged", json.dumps(list(holes.values()))
    zipped.writestr(f"{folder}/{viewer.match.code}.json", written)
