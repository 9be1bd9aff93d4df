"""The first lesson, and the last moment of a match."""

import pytest
from playwright.sync_api import expect

from games.lobby.lesson import STEPS
from games.play.models import Golfer
from games.play.seating import start_match
from games.words.lesson import step_prompt
from tests.browser.fitting import SIZES, assert_fits
from tests.browser.pages import press, visit_as
from tests.playing import QUICK
from tests.positions import stacked_deck
from tests.scripted import before_the_last_press


def test_a_newcomer_learns_from_the_home_page_and_goes_on_to_a_match(visit):
    page = visit("/")
    page.get_by_role("link", name="Learn in one hole").first.click()
    page.locator("#open-settings").wait_for()
    for number, step in enumerate(STEPS, 1):
        expect(page.locator(".hole")).to_contain_text(f"Step {number} of")
        if step == max(STEPS, key=lambda each: len(step_prompt(each.topic).text)):
            assert_fits(page)
            page.get_by_role("button", name="Settings").click()
            page.get_by_role("link", name="Large print").click()
            expect(page.locator("html")).to_have_class("large-print")
            page.locator("#open-settings").wait_for()
        page.locator("[data-hinted]").first.click()
    expect(page.locator("#prompt")).to_contain_text("You win")
    assert_fits(page, SIZES[:2])
    page.get_by_role("button", name="Play a quick round").click()
    expect(page.locator(".hole")).to_contain_text("Hole 1 of 1")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_win_is_celebrated_briefly_unless_motion_is_reduced(visit, motion):
    seat = start_match(Golfer.objects.create(), QUICK)
    last = before_the_last_press(seat, stacked_deck(seat.match.rules, "K A 2 / K A 3", "Q J T / 9 8 7"))
    page = visit_as(visit, seat.golfer, seat.get_absolute_url(), reduced_motion=motion)
    page.locator("#open-settings").wait_for()
    page.evaluate("window.started = 0; addEventListener('animationstart', () => started++)")
    press(page, last)
    expect(page.locator("#prompt b")).to_have_text("You win!")
    expect(page.get_by_role("button", name="Play again")).to_be_focused()
    page.evaluate("Promise.all(document.getAnimations().map((each) => each.finished))")
    assert (page.evaluate("started") > 0) == (motion == "no-preference")
    expect(page.locator(".celebration i").first).not_to_be_in_viewport()
