"""Several notices at once, and a press that waits for the connection."""

import pytest
from playwright.sync_api import expect

from games.words.friends import Friends
from games.words.players import Remark
from tests.browser.fitting import BOXES, CRAMPED, SIZES, overlap, overlapping
from tests.browser.pages import assert_accessible, intercept, press, visit_as
from tests.friends import dealt

OFFLINE = "htmx:|Failed to load resource"
PATIENT = {"timeout": 30_000}
TOLD = [
    Remark("left", "Ann has left. The computer plays those cards now."),
    Remark("host", "Bo is the host now."),
    Remark("stood-in", "The computer played your last turn."),
]
NOTICES = ".connection, .passing"
TABLE = ".bar, .grid, .prompt, .place, .actions"
HOLD = "document.getAnimations().forEach((each) => each.pause())"


@pytest.fixture
def told(monkeypatch):
    remarks = []
    monkeypatch.setattr(Friends, "announcements", remarks)
    return remarks


def at_table(visit, seats=2, variant="nine"):
    host, *_ = dealt(*["Bo", "Ann", "Cy", "Dee", "Ed", "Flo"][:seats], variant=variant, clock=86400)
    page = visit_as(visit, host.seat.golfer, host.url, tolerate=OFFLINE)
    page.locator("#open-settings").wait_for()
    return page


def covered(page, selector):
    notices = page.evaluate(BOXES, NOTICES)
    return [
        box["name"] for box in page.evaluate(BOXES, selector) if any(overlap(box, each) for each in notices)
    ]


@pytest.mark.parametrize(("variant", "seats"), [("six", 2), ("nine", 2), ("eight", 6), ("nine", 6)])
def test_five_notices_are_read_at_once_clear_of_the_menu_and_the_players_part(visit, told, variant, seats):
    told += TOLD
    page = at_table(visit, seats, variant)
    token = page.locator("#felt [name=csrfmiddlewaretoken]").get_attribute("value")
    # Too late, which leaves a message.
    page.request.post(f"{page.url}options/", form={"csrfmiddlewaretoken": token}, max_redirects=0)
    page.reload()
    page.evaluate(HOLD)
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_contain_text("Connection lost")
    for width, height in dict.fromkeys(SIZES + CRAMPED):
        page.set_viewport_size({"width": width, "height": height})
        notices, table = page.evaluate(BOXES, NOTICES), page.evaluate(BOXES, TABLE)
        assert len(notices) == 5
        assert overlapping(notices) == []
        assert notices[-1]["bottom"] <= height, (width, height)
        assert covered(page, ".bar, #clock, .player .place, .actions .button") == [], (width, height)
        page.evaluate("document.querySelector('.notices').hidden = true")
        assert page.evaluate(BOXES, TABLE) == table
        page.evaluate("document.querySelector('.notices').hidden = false")


def test_an_announcement_joins_the_notices_once_and_leaves_no_gap(visit, told):
    page = at_table(visit)
    told.append(TOLD[0])
    press(page, "draw")
    expect(page.locator(".notices #left")).to_be_visible()
    top = page.locator("#left").bounding_box()["y"]
    page.locator("#left").evaluate("(notice) => notice.getAnimations()[0].finish()")
    told.append(TOLD[1])
    press(page, "swap 0")
    expect(page.locator("#left")).to_be_hidden()
    assert page.locator("#host").bounding_box()["y"] == top
    expect(page.locator("#announcer p", has_text="Ann has left")).to_have_count(1)
    assert_accessible(page)


@pytest.mark.parametrize(
    ("pressed", "lost"), [("#slot-4", True), ("#right-action", True), ("#slot-4", False)]
)
def test_a_press_that_waits_is_marked_and_the_rest_are_dimmed(visit, pressed, lost):
    page, held = at_table(visit), []
    press(page, "draw")
    if not lost:
        intercept(page, "**/match/*/", held.append)
    page.context.set_offline(lost)
    page.locator(pressed).click()
    page.locator(".stalled").wait_for()
    assert (
        page.locator(pressed).evaluate("(each) => getComputedStyle(each, '::before').content") == '"Waiting"'
    )
    expect(page.locator(pressed)).to_have_css("filter", "none")
    expect(page.locator("#slot-3")).not_to_have_css("filter", "none")
    page.context.set_offline(False)
    for route in held:
        route.continue_()
    page.unroute_all()
    expect(page.locator(".stalled, .pressed")).to_have_count(0, **PATIENT)
