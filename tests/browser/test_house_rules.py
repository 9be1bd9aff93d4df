import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import BOXES, misfits, spilling, widths
from tests.browser.pages import assert_accessible, play_hole, press, seat_at, sit_down
from tests.playing import hasty_move

FULLEST = {"after_discard": "may turn", "out_penalty": "double", "jokers": True, "target": 400}


def deal(page, game, rules, opponents=1):
    page.goto(f"/{game}/?opponents={opponents}&rules={quote(json.dumps(rules))}")
    page.get_by_role("button", name="Deal").click()
    page.locator("#open-settings").wait_for()


@pytest.mark.parametrize("game", ["six", "eight", "nine"])
def test_every_size_of_table_fits_a_phone_and_six_seats_do_all_through_a_hole(visit, game):
    page = visit()
    for opponents in range(1, 6):
        deal(page, game, FULLEST, opponents)
        assert misfits(page) + spilling(page) == []

    def click_if_it_fits(page, move):
        assert misfits(page) + spilling(page) == []
        page.locator(f'button[name=move][value="{move}"]:not([aria-disabled])').last.click()

    play_hole(page, click_if_it_fits, hasty_move)
    assert misfits(page) + spilling(page) == []
    expect(page.locator(".scores-so-far")).to_contain_text("Hugo")
    assert_accessible(page)


def test_a_crowded_table_is_not_restyled_for_every_trial_size(visit):
    page = visit()
    deal(page, "nine", FULLEST, opponents=5)
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")
    page.reload()
    page.locator("#open-settings").wait_for()
    counts = {each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]}
    assert 0 < counts["RecalcStyleCount"] < 500


def test_an_opponent_enlarges_on_a_tap(visit):
    page = visit(has_touch=True)
    sit_down(page, "eight", opponents=5)
    page.get_by_role("region", name="Nell’s cards").tap()
    expect(page.locator("#sheet h1")).to_have_text("Nell’s cards")
    assert [width >= 44 for width in widths(page, "#sheet .place")] == [True] * 8
    assert_accessible(page)


def test_the_picture_rescores_as_rules_are_chosen_and_they_are_kept_sent_and_played(visit):
    page = visit("/nine/")
    assert page.evaluate(BOXES, "#house-rules")[0]["bottom"] <= 667
    page.get_by_text("House rules", exact=True).click()
    scores = page.locator("#pictured figcaption b")
    expect(scores).to_have_text(["Scores 35.", "Scores 58."])
    page.get_by_label("Columns, rows and diagonals").check()
    expect(scores).to_have_text(["Scores 35.", "Scores 23."])
    page.get_by_label("King", exact=True).select_option("13")
    expect(scores).to_have_text(["Scores 48.", "Scores 23."])
    expect(scores.first).to_be_in_viewport()
    assert_accessible(page)
    page.get_by_role("link", name="How to play").last.click()
    page.go_back()
    expect(scores).to_have_text(["Scores 48.", "Scores 23."])

    page.get_by_label("A name for them").fill("Gran’s")
    page.keyboard.press("Enter")
    expect(page.locator(".rule-sets [aria-current]")).to_contain_text("Gran’s")
    friend = visit(page.get_by_label("A link that opens them").input_value())
    friend.get_by_role("button", name="Play by these rules").click()
    expect(friend.locator(".differing")).to_have_text(
        "2 house rules: rows and diagonals cancel too; kings score 13"
    )
    friend.wait_for_load_state()  # until the scripts have run, the link opens a page and not a sheet
    friend.locator(".differing").click()
    expect(friend.locator("#sheet")).to_contain_text(
        "Three matching cards in a column, row or diagonal score 0"
    )


def test_the_keys_cover_four_columns_and_both_ways_to_discard(visit):
    page = visit()
    deal(page, "eight", {"after_discard": "may turn", "opening": 0})
    keys = {"draw": "d", "throw": "f", "discard": "x", "discard 7": "8"}
    for move in ("draw", "discard", "draw", "discard 7"):
        press(page, move, lambda page, half: page.keyboard.press(keys[half]))
    assert seat_at(page).match.table().hole.face_down[0] == tuple(range(7))
    page.locator("#slot-2").focus()
    for key in ("ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.locator("#slot-7")).to_be_focused()


def test_house_rules_are_chosen_and_played_without_javascript(visit):
    page = visit("/six/", java_script_enabled=False)
    page.get_by_text("House rules", exact=True).click()
    page.get_by_label("Two in each deck").check()
    page.get_by_role("button", name="Score the pictures again").click()
    expect(page.locator("#pictured .rank-X")).to_have_count(1)
    page.get_by_role("button", name="Play by these rules").click()
    expect(page.locator(".differing")).to_have_text("1 house rule: jokers")


def test_a_phone_says_why_a_match_ended_early(visit):
    page = visit()
    deal(page, "nine", {"target": 20, "points": dict.fromkeys("A23456789TJQK", 25)}, opponents=5)
    play_hole(page, pick=hasty_move)
    expect(page.locator("#prompt")).to_contain_text("A total reached 20.")
    expect(page.locator("#prompt span")).not_to_contain_text("A total reached")
    expect(page.locator("#prompt")).to_be_in_viewport(ratio=1)
