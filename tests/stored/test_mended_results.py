"""Results that release 1.1 could hold, and that its stored site happens not to."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.hosting.servers import Server, golf
from tests.hosting.visitors import Visitor
from tests.stored.sites import SECRET_KEY, install

pytestmark = pytest.mark.sqlite_only

ROUND_ONE = "/event/sy4s8tfknaafnb/"


@pytest.fixture
def data(new_folder):
    install(Path(__file__).with_name("1.1"), data := new_folder("data"))
    return data


def run(data, *statements):
    """Returns the rows of the last."""
    with closing(sqlite3.connect(data / "golf.sqlite3")) as database, database:
        return [database.execute(statement).fetchall() for statement in statements][-1]


def test_a_closed_round_keeps_its_places_with_a_removal_and_a_late_finish(data):
    run(
        data,
        "INSERT INTO events_removedentry VALUES (56), (60)",  # Ann, who won, and her second round
        "UPDATE play_seat SET ended_at = '2026-12-30 12:00:00' WHERE id = 54",
    )
    with Server(data, GOLF_SECRET_KEY=SECRET_KEY) as server:
        lines = Visitor(server).request(f"{ROUND_ONE}results.csv").text.splitlines()[1:]
    assert [line.split(",")[:5] for line in lines] == [
        ["1", "Bo", "finished", "1", "45"],
        ["", "Zoë", "finished late", "1", "43"],
    ]
    assert run(data, "SELECT count(*), max(removed_in) FROM events_entry WHERE removed_in GROUP BY line") == [
        (2, 1)
    ]


def test_a_match_that_a_leaver_won_goes_to_the_best_who_stayed_and_a_forsaken_rematch_goes(data):
    run(
        data,
        "UPDATE play_seat SET status = 'given_up', net_status = '' WHERE id = 46",  # Ann, on the lowest total
        "UPDATE friends_sitting SET code = '7q4679m7', number = match_id - 18",
        "UPDATE play_seat SET invited = true WHERE match_id = 21",
    )
    assert golf(data, "manage", "migrate").returncode == 0
    results = run(data, "SELECT name, status, net_status, rival_total FROM play_seat WHERE id IN (45, 47)")
    assert results == [("Zoë", "lost", "lost", 60), ("Bo", "won", "won", 70)]
    later = run(data, "SELECT name, earlier_wins FROM play_seat WHERE match_id IN (20, 21) ORDER BY id")
    assert later == [("Zoë", 0), ("Ann", 0), ("Bo", 1)]
    assert golf(data, "manage", "replay_matches").returncode == 0
