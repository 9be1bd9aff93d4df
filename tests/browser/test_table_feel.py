"""Fast presses, motion, a bad connection, other tabs, focus and announcements."""

import re
import time

import pytest
from playwright.sync_api import expect

from games.engine.hole import deal
from games.engine.variants import SIX
from games.play.formats import Format
from games.play.models import Golfer
from games.play.seating import seat_people, start_match
from tests.browser.pages import (
    button,
    click,
    intercept,
    play_hole,
    press,
    revision,
    seat_at,
    sit_down,
    visit_as,
    wait_for_revision,
)
from tests.playing import set_table
from tests.positions import after, stacked_deck
from tests.rounds import player

DECK = stacked_deck(SIX, "8 3 K / 8 A 2", "5 6 7 / 9 T J", discard="8", stock="4 K A A")
OPENED = after(deal(SIX, 2, 1, DECK), "flip 0", "flip 1", "flip 0", "flip 1")
STACKED = 1  # the revision once that position is set


def moves(page):
    return seat_at(page).match.state["hole"]["moves"][len(OPENED.moves) :]


def seated(visit, **options):
    seat = set_table(start_match(Golfer.objects.create(), Format("six", "club", 9, 1)), OPENED)
    page = visit_as(visit, seat.golfer, seat.get_absolute_url(), **options)
    page.locator("#open-settings").wait_for()
    return page


@pytest.fixture
def page(visit):
    return seated(visit)


@pytest.fixture
def moving(visit):
    """A table whose cards travel, and wait in mid-air for the test."""
    page = seated(visit, reduced_motion="no-preference")
    press(page, "take")
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    click(page, "swap 3")
    page.locator("[data-moving]").wait_for()
    return page


def hold_replies(page):
    """Keeps presses from the server until the returned function is called."""
    held = []
    intercept(
        page,
        "**/match/*/",
        lambda route: held.append(route) if route.request.method == "POST" else route.fallback(),
    )

    def release():
        deadline = time.monotonic() + 30
        while not held:
            assert time.monotonic() < deadline, "no press was sent"
            page.wait_for_timeout(10)
        for route in held:
            route.fallback()
        page.unroute("**/match/*/")

    return release


def test_a_press_shows_before_its_reply(page):
    release = hold_replies(page)
    click(page, "draw")
    expect(page.get_by_role("button", name="Draw")).to_contain_class("pressed")
    assert revision(page) == STACKED
    release()
    wait_for_revision(page, STACKED + 1)
    expect(page.locator(".pressed")).to_have_count(0)


def test_fast_presses_are_neither_lost_nor_doubled(page):
    release = hold_replies(page)
    page.keyboard.type("tt44")
    release()
    wait_for_revision(page, STACKED + 2)
    assert moves(page)[:2] == ["take", "swap 3"]


def test_both_opening_flips_land_however_fast(visit):
    page = visit()
    sit_down(page)
    release = hold_replies(page)
    page.keyboard.type("26d")
    release()
    wait_for_revision(page, 2)
    expect(page.locator(".player [data-card]")).to_have_count(2)
    assert seat_at(page).match.table().hole.held is None


def test_a_press_never_places_a_card_that_has_not_been_seen(page):
    release = hold_replies(page)
    page.keyboard.type("d1")
    release()
    wait_for_revision(page, STACKED + 1)
    assert moves(page) == ["draw"]


def test_a_double_click_is_one_press(page):
    page.locator("#pile").dblclick(delay=120)
    wait_for_revision(page, STACKED + 1)
    assert moves(page) == ["take"]


def test_nothing_shows_before_its_moment(moving):
    assert len(moves(moving)) == 4
    expect(moving.locator(".opponents [data-card]")).to_have_count(2)
    expect(moving.locator(".opponents .caption")).to_be_empty()
    expect(moving.locator("#announcer")).not_to_contain_text("Mina")


@pytest.mark.parametrize("skip", ["key", "click"])
def test_a_press_during_the_motion_only_skips_it(moving, skip):
    if skip == "key":
        moving.keyboard.press("d")
    else:
        stock = moving.locator("#stock").bounding_box()
        moving.mouse.click(stock["x"] + 20, stock["y"] + 20, delay=50)
    wait_for_revision(moving, STACKED + 2)
    expect(moving.locator(".player .sum.cancelled")).to_have_count(1)
    expect(moving.locator(".flying")).to_have_count(0)
    assert len(moves(moving)) == 4


def test_from_seat_2_every_card_moves_at_its_own_seat(visit):
    seat = start_match(player("Ann"), Format("six", "club", 9, 3), number=2)
    page = visit_as(visit, seat.golfer, seat.get_absolute_url(), reduced_motion="no-preference")
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 20})
    # What the motion leaves on the old table must be what the server's new one shows.
    page.evaluate("""() => {
        const cards = (felt) => [...felt.querySelectorAll(".seat .card")].map((c) => c.dataset.card).join();
        let actedOut = null;
        window.agreed = [];
        const look = () => {
            if ("moving" in felt.dataset) actedOut = cards(felt);
        };
        new MutationObserver(look).observe(felt, { subtree: true, childList: true, attributes: true });
        felt.addEventListener("shown", () => {
            if (actedOut) agreed.push(actedOut === cards(felt));
            actedOut = null;
        });
    }""")
    press(page, "flip 0")
    assert page.evaluate("agreed") == [], "the player's own flip was acted out as an opponent's"
    play_hole(page)
    press(page, "next")
    agreed = page.evaluate("agreed")
    assert len(agreed) > 3
    assert all(agreed)


def test_a_turn_that_no_computer_answers_is_acted_out(visit):
    ann = seat_people({0: player("Ann"), 1: player("Bo")}, Format("six", "club", 9, 1)).seating[0]
    turns = [move for slot in (2, 3, 4) for move in ("draw", f"discard {slot}", "draw", "swap 0")]
    set_table(ann, after(OPENED, *turns, "draw"))
    page = visit_as(visit, ann.golfer, ann.get_absolute_url(), reduced_motion="no-preference")
    press(page, "discard")
    expect(page.locator("#announcer")).to_contain_text("and discarded it.It is Bo’s turn.")


def test_a_whole_hole_plays_in_motion_and_is_announced_once_in_order(visit):
    page = visit(reduced_motion="no-preference")
    sit_down(page, opponents=3)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 20})
    page.evaluate("""window.heard = [];
        const hear = ({ addedNodes }) => addedNodes.forEach((line) => heard.push(line.textContent));
        new MutationObserver((changes) => changes.forEach(hear)).observe(announcer, { childList: true })""")
    play_hole(page)
    log = page.locator(".log li").all_text_contents()[::-1]
    heard = [re.sub(r" in row \d, column \d", "", line) for line in page.evaluate("heard")]
    assert [line for line in heard if line in log] == log
    assert "hole 1" in heard[-1].lower()
    press(page, "next")
    expect(page.locator(".seat [data-card]")).to_have_count(0)


@pytest.mark.parametrize("reached_server", [False, True])
def test_a_move_cut_off_by_the_connection_lands_once(visit, reached_server):
    page = seated(visit, tolerate="htmx:|Failed to load resource")

    def cut(route):
        if reached_server and route.request.method == "POST":
            route.fetch()
        route.abort()

    intercept(page, "**/match/**", cut)
    click(page, "draw")
    expect(page.locator("#connection")).to_contain_text("Connection lost")
    page.unroute_all(behavior="wait")
    wait_for_revision(page, STACKED + 1)
    expect(page.locator("#connection")).to_be_empty()
    expect(page.locator("#prompt")).to_contain_text("Swap the four")
    assert moves(page) == ["draw"]


def test_a_second_tab_and_the_back_button_catch_up(page):
    other = page.context.new_page()
    other.goto(page.url)
    other.locator("#open-settings").wait_for()
    press(other, "draw")
    wait_for_revision(page, STACKED + 1)
    page.goto("/")
    press(other, "swap 2")
    page.go_back()
    wait_for_revision(page, STACKED + 2)


def test_focus_lands_on_what_comes_next_and_arrows_stay_in_the_grid(page):
    for key, focused in [
        ("t", "#slot-2"),
        ("ArrowRight", "#slot-2"),
        ("ArrowDown", "#slot-5"),
        ("ArrowLeft", "#slot-4"),
        ("Escape", "#stock"),
        ("h", "#pile"),
        ("Enter", "#slot-2"),
        ("4", "#stock"),
    ]:
        page.keyboard.press(key)
        expect(page.locator(f"#felt:not([aria-busy]) {focused}")).to_be_focused()


def test_cards_are_named_by_place_and_preview_their_column(page):
    press(page, "take")
    expect(page.get_by_role("img", name="row 1, column 2, six of spades")).to_be_visible()
    slot = page.get_by_role("button", name="row 2, column 1, face down. Swap here and the column cancels")
    slot.hover()
    expect(slot.get_by_text("Column cancels")).to_be_visible()


def test_shortcuts_leave_the_browsers_keys_alone_and_can_be_turned_off(page):
    page.keyboard.press("Alt+t")
    page.keyboard.press("?")
    page.keyboard.press("t")
    page.get_by_label("Letter and digit shortcuts").uncheck()
    page.reload()
    page.locator("#open-settings").wait_for()
    page.keyboard.press("t")
    press(page, "draw")
    assert moves(page) == ["draw"]


def test_the_rules_and_new_match_open_over_the_table(page):
    url = page.url
    page.get_by_role("link", name="Rules").click()
    expect(page.get_by_role("dialog", name="How to play Six Card Golf")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("link", name="New Match").click()
    page.get_by_role("link", name="Keep playing").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.url == url
    page.get_by_role("link", name="New Match").click()
    with page.expect_navigation():
        page.get_by_role("button", name="Give up and deal again").click()
    assert page.url != url


@pytest.mark.parametrize(
    ("move", "told"), [("draw", "Swap the four"), ("take", "Swap the eight")], ids=["stock", "pile"]
)
@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_key_struck_twice_is_one_press(page, move, told, key):
    button(page, move).focus()
    cdp, first = page.context.new_cdp_session(page), time.time()
    sent = {"Enter": {"key": "Enter", "text": "\r"}, "Space": {"key": " ", "text": " "}}[key]
    page.clock.install()
    page.clock.pause_at(first + 60)
    for moment in (first, first + 0.22):
        for kind in ("keyDown", "keyUp"):
            cdp.send("Input.dispatchKeyEvent", sent | {"type": kind, "code": key, "timestamp": moment})
        wait_for_revision(page, STACKED + 1)
    page.clock.resume()
    expect(page.locator("#felt:not([aria-busy]) #slot-2")).to_be_focused()
    expect(page.locator("#prompt")).to_contain_text(told)
    assert moves(page) == [move]


def test_a_swap_whose_answer_was_lost_is_reported_as_played(visit):
    page = seated(visit, tolerate="htmx:|Failed to load resource")
    press(page, "draw")
    answered = []

    def lose_the_first_answer_and_every_get(route):
        if route.request.method == "POST" and answered:
            return route.fallback()
        if route.request.method == "POST":
            answered.append(route.fetch())
        return route.abort()

    intercept(page, "**/match/**", lose_the_first_answer_and_every_get)
    press(page, "swap 2")
    expect(page.locator("#prompt")).to_contain_text("That move was played.")
    assert moves(page)[:2] == ["draw", "swap 2"]


def test_the_digit_keys_of_a_french_keyboard_press_their_slots(page):
    press(page, "take")
    page.locator("body").dispatch_event("keydown", {"key": "&", "code": "Digit1"})
    wait_for_revision(page, STACKED + 2)
    assert moves(page)[:2] == ["take", "swap 0"]


@pytest.mark.parametrize("opener", ["Rules", "Discards", "Settings"])
def test_back_closes_what_is_open_over_the_table_and_only_then_leaves_it(page, opener):
    table, dialog = page.url, page.get_by_role("dialog")
    for close in (page.go_back, lambda: page.keyboard.press("Escape"), page.reload):
        page.get_by_text(opener, exact=True).first.click()
        expect(dialog).to_be_visible()
        close()
        expect(dialog).to_have_count(0)
        for _ in range(500):
            if page.evaluate("history.state") is None:
                break
            page.wait_for_timeout(10)
        assert page.url == table
    page.go_back()
    assert page.url != table
