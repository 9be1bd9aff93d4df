"""Forms on a slow connection, unfinished matches, and dates."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from games.play.models import HoleScore, Status
from games.play.seating import start_match
from tests.accounts import PASSWORD
from tests.browser.pages import assert_accessible, press, sit_down, visit_as
from tests.playing import SIX, own_seats
from tests.rounds import played, player


@pytest.mark.parametrize("javascript", [True, False])
def test_a_sign_up_whose_reply_never_came_is_sent_again_and_ends_at_the_table(visit, javascript):
    page = visit("/", java_script_enabled=javascript, viewport={"width": 1280, "height": 800})
    page.get_by_role("button", name="Play Nine Card").click()
    page.get_by_role("link", name="Sign in").click()
    page.get_by_role("link", name="Sign up").click()
    for label, typed in (("Name", "Ada"), ("Password", PASSWORD), ("Password again", PASSWORD)):
        page.get_by_label(label, exact=True).fill(typed)
    cookies = page.context.cookies()

    def lose_the_reply(route):
        route.fetch(max_redirects=0)
        page.context.add_cookies(cookies)
        route.fulfill(status=204)

    page.route("**/signup/", lose_the_reply, times=1)
    if javascript:
        page.clock.install()
    button = page.get_by_role("button", name="Sign up")
    with page.expect_response("**/signup/"):
        button.click(no_wait_after=True)
    if javascript:
        expect(button).to_have_attribute("aria-busy", "true")
        page.clock.fast_forward(10_000)
        expect(button).not_to_have_attribute("aria-busy", "true")
    button.click()
    expect(page.get_by_role("link", name="Ada")).to_be_visible()
    expect(page).to_have_url(own_seats().get(golfer__user__username="Ada").get_absolute_url())


def test_matches_are_given_up_from_the_table_and_the_history(visit):
    page = visit()
    for level in ("club", "pro"):
        sit_down(page, level=level)
    press(page, "flip 0")
    page.get_by_role("link", name="New Match").click()
    page.get_by_role("button", name="Give up and leave").click()
    expect(page.get_by_role("status")).to_have_text("You gave that match up.")
    page.get_by_role("link", name="Your matches").click()
    assert_accessible(page)
    page.get_by_role("link", name="Give up").click()
    page.get_by_role("button", name="Give up").click()
    expect(page).to_have_url("/matches/")
    statuses = own_seats().order_by("pk").values_list("status", flat=True)
    assert list(statuses) == [Status.UNPLAYED, Status.GIVEN_UP]


def test_play_stays_on_the_first_screen_however_many_matches_wait(visit):
    ann = player("Ann")
    for _ in range(300):
        start_match(ann, SIX)
    page = visit_as(visit, ann, "/")
    expect(page.get_by_role("link", name="Continue").first).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Play Six Card")).to_be_in_viewport(ratio=1)


def test_dates_are_the_viewers_own(visit):
    seat = played(ann := player("Ann"), 20)
    evening_in_los_angeles = datetime(2031, 9, 2, 1, tzinfo=UTC)
    own_seats().update(ended_at=evening_in_los_angeles)
    HoleScore.objects.update(ended_at=evening_in_los_angeles)
    ann.standings.update(since=evening_in_los_angeles)
    page = visit_as(visit, ann, timezone_id="America/Los_Angeles")
    for path in ("/matches/", f"{seat.get_absolute_url()}scorecard/", "/stats/", "/leaderboard/"):
        page.goto(path)
        expect(page.locator("main")).to_contain_text(re.compile("1 Sept? 2031"))
        expect(page.locator("main")).not_to_contain_text("2 Sep")


def test_a_groups_time_zone_is_named_in_the_readers_language_and_still_is_after_back(visit):
    page = visit("/groups/", timezone_id="Europe/Madrid", locale="de-DE")
    named = page.locator("#zone-name")
    expect(named).to_have_text("Mitteleuropäische Zeit")
    page.locator("[name=every][value=week]").check()
    page.locator("details:has(#zone-name) > summary").click()
    page.locator("#id_time_zone").select_option("Asia/Tokyo")
    expect(named).to_contain_text("Japan")
    page.goto("/")
    page.go_back()
    expect(page.locator("#id_time_zone")).to_have_value("Asia/Tokyo")
    expect(named).to_contain_text("Japan")
