"""What spares a press its work must give just what the long way would."""

import random
from contextlib import suppress
from datetime import timedelta

import pytest
from django.utils import timezone

from games.engine.moves import IllegalMoveError
from games.play import services
from games.play.formats import Format
from games.play.kinds import FRIENDS
from games.play.models import Golfer, Seat, StoredMatch
from games.play.prepared import prepared
from games.play.presses import KEEP, NEXT_HOLE, PUT_BACK, THROW
from games.play.queries import load_seats
from games.play.state import read_table
from tests.playing import start

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("rules", ["", '{"after_discard":"may turn","opening":3}'])
def test_a_remembered_table_is_the_one_that_a_replay_gives(rules):
    rng, people = random.Random(1), {number: Golfer.objects.create() for number in (0, 2)}
    code = services.seat_people(people, Format("six", "club", 2, 2, rules), FRIENDS).code
    while not (table := (seats := load_seats(code))[0].match.table()).match.over:
        match = seats[0].match
        assert table == read_table(match.rules, match.seat_count, match.length, match.state)
        number = rng.choice([number for number in people if table.turn_of(number)])
        pressed = rng.choice([*map(str, table.view(number).legal), PUT_BACK, THROW, KEEP, NEXT_HOLE])
        with suppress(IllegalMoveError):
            services.play_press(seats[number], table, pressed)


def test_a_table_that_another_process_has_changed_is_replayed(client):
    seat = start(client)
    dealt = seat.match.state
    played = services.play_press(seat, seat.match.table(), "flip 0")
    assert StoredMatch.objects.get().table() is played
    StoredMatch.objects.update(state=dealt)
    assert StoredMatch.objects.get().table().match.hole.moves == ()


def test_a_prepared_query_gives_the_rows_that_the_orm_does(client):
    def started(game, since, *, with_computers):
        seats = Seat.objects.filter(match__variant=game, match__started_at__gt=since).order_by("pk")
        seats = seats if with_computers else seats.people()
        return seats.values_list("pk", "shared", "match__started_at", "match__presses")

    start(client, "six"), start(client, "nine")
    rows, now = prepared(started), timezone.now()
    for game, since, with_computers, count in [
        ("six", now - timedelta(hours=1), True, 2),
        ("nine", now - timedelta(hours=1), False, 1),
        ("six", now, True, 0),
        ("100%", now - timedelta(hours=1), True, 0),
    ]:
        found = rows(game, since, with_computers=with_computers)
        assert (found, len(found)) == (list(started(game, since, with_computers=with_computers)), count)
