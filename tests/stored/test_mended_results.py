"""Results that release 1.1 could hold, and that its stored site happens not to."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.hosting.servers import Server, golf
from tests.hosting.visitors import Visitor
from tests.stored.sites import NAME, PASSWORD, SECRET_KEY, figures, install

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
    removed = "SELECT count(*), max(removed_in) FROM events_entry WHERE removed_in GROUP BY member_id"
    assert run(data, removed) == [(2, 1)]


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
    assert run(data, "SELECT name, place FROM groups_gameresult WHERE scores LIKE '%,%'") == [
        ("Zoë", 2),
        ("Ann", None),
        ("Bo", 1),
    ]
    assert run(data, "SELECT DISTINCT match_id FROM play_seat WHERE match_id IN (20, 21)") == [(20,)]
    assert golf(data, "manage", "replay_matches").returncode == 0


def test_a_chain_of_rematches_keeps_its_link_its_people_and_its_tally_and_can_become_a_group(data):
    run(
        data,
        "UPDATE friends_sitting SET code = '7q4679m7', number = match_id - 18",
        # Ann won the first match, and has moved her seat to another browser since.
        "INSERT INTO play_golfer (id, last_visit) VALUES (99, '2026-12-29')",
        "UPDATE play_seat SET golfer_id = 99, earlier_wins = 1 WHERE id IN (49, 52)",
        "UPDATE play_seat SET earlier_wins = 2 WHERE id IN (50, 53)",  # Bo's, in matches that are gone
        "UPDATE play_seat SET announcement = 'given back', announced_hole = 1 WHERE id = 52",
    )
    with Server(data, GOLF_SECRET_KEY=SECRET_KEY) as server:
        host = Visitor(server)
        host.submit("/accounts/login/", login=NAME, password=PASSWORD)
        room = host.request(host.request("/join/7q4679m7/").headers["Location"]).text
        assert "</b> Bo 2, Ann 1<" in room
        settings = re.search(r"/group/\w+/settings/", room)[0]
        group = host.submit(settings, title="Sundays").headers["Location"]
        assert figures(host, f"{group}?period=all", "#standings tbody :is(bdi, .number)") == [
            *("1", "Ann", "1", "1", "29.5"),
            *("2", "Bo", "1", "0", "30.0"),
            *("2", "Zoë", "1", "0", "35.0"),
        ]
        assert figures(host, f"{group}members/", "#members bdi") == ["Ann", "Bo", "Zoë"]


def test_a_season_keeps_its_organiser_and_its_lines_in_a_new_round(data):
    with Server(data, GOLF_SECRET_KEY=SECRET_KEY) as server:
        host = Visitor(server)
        host.submit("/accounts/login/", login=NAME, password=PASSWORD)
        third = host.submit("/event/erhang9c7bxb7m/next/", holes=1).headers["Location"]
        host.join(third, "Zoë")
        assert sorted(figures(host, f"{third}season/", "#season bdi")) == ["Ann", "Bo", "Zoë"]
        assert host.submit("/groups/", title="New").status == 302
