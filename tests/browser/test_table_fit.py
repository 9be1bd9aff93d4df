"""The table fits each screen, holds still, and passes axe."""

import random

import pytest
from playwright.sync_api import expect

from games.engine.variants import FOUR, NINE, SIX
from games.engine.view import view
from games.words.characters import LINES
from games.words.instructions import instruction
from tests.bots.samples import NAMES, hint_text
from tests.browser.fitting import BOXES, CRAMPED, SIZES, assert_fits, under_a_line
from tests.browser.pages import assert_accessible, press, seat_at, sit_down, stack
from tests.playing import club_move, hasty_move, play_holes
from tests.positions import random_hole


@pytest.mark.parametrize(
    ("variant", "options"), [("six", {"opponents": 3, "holes": 18}), ("six", {}), ("nine", {}), ("four", {})]
)
def test_everything_is_in_view_and_nothing_shifts(visit, variant, options):
    page = visit()
    seat = sit_down(page, variant, **options)
    assert_fits(page)
    page.mouse.move(0, 0)
    grids = page.evaluate(BOXES, ".grid, .prompt")
    while not (table := seat_at(page).match.table()).hole.over:
        press(page, club_move(table))
        assert page.evaluate(BOXES, ".grid, .prompt") == grids
    assert_fits(page)
    play_holes(seat, pick=hasty_move)
    page.reload()
    assert_fits(page)


def wordiest_position(variant, seats, words):
    rng = random.Random(1)
    holes = (hole for _ in range(15) for hole in random_hole(variant, seats, rng)[:-1] if hole.seat == 0)
    return max(holes, key=lambda hole: len(words(view(hole, 0))))


@pytest.mark.parametrize(("variant", "seats"), [(SIX, 4), (NINE, 2), (FOUR, 4)], ids=["six", "nine", "four"])
def test_long_prompts_and_hints_fit(visit, variant, seats):
    page = visit()
    sit_down(page, variant.key, **({"opponents": seats - 1} if seats > 2 else {}))
    stack(page, wordiest_position(variant, seats, lambda seen: instruction(seen, NAMES)))
    assert_fits(page)
    stack(page, wordiest_position(variant, seats, lambda seen: hint_text(seen, NAMES[:seats])))
    page.keyboard.press("h")
    expect(page.locator("#prompt")).to_contain_text("Hint:")
    assert_fits(page)


def test_nine_card_has_big_cards_on_a_phone(visit):
    page = visit(viewport={"width": 390, "height": 664})
    sit_down(page, "nine")
    assert page.locator("#slot-0").bounding_box()["width"] >= 60
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("link", name="Large print").click()
    expect(page.locator("html")).to_have_class("large-print")
    assert page.locator("#slot-0").bounding_box()["width"] >= 60
    assert page.locator("#prompt").evaluate("(text) => parseFloat(getComputedStyle(text).fontSize)") >= 16


def test_no_score_is_cut_or_small_on_a_card_of_eighteen_holes_and_six_seats(visit):
    page = visit()
    seat = play_holes(sit_down(page, "nine", opponents=5, holes=18, level="casual"), pick=hasty_move)
    page.goto(f"{seat.get_absolute_url()}scorecard/")
    for width in (320, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        cells = page.locator(".scorecard td").evaluate_all(
            "(cells) => cells.map((cell) => "
            "[cell.scrollWidth - cell.clientWidth, parseFloat(getComputedStyle(cell).fontSize)])"
        )
        assert len(cells) == 6 * (18 + 4)
        assert [cell for cell in cells if cell[0] > 0 or cell[1] < 14] == []


@pytest.mark.parametrize("width", [320, 375, 390])
def test_the_navigation_is_one_line_and_play_is_on_homes_first_screen(visit, width):
    page = visit("/", viewport={"width": width, "height": 664})
    assert page.locator(".masthead").bounding_box()["height"] < 50
    expect(page.get_by_role("button", name="Play Six Card")).to_be_in_viewport(ratio=1)


def test_a_table_of_four_is_accessible_with_a_hint_with_its_scores_and_on_a_desktop(visit):
    """The other sheets are in test_every_screen."""
    page = visit()
    seat = sit_down(page, opponents=3, holes=1)
    for move in ("flip 0", "flip 1", "draw"):
        press(page, move)
    page.get_by_role("button", name="Hint", exact=True).click()
    expect(page.locator("#prompt")).to_contain_text("Hint:")
    assert_accessible(page)
    page.get_by_text("Scores", exact=True).first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")
    play_holes(seat)
    page.set_viewport_size({"width": 1280, "height": 800})
    page.reload()
    assert_accessible(page)


@pytest.mark.parametrize(("variant", "opponents"), [("six", 1), ("nine", 1), ("four", 3), ("eight", 5)])
def test_the_longest_line_of_a_character_is_in_view_and_covers_no_card(visit, variant, opponents):
    lines = (str(line) for own in LINES.values() for pair in own.values() for line in pair)
    sit_down(page := visit(), variant, opponents=opponents)
    page.locator(".said > span").evaluate("(part, line) => (part.textContent = line)", max(lines, key=len))
    for width, height in SIZES + CRAMPED:
        page.set_viewport_size({"width": width, "height": height})
        (line,) = page.evaluate(BOXES, ".said")
        assert (under_a_line(page), line["left"] >= 0, line["right"] <= width) == ([], True, True), width


def test_the_pages_around_the_table_are_accessible(visit):
    page = visit(tolerate="404")
    sit_down(page)
    page.set_viewport_size({"width": 320, "height": 568})
    for path in ("/", "/six/", "/six/rules/", "/nine/rules/", "/nowhere/"):
        page.goto(path)
        assert_accessible(page)
