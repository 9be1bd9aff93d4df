"""The site as an app: with no signal, under a notch, and with no browser around it."""

import pytest
from playwright.sync_api import expect

from games.play.models import Golfer
from golfsite.pages import installed
from tests.accounts import signed_up
from tests.browser.fitting import BOXES
from tests.browser.pages import assert_accessible, press, sit_down, visit_as
from tests.friends import dealt
from tests.pads import Keeper

OFFLINE = "htmx:|Failed to load resource|preload request"
KEPT = """async (text) => {
    const pad = await caches.match(location.pathname, { ignoreVary: true });
    const files = await (await caches.open("pad")).keys();
    return files.length > 5 && (await pad?.text())?.includes(text);
}"""
# Chromium cannot be told that it is an app, so the styles are told instead.
AS_AN_APP = """() => [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule.media?.mediaText.includes("standalone"))
    .forEach((rule) => (rule.media.mediaText = "all"))"""


def wait_until(page, script, argument=None):
    """For a script that answers later, which Playwright's own waiting would take for true."""
    for _ in range(600):
        if page.evaluate(script, argument):
            return
        page.wait_for_timeout(50)
    pytest.fail(f"{script} never held")


def with_worker(visit, golfer, path):
    page = visit_as(visit, golfer, path, service_workers="allow", tolerate=OFFLINE)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return page


@pytest.fixture
def keeper(transactional_db):
    return Keeper(client=signed_up("Lovelace"), holes=3)


def test_with_no_signal_the_rules_read_and_no_table_or_name_is_shown(visit, keeper):
    page = with_worker(visit, Golfer.objects.get(), "/")
    sit_down(page)
    table = page.url
    page.context.set_offline(True)
    page.get_by_role("link", name="Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("How to play Six Card Golf")
    for path in ("/", "/six/rules/?rules=%7B%7D", table):
        page.goto(path)
        expect(page.get_by_role("heading", level=1)).to_have_text("No signal")
    assert_accessible(page)
    page.get_by_role("link", name="Four Card rules").click()
    expect(page.locator(".paper").first).to_have_css("border-radius", "10px")
    assert "Lovelace" not in page.content()
    page.go_back()
    page.context.set_offline(False)
    expect(page.locator("#felt")).to_be_visible()


def test_a_form_with_no_signal_gets_that_page_too(visit, keeper):
    page = with_worker(visit, Golfer.objects.get(), "/six/")
    page.context.set_offline(True)
    page.get_by_role("button", name="Deal").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("No signal")


def test_presses_updates_and_streams_bypass_the_worker(visit):
    ann, _ = dealt("Ann", "Bo", variant="nine")
    page, replies = with_worker(visit, ann.seat.golfer, "/"), []
    page.on("response", replies.append)
    with page.expect_response("**/*seen=*"):
        page.goto(ann.url)
    press(page, "draw")
    handled = {
        each.request.resource_type: each.from_service_worker for each in replies if "/match/" in each.url
    }
    assert handled == {"document": True, "eventsource": False, "fetch": False, "xhr": False}


def test_a_pad_opens_with_no_signal_sends_its_holes_later_and_goes_at_signing_out(visit, keeper):
    def enter(*scores):
        for field, score in zip(page.locator(".score-field input").all(), scores, strict=True):
            field.fill(score)
        page.keyboard.press("Enter")

    page = with_worker(visit, Golfer.objects.get(), keeper.url)
    enter("4", "7")
    wait_until(page, KEPT, 'data-hole="2"')
    page.context.set_offline(True)
    page.goto("/")
    page.get_by_role("link", name="Open your score pad").click()
    expect(page.locator("#copied")).to_be_visible()
    assert "Lovelace" not in page.content()
    enter("1", "2")
    expect(page.locator("#unsent li")).to_have_count(1)
    expect(page.locator("#entry .so-far")).to_have_text(["Total 5", "Total 9"])
    expect(page.locator("#result")).to_be_hidden()
    page.context.set_offline(False)
    wait_until(page, KEPT, 'data-hole="3"')
    assert keeper.rows == ["Ann,5,4,1,", "Bo,9,7,2,"]
    expect(page.locator("#copied")).to_be_hidden()

    page.goto("/accounts/")
    with page.expect_navigation():
        page.get_by_role("button", name="Sign out").click()
    page.context.set_offline(True)
    page.goto(keeper.url)
    expect(page.get_by_role("heading", level=1)).to_have_text("No signal")


def test_a_new_release_replaces_the_kept_pages_by_itself(visit, keeper, monkeypatch):
    page = with_worker(visit, Golfer.objects.get(), "/")
    page.evaluate("caches.open('pages').then((cache) => cache.put('/six/rules/', new Response('Outdated')))")
    page.goto("/six/rules/")
    expect(page.get_by_role("heading", level=1)).to_have_text("How to play Six Card Golf")
    monkeypatch.setattr(installed, "RELEASE", "next")
    page.evaluate("navigator.serviceWorker.ready.then((worker) => void worker.update())")
    wait_until(page, KEPT.replace("pad", "pages"), "How to play")


@pytest.mark.parametrize(
    ("width", "height", "insets"),
    [(390, 844, {"top": 47, "bottom": 34}), (844, 390, {"left": 47, "right": 47, "bottom": 21})],
)
def test_nothing_lies_under_a_notch_or_the_home_bar(visit, width, height, insets):
    page = visit(viewport={"width": width, "height": height})
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    sit_down(page, "nine")
    top, right, bottom, left = (insets.get(side, 0) for side in ("top", "right", "bottom", "left"))
    boxes = page.evaluate(BOXES, ".bar, .place, .prompt, .actions")
    assert (min(box["top"] for box in boxes), min(box["left"] for box in boxes)) == (top, left)
    assert max(box["right"] for box in boxes) <= width - right
    assert max(box["bottom"] for box in boxes) <= height - bottom
    assert page.evaluate("document.documentElement.scrollHeight") == height


def test_an_app_has_a_way_back_even_from_its_first_page(visit):
    page = visit("/six/rules/")
    back = page.get_by_role("link", name="Back", exact=True)
    expect(back).to_be_hidden()
    page.get_by_role("link", name="Privacy").click()
    for earlier in ("**/six/rules/", "http://*/"):
        page.wait_for_load_state()
        page.evaluate(AS_AN_APP)
        back.click()
        page.wait_for_url(earlier)
