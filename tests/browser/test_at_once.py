"""A press moves its cards before the reply comes, and never shows a face that the page did not have."""

import pytest
from playwright.sync_api import expect

from games.engine.hole import deal
from games.engine.variants import SIX
from tests.browser.pages import click, intercept, press, revision, seat_at, sit_down, stack, wait_for_revision
from tests.playing import set_table
from tests.positions import after, stacked_deck

SHOWN = """() => ["hand", "pile", "slot-0", "slot-2"].map((id) => {
    const card = document.querySelector(`#${id} .card`);
    return card ? card.dataset.card?.[0] ?? (card.matches(".turning") ? "/" : "?") : "-";
}).join("")"""
OPENED = after(
    deal(SIX, 2, 1, stacked_deck(SIX, "K 7 2 / A 7 K", "Q 4 8 / J 9 5", discard="Q", stock="J")),
    *("flip 0", "flip 1", "flip 0", "flip 1"),
)


@pytest.fixture
def page(visit):
    page = visit(reduced_motion="no-preference", tolerate="htmx:|Failed to load resource")
    sit_down(page)
    stack(page, OPENED)
    return page


def hold_replies(page):
    intercept(page, "**/match/*/", (held := []).append)
    return held


def wait_to_show(page, cards):
    """The hand, the pile and two of the player's cards: - is none, ? is face down and / is half turned."""
    page.wait_for_function(f"() => ({SHOWN})() === '{cards}'")


@pytest.mark.parametrize(
    ("earlier", "move", "meanwhile", "afterwards"),
    [
        ([], "draw", "?QK?", "JQK?"),
        ([], "take", "Q-K?", "Q-K?"),
        (["take"], "put back", "-QK?", "-QK?"),
        (["draw"], "swap 0", "-KJ?", "J?"),
        (["draw"], "swap 2", "-?KJ", "KJ"),
        (["draw"], "discard", "-JK?", "K?"),
    ],
)
def test_the_cards_move_while_the_reply_is_on_its_way(page, earlier, move, meanwhile, afterwards):
    for each in earlier:
        press(page, each)
    held, answered = hold_replies(page), revision(page) + 1
    click(page, move)
    wait_to_show(page, meanwhile)
    held[0].continue_()
    wait_for_revision(page, answered)
    assert page.evaluate(SHOWN).endswith(afterwards)
    expect(page.locator(".flying, .turning, [data-begun]")).to_have_count(0)


def test_taking_the_discard_uncovers_the_one_beneath(page):
    for move in ("draw", "swap 0"):
        press(page, move)
    beneath = seat_at(page).match.table().hole.discards[-2]
    hold_replies(page)
    click(page, "take")
    expect(page.locator(f"#pile .rank-{beneath.rank}.suit-{beneath.suit}")).to_be_visible()


def test_a_quick_reply_does_not_wait_for_a_drawn_card_to_land(page):
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    press(page, "draw")
    assert page.evaluate(SHOWN) == "JQK?"


def test_a_card_that_is_turned_up_waits_half_way(page):
    stack(page, deal(SIX, 2, 1, OPENED.deck))
    held = hold_replies(page)
    click(page, "flip 2")
    wait_to_show(page, "-Q?/")
    held[0].continue_()
    wait_to_show(page, "-Q?2")


def test_the_cards_go_back_if_the_press_is_lost_or_refused(page):
    press(page, "draw")
    held = hold_replies(page)
    click(page, "swap 2")
    wait_to_show(page, "-?KJ")
    held[0].abort()
    wait_to_show(page, "JQK?")
    set_table(seat_at(page), OPENED)
    page.unroute_all()
    wait_to_show(page, "-QK?")
