"""What the other server processes are told of a press."""

from contextlib import closing

import pytest
from django.db import connection

from games.play import services
from games.play.changes import TABLE, Ring, Topic, listen
from games.play.models import StoredMatch
from games.play.queries import StaleTableError, load_seats
from tests.playing import club_move, start


@pytest.fixture
def rings(transactional_db):
    with closing(listen()) as batches:
        next(batches)
        yield batches
    connection.close()  # which would otherwise go on listening


def press(seat):
    table = seat.match.table()
    services.play_press(seat, table, club_move(table))


def test_a_solo_press_rings_its_revision_and_one_that_came_too_late_rings_nothing(client, rings):
    seat = load_seats(start(client).match.code)[0]
    other_tab = load_seats(seat.match.code)[0]
    press(seat)
    assert next(rings) == [Ring(Topic(TABLE, seat.match_id), "1")]
    with pytest.raises(StaleTableError):
        press(other_tab)
    assert next(rings) == []
    assert StoredMatch.objects.get().revision == 1
