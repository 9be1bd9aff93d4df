"""On the smallest screens a table may scroll, but nothing on it may overlap."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.bots.puzzles import shipped_puzzles
from games.coach.puzzles import find_puzzle
from games.play.formats import Format
from games.play.models import Golfer, Seat
from games.play.pressing import play_press
from games.play.seating import start_match
from tests.browser.fitting import collisions, each_cramped_screen
from tests.browser.pages import visit_as
from tests.friends import dealt
from tests.playing import hasty_move, play_holes

NAMES = ("Ann", "Margaret", "Bo", "Christopher", "Dee", "Wilhelmina")


def assert_clear(page, path):
    page.goto(path)
    for screen in each_cramped_screen(page):
        assert collisions(page) == [], screen


def play_until_holding(seat, holder=0):
    seat.refresh_from_db()
    table = seat.match.table()
    while not (table.to_move == holder and table.view(holder).held):
        table = play_press(
            seat.match.seating[table.to_move], table, hasty_move(table).replace("knock", "draw")
        )


@pytest.mark.parametrize(
    ("game", "seats"), [("six", 6), ("eight", 5), ("eight", 6), ("nine", 6), ("four", 6)]
)
def test_against_computers(visit, game, seats):
    seat = start_match(Golfer.objects.create(), Format(game, "casual", 9, seats - 1))
    page = visit_as(visit, seat.golfer)
    play_until_holding(seat)
    assert_clear(page, seat.get_absolute_url())
    assert_clear(page, play_holes(seat, 1, hasty_move).get_absolute_url())


@pytest.mark.parametrize(("game", "seats"), [("six", 5), ("eight", 6), ("nine", 6)])
def test_among_friends_who_are_away_and_for_a_watcher(visit, game, seats):
    ann, *_ = dealt(*NAMES[:seats], variant=game, holes=9)
    page = visit_as(visit, ann.seat.golfer)
    play_until_holding(ann.seat, holder=1)
    Seat.objects.update(present_until=None)
    assert_clear(page, ann.url)
    expect(page.locator(".tag").first).to_have_text("Away")
    Seat.objects.filter(number=1).update(waited_for_since=timezone.now() - timedelta(hours=1))
    assert_clear(page, ann.url)
    expect(page.locator("#carry-on")).to_be_visible()
    play_holes(ann.seat, 1, hasty_move)
    assert_clear(page, ann.url)
    assert_clear(visit(), ann.link)


@pytest.mark.parametrize("seats", [2, 3])
def test_the_card_that_a_puzzles_answer_names_is_in_sight(visit, seats):
    puzzles = (find_puzzle(None, key) for key, each in shipped_puzzles().items() if each.game == "nine")
    bottom_row = ("swap 6", "swap 7", "swap 8")
    puzzle = next(
        each for each in puzzles if len(each.names) == seats and str(each.question().best.move) in bottom_row
    )
    page = visit(puzzle.url)
    page.get_by_role("button", name="Show answer").click()
    expect(page.locator(".player .best")).to_be_visible()
    page.goto(f"{puzzle.url}?try=answer")
    for screen in each_cramped_screen(page):
        assert collisions(page) == [], screen
        expect(page.locator(".player .best"), screen).to_be_in_viewport(ratio=1)
