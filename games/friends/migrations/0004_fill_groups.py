import secrets
from collections import Counter
from itertools import count, groupby
from math import floor
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.utils import timezone

FINISHED = ("won", "drawn", "lost")


def make_groups(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Each chain of rematches becomes a group with no title, and each finished match one of its games."""
    seats = apps.get_model("play", "Seat").objects
    seats.filter(announcement="taken away").update(announcement="left")
    seats.filter(announcement__in=["offered", "given back"]).update(announcement="", announced_hole=None)
    sittings = apps.get_model("friends", "Sitting").objects
    in_order = list(sittings.order_by("code", "number").values_list("code", "match"))
    for _, chain in groupby(in_order, lambda sitting: sitting[0]):
        ids = [match for _, match in chain]
        matches = apps.get_model("play", "Match").objects.defer("state", "presses").in_bulk(ids)
        tables = [list(matches[pk].seats.order_by("number")) for pk in ids]
        code = "".join(secrets.choice("acfhjklmqrwxy34679") for _ in range(10))
        group = apps.get_model("play", "Group").objects.create(code=code)
        sittings.filter(match__in=ids).update(group=group)
        _make_members(group, tables)
        seats.bulk_update([seat for table in tables for seat in table if seat.member], ["member"], 100)
        for pk, table in zip(ids, tables, strict=True):
            if any(seat.status in FINISHED for seat in table):
                _make_game(group, matches[pk], table)


def _make_members(group: Any, tables: list[list[Any]]) -> None:
    people = _people(tables)
    walked_out = [own for own in people if own[-1].announcement == "left" and not own[-1].invited]
    staying = [own for own in people if own[-1].golfer_id and own not in walked_out]
    hosts = (own for seat in tables[-1] for own in staying if seat is own[-1])
    host, taken = next(hosts, staying[0] if staying else None), set[str]()
    # The latest to have played keeps a name that two have used.
    names = {}
    for own in sorted(people, key=lambda own: -own[-1].pk):
        name = own[-1].name
        free = (
            each
            for each in (name if n == 1 else f"{name} {n}" for n in count(1))
            if each.casefold() not in taken
        )
        names[own[0].pk] = next(free) if own[-1].golfer_id else name
        taken.add(names[own[0].pk].casefold())
    for own in people:
        member = group.members.create(
            golfer_id=own[-1].golfer_id,
            name=names[own[0].pk],
            runs_since=timezone.now() if own is host else None,
            left_at=None if own in staying else timezone.now(),
            earlier_wins=max(0, own[-1].earlier_wins - _wins(own[:-1])),
        )
        for seat in own:
            seat.member = member


def _people(tables: list[list[Any]]) -> list[list[Any]]:
    """Each one's seats. A seat that a link moved to another browser kept its name and its wins."""
    last_table = {seat.golfer_id: index for index, table in enumerate(tables) for seat in table}
    people: dict[object, list[Any]] = {}
    for index, table in enumerate(tables):
        for seat in table:
            if seat.level:
                continue
            key = seat.golfer_id or f"deleted {seat.number}"
            for before in tables[index - 1] if index and seat.golfer_id and key not in people else ():
                moved = before.name == seat.name and last_table[before.golfer_id] < index
                if (
                    moved
                    and before.golfer_id in people
                    and seat.earlier_wins == before.earlier_wins + _wins([before])
                ):
                    people[key] = people.pop(before.golfer_id)
            people.setdefault(key, []).append(seat)
    return sorted(people.values(), key=lambda own: own[0].pk)


def _wins(seats: list[Any]) -> int:
    return Counter(seat.net_status or seat.status for seat in seats)["won"]


def _make_game(group: Any, match: Any, table: list[Any]) -> None:
    staying = [seat for seat in table if seat.status in FINISHED]
    game = group.games.create(
        kind="table",
        day=staying[0].ended_at.date(),
        variant=match.variant,
        house_rules=match.house_rules,
        holes=match.hole_number,
        net=match.net,
        match=match,
    )
    scorecard = _scorecard(match, len(table))
    for seat in table:
        if seat.status != "unplayed":
            ahead = sum(_net(other, match) < _net(seat, match) for other in staying)
            game.results.create(
                member=seat.member,
                name=seat.member.name if seat.member else seat.name,
                place=ahead + 1 if seat in staying else None,
                state="finished" if seat in staying else "gave up",
                holes=game.holes,
                total=seat.total,
                net=_net(seat, match) if match.net else None,
                scores=[scores[seat.number] for scores in scorecard],
            )


def _scorecard(match: Any, seats: int) -> list[list[int]]:
    """Empty if the match is damaged."""
    records = match.holes.order_by("number").values_list("record", flat=True)
    scorecard = [record.get("scores") if isinstance(record, dict) else None for record in records]
    whole = all(isinstance(each, list) and list(map(type, each)) == [int] * seats for each in scorecard)
    return scorecard if whole and len(scorecard) == match.hole_number else []  # type: ignore[return-value]


def _net(seat: Any, match: Any) -> int:
    handicap = seat.handicap if match.net and seat.handicap else 0
    return int(seat.total - floor(round(handicap * match.hole_number / 9, 6) + 0.5))


class Migration(migrations.Migration):
    dependencies = [("friends", "0003_groups")]

    operations = [migrations.RunPython(make_groups)]
