from playwright.sync_api import expect

from leaderboard.ranking import PAGE_SIZE
from tests.browser.pages import assert_accessible, play_last_press
from tests.playing import NINE
from tests.rounds import crowd, played, player

NARROW = {"width": 320, "height": 568}


def test_a_guest_goes_from_the_last_hole_to_the_place_they_would_take(visit):
    crowd([-90] * (PAGE_SIZE + 1), NINE)
    played(player("W" * 30), -100, NINE, hinted=True)
    page = visit("/leaderboard/", viewport=NARROW)
    page.get_by_role("button", name="Play one now").click()
    play_last_press(page)
    expect(page.locator("#board-place")).to_contain_text("would be 28th")
    page.get_by_role("link", name="Leaderboard").click()
    expect(page.locator(".board .own")).to_be_in_viewport()
    assert_accessible(page)

    page.get_by_text("Change").click()
    page.get_by_role("link", name="No hints").click()
    expect(page.locator(".board .own")).to_contain_text("(27)")


def test_the_daily_leads_from_the_tee_to_a_result_to_copy(visit):
    clipboard = ["clipboard-read", "clipboard-write"]
    page = visit(
        "/daily/", viewport=NARROW, permissions=clipboard, timezone_id="Asia/Kolkata", locale="en-GB"
    )
    expect(page.locator(".featured time")).to_contain_text("5:30 on")
    assert_accessible(page)
    page.get_by_role("button", name="Tee off in Six Card Golf").click()
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    play_last_press(page)
    expect(page.locator("#daily-place")).to_contain_text("yours would be 1st")
    page.add_init_script("navigator.share = async (what) => { window.shared = what }")
    page.get_by_role("link", name="Results").click()
    page.get_by_role("button", name="Share").click()
    assert page.evaluate("shared") == {"text": page.locator("#share").input_value()}
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith("Six Card Golf, daily course of")
    assert_accessible(page)
