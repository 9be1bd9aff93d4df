"""The table fits each screen, holds still, and passes axe."""

import random

import pytest
from playwright.sync_api import expect

from games.bots.hints import hint
from games.engine.variants import NINE, SIX
from games.engine.view import view
from games.play.services import COMPUTER_NAMES
from games.table.prompts import instruction
from tests.browser.conftest import PHONE
from tests.browser.pages import assert_accessible, press, seat_at, sit_down, stack
from tests.playing import club_move, play_holes
from tests.positions import random_hole

# A phone, a narrow one, one on its side, a desktop at 200%, and a desktop.
SIZES = [(375, 667), (320, 568), (667, 375), (640, 400), (1280, 800)]
NAMES = ("You", *COMPUTER_NAMES)
PARTS = ".grid, .nameplate, .caption, #stock, #pile, #hand, .scores-so-far, .prompt, .actions .button"

BOXES = """(selector) => [...document.querySelectorAll(selector)]
    .filter((part) => part.checkVisibility() && part.offsetHeight)
    .map((part) => { const { left, top, right, bottom } = part.getBoundingClientRect();
                     return { name: part.id || part.classList[0], left, top, right, bottom }; })"""
COVERED = """() => [...document.querySelectorAll("#felt button, .actions a")]
    .filter((part) => { const { left, top, width, height } = part.getBoundingClientRect();
                        const hit = (at) => document.elementFromPoint(left + width * at, top + height / 2);
                        return width && ![0.1, 0.5, 0.9].every((at) => part.contains(hit(at))); })
    .map((part) => part.id || part.textContent)"""


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 1 and down > 1


def assert_fits(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        scrolled = page.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        assert scrolled == [width, height]
        boxes = page.evaluate(BOXES, PARTS)
        clashes = [(a["name"], b["name"]) for i, a in enumerate(boxes) for b in boxes[:i] if overlap(a, b)]
        assert clashes == [], (width, height)
        assert page.evaluate(COVERED) == [], (width, height)
        assert page.locator("#slot-0").bounding_box()["width"] >= 44
        assert page.locator(".prompt").evaluate("box => box.scrollHeight <= box.clientHeight + 2"), (
            width,
            height,
        )
    page.set_viewport_size(PHONE)


@pytest.mark.parametrize(
    ("variant", "options"), [("six", {"opponents": 3, "holes": 18}), ("six", {}), ("nine", {})]
)
def test_everything_is_in_view_and_nothing_shifts(visit, variant, options):
    page = visit()
    seat = sit_down(page, variant, **options)
    assert_fits(page)
    page.mouse.move(0, 0)
    grids = page.evaluate(BOXES, ".grid, .prompt")
    while not (table := seat_at(page).match.table()).match.hole.over:
        press(page, club_move(table))
        assert page.evaluate(BOXES, ".grid, .prompt") == grids
    assert_fits(page)
    play_holes(seat)
    page.reload()
    assert_fits(page)


def wordiest_position(variant, seats, words):
    rng = random.Random(1)
    holes = (hole for _ in range(15) for hole in random_hole(variant, seats, rng)[:-1] if hole.seat == 0)
    return max(holes, key=lambda hole: len(words(view(hole, 0))))


@pytest.mark.parametrize(("variant", "seats"), [(SIX, 4), (NINE, 2)], ids=["six", "nine"])
def test_long_prompts_and_hints_fit(visit, variant, seats):
    page = visit()
    sit_down(page, variant.key, **({"opponents": seats - 1} if variant is SIX else {}))
    stack(page, wordiest_position(variant, seats, lambda seen: instruction(seen, False, NAMES)))
    assert_fits(page)
    stack(page, wordiest_position(variant, seats, lambda seen: hint(seen, NAMES[:seats]).text))
    page.keyboard.press("h")
    expect(page.locator("#prompt")).to_contain_text("Hint:")
    assert_fits(page)


def test_every_state_of_the_table_is_accessible(visit):
    page = visit()
    seat = sit_down(page, opponents=3, holes=1)
    for move in ("flip 0", "flip 1", "draw"):
        press(page, move)
    page.get_by_role("button", name="Hint", exact=True).click()
    expect(page.locator("#prompt")).to_contain_text("Hint:")
    assert_accessible(page)
    for opener in ("Discards", "Log", "New Match", "Settings"):
        page.get_by_text(opener, exact=True).first.click()
        expect(page.get_by_role("dialog")).to_be_visible()
        assert_accessible(page)
        page.keyboard.press("Escape")
    play_holes(seat)
    page.set_viewport_size({"width": 1280, "height": 800})
    page.reload()
    assert_accessible(page)


def test_the_pages_around_the_table_are_accessible(visit):
    page = visit(tolerate="404")
    sit_down(page)
    page.set_viewport_size({"width": 320, "height": 568})
    for path in ("/", "/six/", "/six/rules/", "/nine/rules/", "/nowhere/"):
        page.goto(path)
        assert_accessible(page)
