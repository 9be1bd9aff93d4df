"""The score pad's keys, with and without a signal, and a phone that is passed round."""

import pytest
from playwright.sync_api import expect

from games.scorepad.card import Card
from games.scorepad.models import Pad, PadEntry
from tests.browser.pages import button, press

PATIENT = {"timeout": 30_000}


def start(visit, *names, **options):
    page = visit("/", **options)
    page.get_by_role("link", name="With real cards").click()
    for number, name in enumerate(names, 1):
        page.get_by_label(f"Player {number}", exact=True).fill(name)
    page.get_by_role("button", name="Start the pad").click()
    page.locator("#pad").wait_for()
    return page


def tap(page, keys):
    for key in keys.split():
        page.locator("#entry").get_by_role("button", name=key.replace("_", " "), exact=True).click()


def wait_for_hole(page, number):
    page.locator(f'#entry[data-hole="{number}"] #switch:visible').wait_for(**PATIENT)


def scorecard():
    return Card(Pad.objects.get()).scorecard


def test_four_scores_take_nine_presses_with_no_scrolling_and_a_reader_follows(visit):
    page = start(visit, "Ann", "Bo", "Cy", "Di")
    reader = visit(page.input_value("#link"))
    wait_for_hole(page, 1)
    tap(page, "1 2 2 0 3 1 1 5 7")  # and one digit too many
    assert (page.evaluate("scrollY"), page.evaluate("go.getBoundingClientRect().bottom <= innerHeight")) == (
        0,
        True,
    )
    tap(page, "Save 3")
    wait_for_hole(page, 2)
    page.reload()
    wait_for_hole(page, 2)
    tap(page, "5")
    assert page.input_value("#score0") == "35"
    page.fill("#score0", "")
    # Next never passes anybody over, even after the keys have moved on by themselves.
    tap(page, "Minus 4 Next 1 9 Next Delete 0 100_or_more 1 0 4 0 Save")
    wait_for_hole(page, 3)
    tap(page, "Cards K 7 7 2 7 A")
    expect(page.locator("#explained")).to_contain_text("It scores 6")
    tap(page, "Numbers 1 Next 2 Next 3 Save")
    wait_for_hole(page, 4)
    page.locator(".scorecard").get_by_role("link", name="31", exact=True).click()
    page.locator("[data-correcting] #switch:visible").wait_for()
    tap(page, "Minus 3 Save")
    expect(reader.locator(".correction")).to_contain_text("Cy had 31, and now has −3", **PATIENT)
    assert scorecard() == [[12, 20, -3, 15], [-4, 10, 104, 0], [6, 1, 2, 3]]


def test_scores_typed_with_no_signal_outlast_a_reload_and_are_sent_once(visit):
    page = start(visit, "Ann", "Bo", tolerate="ERR_|status of 400")
    wait_for_hole(page, 1)
    page.context.set_offline(True)
    tap(page, "1 2 2 0 Save 3 Next 4 Save 1 1")
    expect(page.locator("#unsent")).to_contain_text("Hole 2: Ann 3, Bo 4")

    def lose_the_reply(route):
        route.fetch(max_redirects=0)
        route.abort()

    page.route("**/hole/*/", lose_the_reply)
    page.context.set_offline(False)
    page.reload()
    expect(page.locator("#unsent li")).to_have_count(2)
    expect(page.locator("#entry-title")).to_have_text("Hole 3")
    page.unroute_all(behavior="wait")
    wait_for_hole(page, 3)
    assert (scorecard(), PadEntry.objects.count(), page.input_value("#score0")) == (
        [[12, 20], [3, 4]],
        2,
        "11",
    )


def test_a_hole_that_is_refused_is_named_and_loses_none_that_wait_behind_it(visit):
    page = start(visit, "Ann", "Bo", tolerate="ERR_|status of 400")
    pad = page.input_value("#link")
    wait_for_hole(page, 1)
    page.context.set_offline(True)
    tap(page, "1 2 Cards K 7 7 2 7 Save Numbers 3 Next 4 Save")
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_contain_text("Bo: That is 5 cards", **PATIENT)
    page.goto(pad, wait_until="commit")
    page.locator("[data-refused] #switch:visible").wait_for(**PATIENT)
    tap(page, "Cards A Save")
    wait_for_hole(page, 3)
    assert scorecard() == [[12, 6], [3, 4]]


@pytest.mark.parametrize("scripts", [True, False], ids=["by keyboard", "without JavaScript"])
def test_a_hole_is_typed(visit, scripts):
    page = start(visit, "Ann", "Bo", java_script_enabled=scripts)
    if scripts:
        wait_for_hole(page, 1)
    page.locator("#score0").focus()
    page.keyboard.type("-4")
    page.keyboard.press("Enter" if scripts else "Tab")
    page.keyboard.type("k77/27a\n")
    expect(page.locator("#result")).to_have_text("Ann leads by 10.", **PATIENT)


def test_a_hand_is_tapped_in_from_the_rules(visit):
    page = visit("/eight/rules/")
    page.get_by_role("link", name="Score a hand").click()
    tap(page, "10 Joker 4 5 Delete 4 10 Joker 4 4")
    expect(page.locator(".verdict")).to_have_text("It scores −20")


def test_a_tap_too_many_does_not_turn_up_the_next_persons_card(visit):
    page = visit("/")
    page.get_by_role("link", name="Pass the phone").click()
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Player 2").fill("Tom")
    page.get_by_role("button", name="Deal").click()
    page.locator("#open-settings").wait_for()
    press(page, "flip 0")
    button(page, "flip 1").evaluate("(first) => { first.click(); document.getElementById('slot-2').click() }")
    expect(page.locator(".next-up")).to_have_text("Tom’s turn")
    expect(page.locator(".next-up")).to_be_hidden()
    expect(page.locator(".player [data-card]")).to_have_count(0)
    press(page, "flip 4")
    expect(page.locator(".player [data-card]")).to_have_count(1)


def test_a_phone_on_its_side_has_the_keys_in_sight_and_a_waiting_hole_can_be_changed(visit):
    page = start(visit, "Ann", "Bo", viewport={"width": 667, "height": 375}, tolerate="ERR_")
    wait_for_hole(page, 1)
    assert page.evaluate("go.getBoundingClientRect().bottom <= innerHeight")
    page.context.set_offline(True)
    tap(page, "1 2 2 0 Save")
    page.get_by_role("button", name="Change the last one").click()
    tap(page, "1 3 Save")
    page.context.set_offline(False)
    wait_for_hole(page, 2)
    assert scorecard() == [[13, 20]]
