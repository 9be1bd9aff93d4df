"""Near the end of a match, the hint and the review go by the chance of winning it."""

import re

import pytest

from games.engine.hole import deal
from games.play.kinds import CHALLENGE
from games.play.models import Course, Golfer, Match, Seat
from games.play.seating import give_up, start_match
from golfsite.hosting.audit import find_fault
from tests.friends import HTMX, dealt, play_out_hole
from tests.playing import NINE, SIX, html, play_holes, send, set_table, text
from tests.positions import after, stacked_deck
from tests.rounds import become
from tests.scripted import scripted_match

pytestmark = pytest.mark.django_db

LAST_HOLE = NINE._replace(length=1)
GOING_OUT, DECIDING = "swap 8", "hole/1/move/22/?answer"


@pytest.fixture
def guest(client):
    return become(client, Golfer.objects.create())


def ace_in_hand(seat):
    """Going out scores 26, and Mina has 22 at most."""
    grids = "4 7 3 / 6 K A / 4 K 2", "A 5 2 / K 3 A / K 4 5"
    deck = stacked_deck(seat.match.rules, *grids, discard="8", stock="Q J T 9 Q J T 9 Q J A")
    return set_table(seat, after(deal(seat.match.rules, 2, 1, deck), *["draw", "discard"] * 10, "draw"))


def hinted(client, seat):
    page = client.post(f"{seat.get_absolute_url()}hint/", {"revision": seat.match.revision}, headers=HTMX)
    return html(page).css_first("[data-hinted]").attributes["value"], text(page, "#prompt")


def test_the_hint_plays_on_where_going_out_would_lose_and_the_review_agrees(client, guest):
    seat = ace_in_hand(start_match(guest, LAST_HOLE))
    move, prompt = hinted(client, seat)
    assert move == "swap 1"
    assert prompt.endswith("That plays to win the match. The best score would almost surely lose it.")
    send(client, seat, move)
    board = client.get(play_holes(seat).get_absolute_url() + DECIDING)
    assert "for a better chance of winning the match, which is no mistake" in text(board, "#told")
    assert not html(board).css("#move-22 .grade")


def test_throwing_the_match_away_for_the_best_score_is_a_mistake_that_costs_no_points(client, guest):
    seat = ace_in_hand(start_match(guest, LAST_HOLE))
    send(client, seat, GOING_OUT)
    board = client.get(seat.get_absolute_url() + DECIDING)
    assert re.search(
        r"That cut the chance of winning from \d+% to under 1%. Best Swap it for your seven",
        text(board, "#told"),
    )
    assert seat.match.holes.get().review["verdicts"][21][3:] == []


def test_with_holes_to_come_the_hint_takes_the_best_score(client, guest):
    assert hinted(client, ace_in_hand(start_match(guest, NINE)))[0] == GOING_OUT


def test_handicaps_count_towards_the_chance(client, guest):
    seat = start_match(guest, LAST_HOLE)
    Match.objects.update(net=True)
    Seat.objects.filter(pk=seat.pk).update(handicap=9 * 30)
    assert hinted(client, ace_in_hand(seat))[0] == GOING_OUT


def test_where_only_the_total_counts_the_best_score_is_best(client, guest):
    seat = start_match(guest, LAST_HOLE)
    Match.objects.update(kind_key=CHALLENGE.key, course=Course.objects.create(variant="nine", decks=[]))
    assert hinted(client, ace_in_hand(seat))[0] == GOING_OUT
    send(client, seat, GOING_OUT)
    board = client.get(seat.get_absolute_url() + DECIDING)
    assert "Pro has nothing better." in text(board, "#told")
    assert not html(board).css("#chance-chart, #move-22 .grade")


def test_the_graph_shows_the_chance_after_each_hole_and_ends_on_the_result(client, guest):
    def after_each_hole(level):
        seat = scripted_match(guest, SIX._replace(length=3, level=level))
        page = client.get(f"{seat.get_absolute_url()}review/?chart=chance")
        *chances, end = (each.text() for each in html(page).css("#swing td"))
        assert end == seat.get_status_display()
        assert [bool(re.fullmatch(r"(under |over )?\d+%", each)) for each in chances] == [True, True]
        return 100 - float(
            html(page).css_first("#swing polyline").attributes["points"].split()[0].split(",")[1]
        )

    against_casual, against_club, against_pro = map(after_each_hole, ("casual", "club", "pro"))
    assert against_casual > against_club == 50 > against_pro


def test_a_contest_charges_for_points_given_up_to_beat_the_computer(client, guest):
    seat = start_match(guest, LAST_HOLE)
    Match.objects.update(kind_key=CHALLENGE.key, course=Course.objects.create(variant="nine", decks=[]))
    send(client, ace_in_hand(seat), "swap 3")
    assert "That cost" in text(client.get(play_holes(seat).get_absolute_url() + DECIDING), "#told .played")


def test_nobody_plays_to_beat_a_seat_that_has_been_left():
    ann, bo = dealt("Ann", "Bo", variant="nine", holes=1, hints="on")
    ace_in_hand(ann.seat)
    give_up(bo.seat)
    assert hinted(ann.client, ann.seat)[0] == GOING_OUT
    ann.play(GOING_OUT)
    assert "Pro has nothing better." in text(ann.open(DECIDING), "#told")
    assert find_fault(ann.match) is None


def test_the_graph_tells_nothing_of_a_friends_handicap_unless_the_table_plays_with_them():
    ann, bo = friends = dealt("Ann", "Bo", holes=1)
    play_out_hole(friends)
    graph = html(ann.open("review/?chart=chance")).css_first("#swing").html
    Seat.objects.filter(pk=bo.seat.pk).update(handicap=3, provisional=False)
    assert html(ann.open("review/?chart=chance")).css_first("#swing").html == graph


def test_the_graph_of_someone_who_was_away_for_most_of_the_match_ends_on_that(client, guest):
    seat = scripted_match(guest)
    Seat.objects.filter(pk=seat.pk).update(status="given_up")
    page = client.get(f"{seat.get_absolute_url()}review/?chart=chance")
    assert html(page).css("#swing td")[-1].text() == "Given up"


def test_an_opening_hint_is_kept_against_that_seats_own_flip():
    ann, bo = friends = dealt("Ann", "Bo", holes=1, hints="on")
    hinted(bo.client, bo.seat)
    play_out_hole(friends)
    assert (ann.seat.scores.get().hinted_moves, bo.seat.scores.get().hinted_moves) == (None, [2])
