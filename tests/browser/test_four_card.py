"""Four Card Golf in a browser: the knock, the showdown and the passed phone."""

import re

from playwright.sync_api import expect

from games.engine.hole import deal
from games.engine.variants import FOUR
from games.words.characters import LINES, Cue
from tests.browser.fitting import assert_fits
from tests.browser.pages import assert_accessible, click, press, revision, seat_at, sit_down, stack, visit_as
from tests.friends import dealt, waiting_room
from tests.positions import stacked_deck

PROMPTS = """() => { window.prompts = [];
    new MutationObserver(() => {
        const told = document.getElementById("prompt").textContent.trim();
        const faceUp = document.querySelectorAll(".opponents [data-card]").length;
        if (told !== prompts.at(-1)?.[0]) prompts.push([told, faceUp]);
    }).observe(felt, { childList: true, subtree: true }); }"""


def sit(page):
    sit_down(page, "four")
    deck = stacked_deck(FOUR, "Q 6 / 7 3", "J 9 / T 8", discard="Q", stock="A 2")
    stack(page, deal(FOUR, 2, 1, deck))


def moves(page):
    return list(map(str, seat_at(page).match.table().hole.moves))


def test_a_knock_takes_two_deliberate_presses_by_tap_or_by_key(visit):
    page = visit()
    sit(page)
    knock, confirm = page.locator("#knocking summary"), page.get_by_role("button", name="Yes, knock")
    knock.dblclick()
    expect(confirm).to_be_hidden()
    knock.click()
    assert_accessible(page)
    page.locator("#left-action").click()
    expect(confirm).to_be_hidden()
    page.keyboard.press("k")
    expect(page.get_by_role("link", name="Not yet")).to_be_focused()
    page.keyboard.press("k")  # too soon to have been meant
    page.keyboard.press("Escape")
    expect(knock).to_be_focused()
    assert moves(page) == []
    for _ in range(2):
        page.wait_for_timeout(750)
        page.keyboard.press("k")
    expect(page.locator(".player.out .flag")).to_have_text("Knocked")
    expect(page.get_by_role("button", name="Next Hole")).to_be_visible()
    assert moves(page)[0] == "knock"


def test_it_asks_first_without_javascript_too(visit):
    page = visit("/four/", java_script_enabled=False)
    page.get_by_role("button", name="Deal").click()
    page.locator("#knocking summary").click()
    assert moves(page) == []
    page.get_by_role("button", name="Yes, knock").click()
    expect(page.get_by_role("button", name="Next Hole")).to_be_visible()


def test_the_showdown_turns_up_one_grid_at_a_time_after_the_last_turn(visit):
    page = visit(reduced_motion="no-preference")
    sit(page)
    page.evaluate(PROMPTS)
    press(page, "knock")
    assert page.evaluate("prompts")[:7] == [
        ["You knocked.", 0],
        ["Mina draws from the stock…", 0],
        ["Mina drew a card and swapped it for the ten of spades in row 2, column 1.", 0],
        ["Mina’s cards…", 0],
        ["Mina scores 28.", 4],
        ["Your cards…", 4],
        ["You score 26.", 4],
    ]


def test_round_one_phone_the_showdown_waits_until_everyone_is_looking(visit):
    (ann,) = waiting_room("Ann", here=["Bo"], variant="four")
    ann.play("start", "ready", "knock", "ready", "draw")
    page = visit_as(visit, ann.seat.golfer, ann.url, reduced_motion="no-preference")
    page.locator("#open-settings").wait_for()
    page.locator("#right-action").click()
    expect(page.get_by_role("button", name="Everyone look!")).to_be_focused()
    assert page.locator(".seat [data-card]").count() == 0
    page.keyboard.press("Enter")
    expect(page.locator("#prompt")).to_contain_text("Bo scores")


def test_the_question_stays_open_while_friends_come_and_go(visit):
    ann, bo = dealt("Ann", "Bo", variant="four")
    page = visit_as(visit, ann.seat.golfer, ann.url)
    page.locator("#knocking summary").click()
    bo.post("react/", reaction="good game")
    page.evaluate("dispatchEvent(new Event('offline'))")
    expect(page.locator(".opponents .remark")).to_be_attached()
    expect(page.get_by_role("button", name="Yes, knock")).to_be_visible()


def test_a_passed_phone_keeps_nothing_of_the_last_person_even_after_back(visit):
    (ann,) = waiting_room("Ann", here=["Bartholomew"], variant="four")
    ann.play("start")
    page, own_cards = visit_as(visit, ann.seat.golfer, ann.url), ".player [data-card]"
    assert_fits(page)
    press(page, "ready")
    expect(page.locator(own_cards)).to_have_count(2)
    page.goto("/")
    page.goto(ann.url)
    press(page, "draw")
    expect(page.locator("#announcer")).to_contain_text("Swap")
    press(page, "swap 0")
    expect(page.locator("#prompt")).to_contain_text("Pass this to Bartholomew")
    expect(page.locator("#announcer")).not_to_contain_text("Swap")
    now = revision(page)
    page.go_back()
    page.go_back()
    assert (page.url.endswith(ann.url), revision(page), page.locator(".seat [data-card]").count()) == (
        True,
        now,
        0,
    )


def test_mina_answers_a_knock_before_the_cards_are_shown(visit):
    sit_down(page := visit(reduced_motion="no-preference"), "four", holes=1)
    page.locator("#felt:not([data-moving])").wait_for()
    click(page, "knock")
    answers = re.compile("|".join(map(str, LINES["Mina"][Cue.THEY_KNOCK])))
    expect(page.locator("#felt:not(.ended) > .said")).to_contain_text(answers)
    expect(page.locator(".ended .said")).not_to_contain_text(answers, timeout=30_000)
