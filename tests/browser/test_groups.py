"""A family in three time zones, on three phones, through a month."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from games.play.models import Group, Match
from tests.browser.pages import play_last_press, seat_at
from tests.friends import StoppedClock
from tests.groups import win
from tests.rounds import finish

PATIENT = {"timeout": 30_000}
ZONES = ("Europe/Madrid", "America/Los_Angeles", "Asia/Tokyo")


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click(**PATIENT)


def rows(page, table):
    return [" ".join(row.split()) for row in page.locator(table).first.locator("tbody tr").all_inner_texts()]


def test_a_family_plays_through_a_month(visit, monkeypatch):
    clock = StoppedClock(monkeypatch)
    clock.time = datetime(2031, 3, 10, 12, tzinfo=UTC)
    family = ann, bo, abuela = [visit(timezone_id=zone, tolerate="status of 409") for zone in ZONES]
    ann.goto("/")
    ann.get_by_role("link", name="Start a group").click()
    ann.get_by_label("The group’s name").fill("Los primos")
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_label("Holes at a table").select_option("1")
    ann.get_by_label("Every week").check()
    ann.get_by_text("More about the rounds").click()
    ann.get_by_label("Holes in a round").select_option("1")
    press(ann, "Start the group")
    link = ann.input_value("#link")
    assert Group.objects.get().time_zone == "Europe/Madrid"
    for page, name in ((bo, "Bo"), (abuela, "Abuela")):
        page.goto(link)
        page.get_by_label("Your name").fill(name)
        press(page, "Join the group")
    expect(bo.locator("#round")).to_contain_text("Closes at 4:00 PM on 16 Mar 2031")

    abuela.goto("about:blank")  # an open group page renews itself, which could swallow a later press

    # A table needs no new link.
    press(ann, "Open a table")
    press(bo, "Sit down")
    press(ann, "Deal for 2 players")
    ann.locator("#felt").wait_for()
    win(Match.objects.get(), 0)

    for week in range(4):
        if week == 2:  # Abuela has a new phone, and the old one is lost
            abuela.close()
            abuela = family[2] = visit(link, timezone_id=ZONES[2], tolerate="status of 409")
            abuela.get_by_label("Your name").fill("abuela")
            press(abuela, "Join the group")
            press(abuela, "That is me")
            ann.goto("/")
            press(ann, "Let it in")
            abuela.wait_for_url(link, **PATIENT)
            abuela.goto("about:blank")
        for page, total in zip(family, (9, 20, 4), strict=True):
            page.goto(link)
            press(page, "Play the round")
            page.locator("#felt").wait_for()
            finish(seat_at(page), total)
        clock.skip(days=7)

    bo.goto(link)
    press(bo, "Play the round")
    play_last_press(bo)
    bo.get_by_role("link", name="Standings").click()
    bo.get_by_role("link", name="Back to the group").click()
    assert [row.split()[:4] for row in rows(bo, "#standings table")[:2]] == [
        ["1", "Abuela", "4", "4"],
        ["2", "Ann", "5", "1"],
    ]
    assert rows(bo, "#head-to-head table") == ["Ann 0 0 5", "Abuela 0 0 4"]
    abuela.goto("/")
    expect(abuela.locator("#waiting")).to_contain_text("This week’s round is waiting.")
    expect(abuela.locator("#groups")).to_contain_text("You are 1st of 3 this year.")
