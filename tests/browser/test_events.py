import re
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.contests.events.models import Event
from games.play.models import Course
from games.words.phrases import signed
from tests.browser.conftest import PHONE
from tests.browser.pages import assert_accessible, play_last_press, seat_at
from tests.events import enter, hold, score
from tests.rounds import finish

LAPTOP = {"width": 1280, "height": 800}
POLLED = {"timeout": 15_000}  # the test's server keeps no stream open


def enter_as(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Enter and play").click()
    page.locator("#felt").wait_for()


def test_an_event_from_its_making_to_the_season_table(visit):
    organiser = visit("/", viewport=LAPTOP, timezone_id="America/Los_Angeles", locale="en-GB")
    organiser.get_by_role("link", name="Hold an event").click()
    organiser.get_by_label("Title").fill("Tuesday club")
    organiser.get_by_label("Closing time").fill("2091-07-04T21:30")
    organiser.get_by_role("link", name="Nine Card", exact=True).click()
    expect(organiser.locator("#games [aria-current]")).to_have_text("Nine Card")
    organiser.get_by_label("Quick round").check()
    assert_accessible(organiser)
    organiser.get_by_role("button", name="Make the event").first.click()
    expect(organiser.get_by_role("heading", level=1)).to_have_text("Tuesday club")
    expect(organiser.locator(".event-heading time")).to_have_text("21:30 on 4 Jul 2091")
    assert Event.objects.get().course.closes == datetime(2091, 7, 5, 4, 30, tzinfo=UTC)  # in summer time
    organiser.get_by_role("link", name="Change the title or time").click()
    expect(organiser.get_by_label("Closing time")).to_have_value("2091-07-04T21:30")
    organiser.get_by_role("button", name="Save").click()
    expect(organiser.locator(".event-heading time")).to_have_text("21:30 on 4 Jul 2091")
    event = Event.objects.get().get_absolute_url()
    screen = visit(f"{event}screen/", viewport=LAPTOP)

    ann = visit("/")
    ann.get_by_label("The code of the table, group or event").fill(
        screen.locator("#code").inner_text().lower()
    )
    ann.get_by_role("button", name="Join").click()
    enter_as(ann, "Ann")
    play_last_press(ann)
    total = seat_at(ann).total
    expect(ann.locator("#prompt")).to_have_text(f"You scored {signed(total)}. That is 1st of 1 so far.")
    ann.get_by_role("link", name="Standings").click()
    score(event, "Bo", -2), enter(event, "Rude")
    for page in (screen, organiser, ann):
        expect(page.locator(".entrants bdi")).to_have_text(["Bo", "Ann", "Rude"], **POLLED)
        assert_accessible(page)
    expect(ann.locator("#own-place")).to_have_text("You are 2nd of 2 so far.")
    ann.get_by_role("link", name="Hole 1").click()
    expect(ann.locator("figcaption b")).to_have_text(
        [re.compile(f"{name} scored") for name in ("Pro", "Bo", "Ann")]
    )

    organiser.get_by_role("link", name="Rename or remove players").click()
    assert_accessible(organiser)
    organiser.get_by_role("listitem").filter(has_text="Rude").get_by_role("link", name="Remove").click()
    organiser.get_by_role("button", name="Remove").click()
    organiser.get_by_role("listitem").filter(has_text="Bo").get_by_role("link", name="Rename").click()
    organiser.get_by_label("Their new name").fill("Bob")
    organiser.get_by_role("button", name="Rename").click()
    organiser.get_by_role("link", name="Back to the event").click()
    organiser.get_by_role("link", name="Close the event").click()
    organiser.get_by_role("button", name="Close the event").click()
    expect(screen.locator(".qr-code")).to_have_count(0, **POLLED)
    with organiser.expect_download() as download:
        organiser.get_by_role("link", name="Download results").click()
    assert download.value.path().read_text("utf-8-sig").splitlines()[1].startswith("1,Bob,finished,1,-2")
    organiser.get_by_role("link", name="Start the next round").click()
    organiser.get_by_role("button", name="Start the round").first.click()
    expect(organiser.locator(".event-heading")).to_contain_text("Round 2")

    ann.goto(event)
    ann.get_by_role("link", name="Go to round 2").click()
    ann.get_by_role("button", name="Enter and play").click()
    ann.locator("#felt").wait_for()
    finish(seat_at(ann), 10)
    score(Event.objects.get(number=2).get_absolute_url(), "Cy", 12)
    ann.get_by_role("link", name="Standings").click()
    ann.get_by_role("link", name="Season table").click()
    assert [" ".join(row.split()) for row in ann.locator("#season tbody tr").all_inner_texts()] == [
        "1 Ann (you) 1 2 3",
        "2 Bob 2 0 2",
        "3 Cy 0 1 1",
    ]
    assert_accessible(ann)


def test_a_page_that_is_told_nothing_still_closes_on_time(visit, client):
    event, page = hold(client), visit()
    page.route(
        "**/changes/",
        lambda route: route.fulfill(body="retry: 600000\ndata: news\n\n", content_type="text/event-stream"),
    )
    Course.objects.update(closes_at=timezone.now() + timedelta(seconds=2))
    page.goto(event)
    expect(page.locator("#standings h2")).to_have_text("Final standings", **POLLED)


@pytest.mark.parametrize(
    ("typed", "stored", "shown"),
    [
        ("2091-03-25T02:30", None, "03:30 on 25 Mar 2091"),
        ("2091-10-28T02:30", datetime(2091, 10, 28, 0, 30, tzinfo=UTC), "02:30 on 28 Oct 2091"),
        ("2091-10-28T02:30", datetime(2091, 10, 28, 1, 30, 15, tzinfo=UTC), "02:30 on 28 Oct 2091"),
    ],
    ids=["skipped", "repeated, first", "repeated, second"],
)
def test_a_closing_time_holds_when_the_clocks_change(visit, typed, stored, shown):
    page = visit("/events/", timezone_id="Europe/Berlin", locale="en-GB", tolerate="400")
    page.get_by_label("Title").fill("Cup")
    page.get_by_label("Closing time").fill(typed)
    page.get_by_role("button", name="Make the event").first.click()
    expect(page.locator(".event-heading time")).to_contain_text(shown.removeprefix("0"))
    # First, since the event's own page reloads when its time changes, and that would cancel the click.
    page.get_by_role("link", name="Change the title or time").click()
    expect(page.locator("#zone")).to_be_visible()
    Course.objects.update(closes_at=(before := stored or Course.objects.get().closes))
    page.reload()
    for title in ("\u200b", "Final"):  # the first is refused, and the form is drawn again
        expect(page.locator("#zone")).to_have_text("By your own clock.")
        page.get_by_label("Title").fill(title)
        with page.expect_navigation():
            page.get_by_role("button", name="Save").click()
    assert (Event.objects.get().title, Course.objects.get().closes) == ("Final", before)


def test_a_season_that_a_phone_cannot_show_whole_says_so(visit, client):
    score(event := hold(client), "Ann", 5)
    for _ in range(3):
        event = client.post(f"{event}next/").url
    for viewport, rounds in ((PHONE, 3), (LAPTOP, 4)):
        page = visit(f"{event}season/", viewport=viewport)
        expect(page.locator("#season td.round:visible")).to_have_count(rounds)
        expect(page.get_by_text("The points are for all 4 rounds")).to_be_visible(visible=rounds < 4)
