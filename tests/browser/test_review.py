"""The analysis board and practice."""

import pytest
from playwright.sync_api import expect

from games.play.formats import Format
from games.play.models import Golfer
from games.play.seating import start_match
from tests.browser.pages import assert_accessible, visit_as
from tests.playing import QUICK, SIX, hasty_move, play_holes
from tests.positions import stacked_deck
from tests.rounds import played
from tests.scripted import finish_hole, scripted_match

PHONE, DESKTOP = {"width": 375, "height": 667}, {"width": 1280, "height": 800}
COVERED_CARDS = """() => {
  const boxes = (kind) => [...document.querySelectorAll(kind)].map((each) => each.getBoundingClientRect());
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return boxes(".card").filter((card) => boxes(".noted small").some((label) => meet(card, label))).length;
}"""


def queen_thrown():
    """The player throws away every draw, and only the first, a queen, is worth much."""
    seat, grids = start_match(Golfer.objects.create(), QUICK), ("Q K A / 3 K A", "3 5 4 / 6 7 8")
    return finish_hole(seat, stacked_deck(seat.match.rules, *grids, discard="9", stock="Q 9 T T J J 9 8 T"))


def test_from_the_table_through_the_review_to_finding_the_better_move(visit):
    seat = queen_thrown()
    page = visit_as(visit, seat.golfer, seat.get_absolute_url(), viewport={"width": 320, "height": 568})
    expect(page.locator("#handicap")).to_have_text("Play 17 more holes to get a handicap.")
    page.get_by_role("link", name="Review", exact=True).click()
    expect(page.locator("#summary")).to_contain_text("You won by 20.")
    expect(page.locator(".moments")).to_contain_text("You discarded the queen")
    page.get_by_role("link", name="See every move").click()
    page.locator("#move-6").click()
    told = page.locator("#told")
    expect(told).to_contain_text("You had drawn the queen")
    expect(page.locator(".best, .valued")).to_have_count(0)
    page.get_by_role("button", name="Discard pile").click()
    expect(told).to_contain_text("Choose a card to turn up")
    page.get_by_role("button", name="row 1, column 3").click()
    expect(told).to_contain_text("On average that costs")
    assert_accessible(page)
    page.get_by_role("button", name="row 2, column 1").press("Enter")
    expect(told).to_contain_text("That’s it")
    expect(told).to_contain_text("That cancels a column of queens.")
    expect(told).to_be_focused()
    expect(page.locator(".place.best")).to_have_accessible_name("row 2, column 1, face down, Best")
    assert_accessible(page)


@pytest.mark.parametrize("chosen", [Format("six", "club", 2, 1), Format("eight", "club", 2, 3)], ids=str)
def test_keys_step_in_place_with_everything_in_sight_and_no_card_covered(visit, chosen):
    seat = scripted_match(Golfer.objects.create(), chosen)
    page = visit_as(visit, seat.golfer, f"{seat.get_absolute_url()}hole/1/?step=0")
    page.evaluate("window.stayed = true")
    for key in ["ArrowRight"] * 5 + ["ArrowLeft"] * 2:
        page.keyboard.press(key)
    expect(page.locator("#move-4")).to_have_attribute("aria-current", "step")
    for viewport in (PHONE, DESKTOP, PHONE):
        page.set_viewport_size(viewport)
        page.keyboard.press("n")
        expect(page.locator("#give-in")).to_be_visible()
        page.keyboard.press("a")
        expect(page.locator(".place.best")).to_be_visible()
        for part in (".past", "#swing", "#steps [aria-current]", "#stepper"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
        assert page.evaluate(COVERED_CARDS) == 0
    plot = page.locator("#swing .chart > svg")
    plot.click(position={"x": plot.bounding_box()["width"] - 2, "y": 10})
    expect(page.locator("#next-mistake")).to_have_text("First mistake")
    assert page.evaluate("window.stayed")
    page.reload()
    expect(page.locator("#next-mistake")).to_have_text("First mistake")


@pytest.mark.parametrize("chosen", [Format("nine", "club", 3, 2), Format("eight", "club", 3, 1)], ids=str)
def test_a_phone_opens_on_three_whole_moments_and_each_leads_to_the_board(visit, chosen):
    seat = play_holes(start_match(Golfer.objects.create(), chosen), pick=hasty_move)
    page = visit_as(visit, seat.golfer, f"{seat.get_absolute_url()}review/")
    moments = page.locator(".moments > li")
    expect(moments).to_have_count(3)
    for moment in moments.all():
        expect(moment).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Chance of winning").click()
    expect(page.locator("#swing .chart")).to_contain_text("100%")
    moments.last.click()
    expect(page.locator("#told .best")).to_be_visible()
    page.get_by_role("link", name="Chance of winning").click()
    expect(page.locator("#chance-chart")).to_have_attribute("aria-current", "true")
    assert "chart=chance" in page.locator("#forward").get_attribute("href")


def test_a_puzzle_is_played_with_the_tables_own_keys(visit):
    seat = queen_thrown()
    for _ in range(3):
        played(seat.golfer, 0, SIX)
    page = visit_as(visit, seat.golfer, "/handicap/")
    assert_accessible(page)
    page.goto("/practice/?habit=missing")
    page.locator("#open-settings").wait_for()
    prompt = page.locator("#prompt")
    for key, words in (
        ("x", "turn up"),
        ("Escape", "What is best?"),
        ("2", "Not the best"),
        ("4", "That’s it!"),
    ):
        page.locator("#felt:not([aria-busy])").wait_for()
        page.keyboard.press(key)
        expect(prompt).to_contain_text(words)
    expect(page.locator("#results")).to_be_focused()
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert_accessible(page)
    page.get_by_role("link", name="All moves").click()
    expect(page.locator("#sheet .valued tbody tr")).to_have_count(10)
    page.get_by_role("button", name="Close").click()
    page.get_by_role("link", name="Next puzzle").click()
    expect(prompt).to_contain_text("What is best?")
