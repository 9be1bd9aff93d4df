"""The rounds that a group plays in its own time."""

import re
from datetime import UTC, datetime

import pytest

from games.contests.events.models import Event
from games.groups.models import Game
from games.play.models import Course, Match
from golfsite.hosting.upkeep import clear_expired
from tests.friends import StoppedClock
from tests.groups import founded, results, table
from tests.playing import html, seat_of, text
from tests.rounds import at_once, finish, rows

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = StoppedClock(monkeypatch)
    clock.time = datetime(2031, 3, 29, 12, tzinfo=UTC)  # Madrid's clocks go forward the next night
    return clock


def test_a_round_opens_at_once_with_the_same_deals_and_one_attempt_each():
    ann, bo = founded("Ann", "Bo", every="day", holes=2, rules='{"target": 50}')
    assert text(bo.client.get("/"), "#waiting li") == "Sundays Today’s round is waiting. Play"
    assert (bo.visit("round/").url, Event.objects.count()) == (bo.group, 0)
    anns, bos = (seat_of(each.send("round/").url).match for each in (ann, bo))
    assert (anns.table().hole.deck, bo.send("round/").url) == (bos.table().hole.deck, bos.get_absolute_url())
    assert len(html(bo.client.get("/")).css("#waiting li")) == 1, "the round is not offered beside its match"
    assert (anns.format, anns.allows_hints) == (("six", "club", 2, 1, ""), False)


def test_the_group_chooses_its_rounds_and_can_have_none():
    ann, bo = founded("Ann", "Bo", holes=9)
    assert (ann.send("round/").status_code, bo.send("settings/", every="day").status_code) == (409, 403)
    ann.send("settings/", every="week", level="pro", opponents=2, round_holes=2)
    assert seat_of(bo.send("round/").url).match.format == ("six", "pro", 2, 2, "")
    assert ann.sit().match.length == 9


@pytest.mark.parametrize(
    ("every", "zone", "days", "closes"),
    [
        ("day", "UTC", 0, "03-30 00:00"),
        ("day", "Europe/Madrid", 0, "03-29 23:00"),
        ("day", "Europe/Madrid", 1, "03-30 22:00"),
        ("day", "Pacific/Auckland", 0, "03-30 11:00"),
        ("day", "Asia/Calcutta", 0, "03-29 18:30"),
        ("week", "America/Los_Angeles", 6, "04-05 07:00"),
        ("week", "America/Los_Angeles", 16, "04-19 07:00"),
    ],
)
def test_it_closes_at_the_founders_midnight(clock, every, zone, days, closes):
    (ann,) = founded("Ann", every=every, time_zone=zone)
    clock.skip(days=days)
    assert f"{seat_of(ann.send('round/').url).match.course.closes:%m-%d %H:%M}" == closes


def test_the_cards_show_only_to_members_who_have_played(client):
    ann, bo = founded("Ann", "Bo", every="day")
    ann.score(9)
    standings = html(ann.visit()).css_first("#round a").attributes["href"]
    assert "Ann has played." in text(bo.visit(), "#round")
    assert [each.get(f"{standings}hole/1/").status_code for each in (ann.client, bo.client, client)] == [
        200,
        403,
        404,
    ]
    assert [client.get(each).status_code for each in (standings, standings.replace("round", "event"))] == [
        404,
        404,
    ]
    bo.score(4)
    assert "Ann scored 9" in text(bo.client.get(f"{standings}hole/1/"))


def test_results_count_when_the_round_closes_and_a_late_finish_changes_none(clock):
    ann, bo, cy = founded("Ann", "Bo", "Cy", every="day")
    ann.score(9)
    bo.score(4)
    late = seat_of(cy.send("round/").url)
    assert results(ann) == []
    clock.skip(hours=12)
    finish(late, 0)
    assert re.search("Today’s round is waiting.*You are 1st of 2 this year.", text(bo.client.get("/")))
    assert [(row["date"], row["kind"], row["name"], row["total"], row["place"]) for row in results(ann)] == [
        ("2031-03-29", "round", "Bo", "4", "1"),
        ("2031-03-29", "round", "Ann", "9", "2"),
        ("2031-03-29", "round", "Cy", "", ""),
    ]
    assert table(cy.visit()) == ["1 Bo 1 1 4.0", "2 Ann 1 0 9.0"]
    assert seat_of(cy.send("round/").url).match.course != late.match.course


def test_nobody_wins_a_tie_or_a_round_that_only_they_finished(clock):
    ann, bo = founded("Ann", "Bo", every="day")
    ann.score(4)
    clock.skip(days=1)
    ann.score(9)
    bo.score(9)
    clock.skip(days=1)
    page = ann.visit()
    assert table(page) == ["1 Bo 1 0 9.0", "1 Ann 2 0 6.5"]
    assert [link.text() for link in html(page).css("#recent li a")] == [
        "Ann and Bo tied on 9.",
        "Only Ann finished, with 4.",
    ]


def test_rounds_that_nobody_plays_leave_nothing_behind(clock):
    (ann,) = founded("Ann", every="day")
    ann.send("round/")  # and no move
    for _ in range(3):
        clock.skip(days=1)
        assert "No results yet" in text(ann.visit(), "#standings")
        clear_expired.work(0)
    assert [model.objects.count() for model in (Event, Game, Course, Match)] == [0, 0, 0, 0]


def test_a_change_leaves_an_open_round_as_it_was(clock):
    ann, bo = founded("Ann", "Bo", every="day")
    first = ann.score(4).match
    ann.send("settings/", every="", variant="nine")
    assert bo.score(9).match.course == first.course
    clock.skip(days=1)
    assert (bo.send("round/").status_code, len(results(bo))) == (409, 2)


@pytest.mark.django_db(transaction=True)
def test_presses_at_one_moment_deal_one_round():
    ann, bo = founded("Ann", "Bo", every="day")
    at_once(*(lambda each=each: each.send("round/") for each in (ann, bo)))
    assert len(rows(ann.client.get(Event.objects.get().get_absolute_url()))) == 2


def test_points_lost_show_once_you_have_played_and_the_round_sorts_by_them(clock):
    ann, bo = founded("Ann", "Bo", every="day", holes=2)
    finish(seat_of(ann.send("round/").url), 5, lost=4.0)
    page = Event.objects.get().get_absolute_url()
    assert rows(bo.client.get(page, {"sort": "lost"})) == ["1 Ann 2 5"]
    bo.score(9)
    assert rows(bo.client.get(page))[0] == "1 Ann 2 5 8.0"
    by_lost = bo.client.get(page, {"sort": "lost"})
    assert rows(by_lost) == ["2 Bo (you) 2 9 2.0", "1 Ann 2 5 8.0"]
    assert html(by_lost).css_first("#live").attributes["data-from"].endswith("?sort=lost")
    clock.skip(days=1)
    clear_expired.work(0)
    assert rows(bo.visit(f"games/{Game.objects.get().pk}/", sort="lost")) == ["2 Bo 9 2.0", "1 Ann 5 8.0"]
