"""The end of a hole, and of a match."""

import re

import pytest
from django.test import Client

from games.play.models import FinishedHole, Golfer
from games.play.seating import give_up, start_match
from games.scorecards.milestones import tell_personal_best
from tests import events
from tests.friends import HTMX, dealt, play_out_hole
from tests.playing import NINE, QUICK, SIX, hasty_move, html, play_holes, seat_of, send, start, text
from tests.rounds import become, finish, played
from tests.scripted import ending_with

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite_only]

LOW, MIDDLING, HIGH = "K A 2 / K A 3", "3 4 5 / 6 7 8", "Q J T / 9 8 7"
WINNING, LOSING = -9, 500  # totals for nine holes


@pytest.fixture
def guest(client):
    return become(client, Golfer.objects.create())


def shown(client, seat, selector):
    page = client.get(seat.get_absolute_url())
    return text(page, selector) if html(page).css(selector) else None


def places(page):
    return [re.sub(" points?$", "", " ".join(row.text().split())) for row in html(page).css("#places li")]


@pytest.mark.parametrize(
    ("own", "minas", "said"),
    [
        (MIDDLING, HIGH, "You win hole 1. You 33, Mina 54."),
        (HIGH, MIDDLING, "Mina wins hole 1. You 54, Mina 33."),
        (MIDDLING, MIDDLING, "You and Mina tie hole 1. You 33, Mina 33."),
        ("K A 2 / K A K", HIGH, "Eagle! A score of −2, where par is 2. You win hole 1. You −2, Mina 54."),
        (LOW, HIGH, "Birdie! A score of 1, where par is 2. You win hole 1. You 1, Mina 54."),
        (HIGH, LOW, "Mina wins hole 1. You 54, Mina 1."),
    ],
)
def test_a_holes_end_names_its_winner_and_hails_your_birdie(client, guest, own, minas, said):
    assert shown(client, ending_with(guest, own, minas, SIX), "#prompt") == said


def test_the_last_press_brings_the_places_and_what_to_do_next(client):
    seat = start(client, opponents=3, holes=1)
    while seat.playing:
        page = send(client, seat, hasty_move(seat.match.table()))
    totals = dict(zip(("You", "Mina", "Otis", "Ravi"), seat.match.table().totals, strict=True))
    rows = [row.replace("−", "-").split() for row in places(page)]
    assert {name: int(total) for _, name, total in rows} == totals
    assert [int(place[0]) for place, *_ in rows] == [
        1 + sum(other < total for other in totals.values()) for total in sorted(totals.values())
    ]
    assert "choices cost" in text(client.get(f"{seat.get_absolute_url()}review/"), ".lead")
    assert "cost" not in text(page), "the analysis waits until it is asked for"
    assert text(page, ".actions") == "Play again Review Challenge a friend"
    assert not html(page).css(".player button"), "Tab would go through cards that do nothing"


def test_only_a_win_is_celebrated(client, guest):
    results = [ending_with(guest, own, MIDDLING) for own in (LOW, MIDDLING, HIGH)]
    pages = [client.get(seat.get_absolute_url()) for seat in results]
    assert [bool(html(page).css(".celebration")) for page in pages] == [True, False, False]
    assert places(pages[1]) == ["1st You 33", "1st Mina 33"]


@pytest.mark.slow
def test_a_personal_best_must_beat_an_earlier_match_of_the_same_kind(client, guest):
    played(guest, 1, QUICK)
    seats = [played(guest, total, NINE) for total in (LOSING, LOSING, LOSING - 9, WINNING, 0)]
    assert [shown(client, seat, "#personal-best") for seat in seats] == [
        None,
        None,
        "Even so, that is a personal best. Until now, your lowest in a match like this was 500.",
        "A personal best! Until now, your lowest in a match like this was 491.",
        None,
    ]
    assert "810 minus your total: 319" in shown(client, seats[2], "#board-place")


def test_losing_sooner_under_a_target_is_no_personal_best(client, guest):
    chosen = SIX._replace(house_rules='{"target":20}')
    seats = [ending_with(guest, own, LOW, chosen) for own in (HIGH, MIDDLING)]
    assert [seat.finished for seat in seats] == [True, True]
    assert shown(client, seats[1], "#personal-best") is None
    assert "Not counted with a target" in text(client.get("/"), "#record")
    assert "Best total" not in text(client.get("/stats/"))


def test_one_persons_two_seats_at_a_table_do_not_beat_each_other():
    friends = dealt("Ann", "Bo", holes=1)
    play_out_hole(friends)
    friends[0].match.seats.update(golfer=friends[0].seat.golfer)
    assert [tell_personal_best(seat) for seat in friends[0].match.seating] == ["", ""]


@pytest.mark.parametrize(
    ("history", "offered"),
    [
        ([("club", WINNING), ("club", WINNING)], "Play Pro (hard)"),
        ([("club", LOSING), ("club", LOSING)], "Play Casual (easy)"),
        ([("pro", LOSING), ("pro", LOSING)], "Play Club (medium)"),
        ([("club", WINNING)], None),
        ([("club", LOSING), ("club", WINNING)], None),
        ([("casual", WINNING), ("club", WINNING)], None),
        ([("pro", WINNING), ("pro", WINNING)], None),
        ([("casual", LOSING), ("casual", LOSING)], None),
    ],
)
@pytest.mark.slow
def test_two_like_results_running_bring_the_offer_of_another_level(client, guest, history, offered):
    for level, total in history:
        give_up(start_match(guest, NINE))  # before a move, so it is not a result
        seat = played(guest, total, NINE._replace(level=level))
    assert shown(client, seat, "#other-level button") == offered


def test_the_offer_deals_the_same_match_at_that_level(client, guest):
    seat = [played(guest, WINNING, NINE) for _ in range(2)][-1]
    offer = html(client.get(seat.get_absolute_url())).css_first("#other-level button").attributes
    again = f"{seat.get_absolute_url()}new/"
    assert seat_of(client.post(again, {offer["name"]: offer["value"]}).url).match.format == NINE._replace(
        level="pro"
    )
    assert client.post(again, {"level": "wizard"}).status_code == 400
    assert guest.seats.count() == 3


def test_a_match_with_a_damaged_hole_still_has_its_result(client):
    seat = play_holes(start(client, holes=2), pick=hasty_move)
    FinishedHole.objects.filter(number=1).update(record={})
    assert len(places(client.get(seat.get_absolute_url()))) == 2


def test_an_event_ends_with_its_own_leaders_and_not_the_computers_place(client):
    event = events.hold(Client())
    for name, total in {"Ann": 4, "Bo": 8, "Cy": 8, "Di": 12}.items():
        events.score(event, name, total)
    seat = finish(events.enter(event, "Ed", client), 20)
    assert shown(client, seat, ".said") is None, "the computer was nobody's rival"
    assert places(client.get(seat.get_absolute_url())) == ["1st Ann 4", "2nd Bo 8", "2nd Cy 8", "5th You 20"]


def test_saying_good_game_keeps_the_whole_ending():
    ann, bo = dealt("Ann", "Bo", holes=1)
    play_out_hole([ann, bo])
    page = ann.client.post(f"{ann.url}react/", {"reaction": "good game"}, headers=HTMX, follow=True)
    assert (len(places(page)), text(page, "#tell")) == (2, "Share the result")
    assert text(page, ".reaction") == "You: Good game"
