"""Friends in browsers of their own. With the real server they have streams, and with Django's they poll."""

import re
from contextlib import ExitStack
from datetime import timedelta

import pytest
from django.db.models import F
from playwright.sync_api import expect

from games.play.models import Seat
from tests.browser.conftest import PHONE
from tests.browser.fitting import SIZES, assert_fits
from tests.browser.pages import assert_accessible, button, revision, visit_as
from tests.friends import dealt, skip_to_hole_end

PATIENT = {"timeout": 60_000}
ENABLED = "#felt:not([data-moving]) [name=move]:not([aria-disabled])"


@pytest.fixture
def arrive(browser, server):
    faults = []

    def arrive(path="/", **options):
        options = {"viewport": PHONE, "reduced_motion": "reduce"} | options
        context = contexts.enter_context(
            browser.new_context(base_url=f"http://127.0.0.1:{server.port}", **options)
        )
        context.on("weberror", lambda fault: faults.append(str(fault.error)))
        (page := context.new_page()).goto(path)
        return page

    with ExitStack() as contexts:
        yield arrive
    assert faults == []


def sit(page, name, label="Take a seat"):
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name=label).click()
    page.wait_for_url("**/match/**")
    return page


def two_friends(arrive, **options):
    ann = sit(arrive("/friends/?variant=nine&holes=1", **options), "Ann", "Open a table")
    bo = sit(arrive(ann.input_value("#link"), **options), "Bo")
    ann.reload()
    ann.get_by_role("button", name="Deal for 2 players").click()
    ann.locator("#felt").wait_for()
    ann.wait_for_load_state()  # until its scripts run, a link opens a page rather than a sheet
    return ann, bo


def press(page, move):
    answered = f'#felt:not([aria-busy]) [name=revision]:not([value="{revision(page)}"])'
    button(page, move).click()
    page.locator(answered).wait_for(state="attached")


def replace_a_face_down_card(page):
    press(page, page.locator(".player [name=move]:has(.back)").first.get_attribute("value"))


def take_turn(page):
    press(page, "draw")
    replace_a_face_down_card(page)


def cards(page, seat):
    """Those that are face up."""
    showing = page.locator(f'.seat[data-seat="{seat}"] [data-card]')
    return showing.evaluate_all("cards => cards.map((card) => card.dataset.card)")


def test_three_browsers_play_a_match_and_one_goes_offline_mid_turn(arrive):
    ann = arrive()
    expect(ann.get_by_role("link", name="With friends")).to_be_in_viewport(ratio=1)
    ann.get_by_role("link", name="With friends").click()
    link = sit(ann, "Ann", "Open a table").input_value("#link")
    bo, cy, television = arrive(link), arrive(), arrive(link, viewport={"width": 1920, "height": 1080})
    assert_accessible(bo)
    cy.get_by_label("The code of the table, group or event").fill(ann.inner_text("#code").lower())
    cy.get_by_role("button", name="Join").click()
    players = [ann, sit(bo, "Bo"), sit(cy, "Cy")]
    expect(ann.locator(".players li")).to_have_count(3, **PATIENT)
    assert_accessible(ann)
    ann.get_by_role("link", name="Change").click()
    ann.get_by_label("Quick round").check()
    ann.get_by_role("button", name="Save").click()
    expect(bo.locator(".terms")).to_contain_text("1 hole", **PATIENT)
    ann.get_by_role("button", name="Deal for 3 players").click()

    for slot in (0, 1):
        for page in reversed(players):
            button(page, f"flip {slot}").click()
        for page in players:
            expect(page.locator(".seat [data-card]")).to_have_count(3 * (slot + 1), **PATIENT)
    expect(ann).to_have_title(re.compile("^Your turn"))
    expect(bo).to_have_title("Six Card Golf · Golf")
    cy.get_by_role("button", name="Lucky!").click()
    expect(television.locator(".reaction")).to_have_text("Cy: Lucky!", **PATIENT)
    assert_accessible(cy)
    take_turn(ann)

    press(bo, "draw")
    expect(cy.locator("#hand .back")).to_be_visible(**PATIENT)
    bo.context.set_offline(True)
    button(bo, "swap 2").click()
    expect(bo.locator("#connection")).to_contain_text("Connection lost")
    expect(cy.locator("#prompt")).to_contain_text("It is Bo’s turn.")
    bo.context.set_offline(False)

    cy.emulate_media(reduced_motion="no-preference")
    for page in (cy, *players * 3):
        page.locator(ENABLED).first.wait_for(**PATIENT)
        take_turn(page)
    for page in (*players, television):
        expect(page.locator(".prompt.result")).to_contain_text(re.compile("win|draw|tie"), **PATIENT)
        assert [cards(page, seat) for seat in range(3)] == [cards(ann, seat) for seat in range(3)]
    assert cy.locator("#announcer p", has_text="Bo drew").count() == 4, "each turn was acted out once"
    assert television.locator(".seat .card").first.bounding_box()["width"] > 110
    assert_accessible(television)
    ann.get_by_role("button", name="Good game").click()
    expect(bo.locator('[data-seat="0"] .reaction')).to_have_text("Ann: Good game", **PATIENT)
    expect(bo.locator("#handicap")).to_have_text("Play 17 more holes to get a handicap.")

    for page in players:
        page.get_by_role("button", name="Play again").click()
    for page in (*players, television):
        expect(page.locator(".seat .back")).to_have_count(18, **PATIENT)


def test_a_match_is_played_with_javascript_off(arrive):
    players = two_friends(arrive, java_script_enabled=False)
    for turn in range(11):
        page = players[turn % 2]
        if turn:
            page.get_by_role("link", name="Refresh").click()
        take_turn(page)
    expect(players[0].locator(".prompt.result")).to_be_visible()


def test_seven_tabs_all_work_and_catch_up_by_themselves_after_a_restart(arrive, server):
    ann, bo = two_friends(arrive)
    tabs = [bo, *(bo.context.new_page() for _ in range(6))]
    for tab in tabs[1:]:
        tab.goto(bo.url)
    take_turn(ann)
    take_turn(tabs[0])
    for tab in tabs:
        expect(tab.locator(".log li")).to_have_count(2, **PATIENT)

    press(ann, "draw")
    server.kill()
    server.launch().ready()
    replace_a_face_down_card(ann)
    for tab in tabs:
        expect(tab.locator(".log li")).to_have_count(3, **PATIENT)
    take_turn(tabs[-1])


def test_a_turn_chimes_for_a_player_who_asked_and_puts_a_badge_on_the_icon(visit):
    ann, bo = dealt("Ann", "Bo", variant="nine")
    page = visit_as(visit, bo.seat.golfer, bo.url)
    page.add_init_script("""window.told = [];
        navigator.setAppBadge = async (count) => told.push(count);
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => told.push("chime");""")
    page.reload()
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("A chime").check()
    ann.play("draw", "swap 0")
    expect(page).to_have_title(re.compile("^Your turn"), **PATIENT)
    page.wait_for_function("() => told.includes('chime')")
    assert set(page.evaluate("told")) == {0, "chime", 1}


def test_the_clock_runs_by_the_server_on_a_device_that_is_a_minute_out(visit):
    _, bo = dealt("Ann", "Bo", variant="nine", clock=30)
    page = visit_as(visit, bo.seat.golfer)
    page.add_init_script("{ const now = Date.now; Date.now = () => now() + 60_000; }")
    page.goto(bo.url)
    Seat.objects.update(waited_for_since=F("waited_for_since") + timedelta(hours=2, minutes=30))
    page.reload()
    expect(page.locator("#clock")).to_have_text("2 h left")
    Seat.objects.update(waited_for_since=F("waited_for_since") - timedelta(hours=2, minutes=30, seconds=28))
    expect(page.locator(".log li")).to_contain_text(["Ann’s stand-in"], **PATIENT)


def test_a_new_browser_is_let_in_from_the_table_and_watches_once_it_is_shut_out(arrive):
    ann, bo = two_friends(arrive)
    ann.get_by_role("link", name="Players").click()
    safari = arrive(ann.input_value("#link"))
    ann.get_by_role("button", name="Close").click()
    safari.get_by_role("link", name="Which one are you?").click()
    safari.get_by_role("button", name="Bo").click()
    expect(ann.locator(".question")).to_contain_text(safari.inner_text("#number"), **PATIENT)
    ann.get_by_role("button", name="Let it in").click()
    safari.wait_for_url(bo.url, **PATIENT)
    bo.get_by_role("button", name="Shut it out").click(**PATIENT)
    expect(safari.locator("#watching")).to_contain_text("no longer have a seat here", **PATIENT)


def test_hint_takes_no_tap_as_it_comes_up_in_place_of_a_reaction(visit):
    ann, bo = dealt("Ann", "Bo", variant="nine", hints="on")
    page = visit_as(visit, bo.seat.golfer, bo.url)
    page.evaluate("addEventListener('animationstart', ({ target }) => target.getAnimations()[0]?.pause())")
    thanks = page.get_by_role("button", name="Thanks").bounding_box()
    ann.play("draw", "swap 0")
    page.locator("#hint").wait_for(**PATIENT)
    page.mouse.click(thanks["x"] + 20, thanks["y"] + 20)
    press(page, "draw")
    assert bo.seat.hints == 0


@pytest.mark.parametrize("variant", ["six", "nine"])
def test_six_long_names_fit_a_phone(visit, variant):
    friends = dealt(
        *(f"{letter * 14} {letter * 15}" for letter in "WMABCD"), variant=variant, holes=1, clock=86400
    )
    page = visit_as(visit, friends[1].seat.golfer, friends[1].url)
    assert_fits(page, SIZES[:1])
    skip_to_hole_end(friends)
    page.reload()
    assert_fits(page, SIZES[:1])
