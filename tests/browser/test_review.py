from playwright.sync_api import expect

from games.play.models import Golfer
from games.play.services import start_match
from tests.browser.pages import assert_accessible, visit_as
from tests.playing import QUICK
from tests.positions import stacked_deck
from tests.scripted import finish_hole


def test_from_the_table_through_the_review_to_finding_the_better_move(visit):
    seat = start_match(Golfer.objects.create(), QUICK)
    # The player throws away every draw, and only the first, a queen, is worth much.
    grids = "Q K A / 3 K A", "3 5 4 / 6 7 8"
    finish_hole(seat, stacked_deck(seat.match.rules, *grids, discard="9", stock="Q 9 T T J J 9 8 T"))
    page = visit_as(visit, seat.golfer, seat.get_absolute_url(), viewport={"width": 320, "height": 568})
    page.get_by_role("link", name="Review", exact=True).click()
    expect(page.locator("#summary")).to_contain_text("You won by 20. Your choices cost about")
    assert_accessible(page)

    page.locator(".decision", has_text="Missing a match").get_by_role("link", name="Try again").click()
    told = page.locator("#told")
    expect(told).to_contain_text("You had drawn the queen")
    expect(page.locator(".answer")).to_have_count(0)
    page.get_by_role("button", name="Discard pile").click()
    expect(told).to_contain_text("Choose a card to turn up")
    page.get_by_role("button", name="row 1, column 3").click()
    expect(told).to_contain_text("Same as before")
    assert_accessible(page)
    page.get_by_role("button", name="row 2, column 1").press("Enter")
    expect(told).to_contain_text("That’s it")
    expect(told).to_contain_text("That cancels a column of queens.")
    expect(told).to_be_focused()

    page.get_by_role("link", name="Try again").click()
    expect(page.locator(".answer")).to_have_count(0)
    page.get_by_role("link", name="Show the answer").click()
    expect(page.locator(".place.best")).to_have_accessible_name("row 2, column 1, face down, best")
    page.get_by_role("link", name="Back to the review").click()
    expect(page.locator("#summary")).to_be_visible()
