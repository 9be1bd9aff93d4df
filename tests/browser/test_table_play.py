"""Matches from the deal to the result, by every means of pressing."""

import re

from playwright.sync_api import expect

from tests.browser.pages import button, click, play_hole, press, seat_at, sit_down
from tests.playing import club_move, hasty_move, play_holes

KEYS = {"draw": "d", "take": "t", "discard": "x", "next": "n", "put back": "Escape"}
PILES = {"draw": "#stock", "take": "#pile"}


def tap(page, move):
    """A double tap is one press, so no two in a row are on the same spot without a wait."""
    if move == "next":
        page.wait_for_timeout(500)
    (page.locator(PILES[move]) if move in PILES else button(page, move)).tap()


def shortcut(page, move):
    page.keyboard.press(KEYS.get(move) or str(int(move[-1]) + 1))


def tab_to(page, selector):
    for _ in range(40):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {selector}")


def tab_and_enter(page, move):
    page.keyboard.press("Tab")  # the next move may be on the same button, and Enter twice is one press
    tab_to(page, f'[value="{move}"]:not([aria-disabled])')
    page.keyboard.press("Enter" if move.endswith(("0", "2", "4", "w")) else "Space")


def reload_in_mid_turn(page, how):
    while (move := club_move(seat_at(page).match.table())) not in ("draw", "take"):
        press(page, move, how)
    press(page, "draw", how)
    held = page.locator("#hand [data-card]").get_attribute("data-card")
    page.reload()
    expect(page.locator("#hand [data-card]")).to_have_attribute("data-card", held)


def finish(page, how, pick=club_move):
    while seat_at(page).playing:
        play_hole(page, how, pick)
    seat = seat_at(page)
    said = {"won": "You win!", "drawn": "A draw.", "lost": re.compile(r"(wins|tie)\.")}[seat.status]
    expect(page.locator("#prompt b")).to_contain_text(said)
    total = f"{seat.total} {'point' if seat.total == 1 else 'points'}"
    expect(page.locator("#places .own > b")).to_have_text(total.replace("-", "−"))
    return seat


def test_nine_card_by_keyboard_alone_from_the_home_page(visit):
    page = visit("/")
    tab_to(page, "[action='/nine/'] button")
    page.keyboard.press("Enter")
    page.locator("#open-settings").wait_for()
    play_holes(seat_at(page), holes=8, pick=hasty_move)
    page.reload()
    page.locator("#open-settings").wait_for()
    reload_in_mid_turn(page, shortcut)
    finished = finish(page, shortcut)
    expect(page.locator("#play-again")).to_be_focused()
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert seat_at(page) != finished


def test_six_card_by_tab_enter_and_space(visit):
    page = visit()
    sit_down(page, opponents=2, holes=1)
    finish(page, tab_and_enter)


def test_six_card_by_shortcuts(visit):
    page = visit()
    sit_down(page, holes=1)
    finish(page, shortcut)


def test_six_card_by_touch(visit):
    page = visit(has_touch=True, is_mobile=True)
    sit_down(page, opponents=3, holes=1)
    reload_in_mid_turn(page, tap)
    finish(page, tap)


def test_nine_card_by_touch_after_closing_the_browser(visit):
    first = visit()
    play_holes(sit_down(first, "nine"), holes=8, pick=hasty_move)
    cookies = first.context.storage_state()
    first.close()
    page = visit("/", has_touch=True, is_mobile=True, storage_state=cookies)
    page.get_by_role("link", name="Continue").tap()
    page.locator("#open-settings").wait_for()
    finish(page, tap)


def test_a_round_without_javascript(visit):
    def submit(page, move):
        with page.expect_navigation():
            click(page, move)

    page = visit("/six/", java_script_enabled=False)
    page.check("[name=holes][value='1']")
    page.get_by_role("button", name="Deal").click()
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("[data-hinted]")).to_have_count(1)
    finish(page, submit)
