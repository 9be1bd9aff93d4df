"""Puzzles: where they come from, how they are answered, and when they come back."""

import io
from datetime import timedelta
from zipfile import ZipFile

import pytest
from django.test import Client

from games.bots.puzzles import shipped_puzzles
from games.coach.models import PuzzleProgress
from games.coach.puzzles import find_puzzle, puzzle_of
from games.contests.challenges import services as challenges
from games.engine.hole import deal
from games.play.models import Golfer, today
from games.play.seating import start_match
from golfsite.accounts.services import merge_guest
from tests.friends import HTMX, StoppedClock
from tests.playing import QUICK, SIX, enabled, html, seat_of, set_table, text
from tests.positions import after, stacked_deck
from tests.rounds import become, player
from tests.scripted import finish_hole, scripted_match

pytestmark = pytest.mark.django_db


@pytest.fixture
def ann(client):
    return become(client, player("Ann"))


def queen_deck(seat):
    """The player throws away every draw, and only the first, a queen, is worth much."""
    grids = "Q K A / 3 K A", "3 5 4 / 6 7 8"
    return stacked_deck(seat.match.rules, *grids, discard="9", stock="Q 9 T T J J 9 8 T")


@pytest.fixture
def queen_thrown(ann):
    seat = start_match(ann, QUICK)
    return f"/practice/{finish_hole(seat, queen_deck(seat)).match.code}-1-6/"


def address(page):
    return html(page).css_first("#felt").attributes["action"]


def offered(client, **query):
    return address(client.get("/practice/", query))


def is_own(url):
    return url.split("/")[2] not in shipped_puzzles()


def press(client, url, move):
    return client.post(url, {"move": move, "revision": 1}, headers=HTMX)


def test_a_newcomer_gets_a_puzzle_at_once_and_keeps_their_progress(client):
    first = client.get("/practice/")
    assert ("Six Card" in text(first, ".hole"), Golfer.objects.count()) == (True, 0)
    assert not html(first).css(".noted, .valued")
    best = find_puzzle(None, address(first).split("/")[2]).question().best.move
    answered = client.post(address(first), {"move": str(best), "revision": 1}, follow=True)
    assert text(answered, "#prompt").startswith("That’s it!")
    assert enabled(answered) == set()
    assert "This came up between computer players" in text(answered, ".margin")
    second = client.get(html(answered).css_first("#results").attributes["href"])
    assert (address(second) != address(first), text(second, "#solved")) == (True, "1 solved")


def test_the_players_own_mistake_is_set_with_its_answer_hidden(client, queen_thrown):
    page = client.get("/practice/")
    while address(page) != queen_thrown:
        assert is_own(address(page))
        press(client, address(page), "answer")
        page = client.get("/practice/")
    assert enabled(page) == {"discard", "answer", *(f"swap {slot}" for slot in range(6))}
    assert "Missing matching cards" not in text(page)
    assert enabled(press(client, queen_thrown, "discard")) == {
        "keep",
        "answer",
        *(f"discard {n}" for n in (2, 3, 4, 5)),
    }
    wrong = press(client, queen_thrown, "swap 1")
    assert text(wrong, "#prompt").startswith("Not the best. On average that costs")
    assert not html(wrong).css(".best, .valued")
    right = press(client, queen_thrown, "swap 3")
    assert text(right, "#prompt").endswith("That cancels a column of queens.")
    assert (text(right, ".returning"), text(right, "#solved")) == (
        "Only a first try counts. This one will come back tomorrow.",
        "0 solved",
    )


@pytest.mark.sqlite_only
@pytest.mark.slow
def test_a_missed_puzzle_comes_back_after_growing_gaps_until_it_is_learnt(client, queen_thrown, monkeypatch):
    clock, days = StoppedClock(monkeypatch), []
    for move in ("swap 1", "answer"):
        press(client, queen_thrown, move)
    answers = iter(["swap 3", "answer", "swap 3", "swap 3", "swap 3", "swap 3"])
    for day in range(60):
        if offered(client) == queen_thrown:
            days.append(day)
            for move in (next(answers), "swap 3", "swap 1"):  # only the first counts
                press(client, queen_thrown, move)
        clock.skip(days=1)
    assert days == [1, 4, 5, 8, 15, 36]


def test_bad_presses_are_refused_and_keep_nothing(client, queen_thrown):
    for move in ("take", "swap 9", "putt", "put back", "\0"):
        refused = press(client, queen_thrown, move)
        assert (refused.status_code, "not allowed" in text(refused, "#prompt")) == (400, True)
    assert not PuzzleProgress.objects.exists()
    assert client.get("/practice/", {"habit": "slicing"}).status_code == 400


def test_practice_on_one_habit_sets_only_that_and_ends_plainly(client, queen_thrown, monkeypatch):
    few = dict(list(shipped_puzzles().items())[:30])
    monkeypatch.setattr("games.coach.puzzles.shipped_puzzles", lambda: few)
    assert offered(client, habit="missing") == queen_thrown
    while html(page := client.get("/practice/", {"habit": "missing"})).css("#felt"):
        answered = client.post(address(page), {"move": "answer", "habit": "missing"}, follow=True)
        assert html(answered).css_first("#results").attributes["href"] == "/practice/?habit=missing"
    assert set(PuzzleProgress.objects.values_list("habit", flat=True)) == {"missing"}
    assert "none left on “Missing matching cards”" in text(page)


def test_practice_can_keep_to_one_game(client, queen_thrown):
    assert is_own(offered(client, variant="six"))
    assert "Nine Card" in text(client.get("/practice/", {"variant": "nine"}), ".hole")
    assert client.get("/practice/", {"variant": "ten"}).status_code == 400


def test_a_discard_is_marked_on_the_card_in_hand_and_the_card_that_it_turns_up(client, queen_thrown):
    marked = html(press(client, queen_thrown, "discard 4")).css(".tried")
    assert [each.attributes["id"] for each in marked] == ["hand", "slot-4"]


def test_nobody_else_can_open_a_players_puzzle_nor_they_an_opponents_move(client, queen_thrown):
    other = Client()
    become(other, player("Bo"))
    for page in ("", "moves/", "pile/", "rules/", "seat/1/"):
        assert client.get(queen_thrown + page).status_code == 200
        assert {each.get(queen_thrown + page).status_code for each in (other, Client())} == {404}
    assert client.get(queen_thrown.replace("-6/", "-8/")).status_code == 404


def test_no_puzzle_comes_from_a_hole_in_play_or_an_open_contest(client, ann, monkeypatch):
    clock, seat = StoppedClock(monkeypatch), start_match(ann, SIX)
    moves = "flip 0", "flip 1", "flip 0", "flip 1", "draw", "discard 2"
    set_table(seat, after(deal(seat.match.rules, 2, 1, queen_deck(seat)), *moves))
    attempt = challenges.take_up(challenges.make_challenge(scripted_match(player("Bo"))), ann)
    daily = seat_of(client.post("/daily/", {"variant": "six"}).url)
    for each in (attempt, daily):
        finish_hole(each, queen_deck(each))

    def statuses():
        return [
            client.get(f"/practice/{each.match.code}-1-6/").status_code for each in (seat, attempt, daily)
        ]

    assert (statuses(), is_own(offered(client))) == ([404, 404, 404], False)
    clock.skip(days=1)
    assert (statuses(), daily.match.code in offered(client)) == ([404, 404, 200], True)


def test_the_puzzle_of_the_day_is_the_same_for_everyone_and_new_each_day(client, queen_thrown):
    assert address(client.get("/practice/daily/")) == address(Client().get("/practice/daily/"))
    assert len({puzzle_of(today() + timedelta(days=day)).key for day in range(366)}) == 366


@pytest.mark.sqlite_only
def test_the_puzzle_of_the_day_opens_at_the_answer_only_for_one_who_solved_it_today(client, ann):
    url, missed = address(client.get("/practice/daily/")), Client()
    press(missed, url, "answer")
    press(client, url, str(find_puzzle(None, puzzle_of(today()).key).question().best.move))
    again = client.get("/practice/daily/")
    assert (enabled(again), text(again, ".returning")) == (set(), "You have solved today’s puzzle.")
    assert "answer" in enabled(missed.get("/practice/daily/"))
    ann.puzzles.update(tried_on=today() - timedelta(days=30))
    assert "answer" in enabled(client.get("/practice/daily/"))


def test_a_guests_progress_comes_with_them_and_is_in_the_download(client, ann):
    first, second = (f"/practice/{key}/" for key in list(shipped_puzzles())[:2])
    press(client, first, "answer")
    guest = become(browser := Client(), Golfer.objects.create())
    for url in (first, second):
        press(browser, url, "answer")
    merge_guest(guest.pk, ann.user)
    assert ann.puzzles.count() == PuzzleProgress.objects.count() == 2
    with ZipFile(io.BytesIO(client.post("/accounts/download/").getvalue())) as zipped:
        assert len(zipped.read("puzzles.csv").splitlines()) == 3


def test_a_damaged_hole_is_passed_over(client, ann, queen_thrown):
    ann.seats.get().match.holes.update(record={})
    assert not is_own(offered(client))


def test_a_reload_after_a_wrong_try_sets_the_same_puzzle_until_it_is_answered(client):
    url = offered(client)
    press(client, url, str(find_puzzle(None, url.split("/")[2]).played))
    assert offered(client) == url
    press(client, url, "answer")
    assert offered(client) != url


def test_the_reason_tells_the_wrong_try_from_the_answer(client, ann):
    seat = start_match(ann, SIX)
    deck = stacked_deck(
        seat.match.rules, "7 8 J / T J 5", "K 2 A / 3 4 6", discard="9", stock="9 9 9 T T T Q"
    )
    turns = [move for slot in (2, 2, 3, 3, 4, 4) for move in ("draw", f"discard {slot}")]
    set_table(
        seat, after(deal(seat.match.rules, 2, 1, deck), *["flip 0", "flip 1"] * 2, *turns, "draw", "swap 5")
    )
    set_table(seat, after(seat.match.table().hole, "draw", "discard"))
    url = f"/practice/{seat.match.code}-1-18/"
    against_going_out = text(press(client, url, "answer"), "#prompt")
    assert "going out" in against_going_out
    assert text(press(client, url, "discard"), "#prompt").startswith("Not the best.")
    against_discarding = text(press(client, url, "answer"), "#prompt")
    assert "going out" not in against_discarding
    assert against_discarding.split(". ")[0] == against_going_out.split(". ")[0]
