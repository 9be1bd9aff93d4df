"""What the other server processes are told of a press."""

from contextlib import closing

import pytest
from django.db import connection

from games.play import pressing
from games.play.changes import TABLE, Change, Topic, listen
from games.play.models import Match, load_seats
from games.play.saving import StaleTableError
from tests.playing import club_move, start


@pytest.fixture
def changes(transactional_db):
    with closing(listen()) as batches:
        next(batches)
        yield batches
    connection.close()  # which would otherwise go on listening


def press(seat):
    table = seat.match.table()
    pressing.play_press(seat, table, club_move(table))


def test_a_solo_press_sends_its_revision_and_one_that_came_too_late_sends_nothing(client, changes):
    seat = load_seats(start(client).match.code)[0]
    other_tab = load_seats(seat.match.code)[0]
    press(seat)
    assert next(changes) == [Change(Topic(TABLE, seat.match_id), "1")]
    with pytest.raises(StaleTableError):
        press(other_tab)
    assert next(changes) == []
    assert Match.objects.get().revision == 1
