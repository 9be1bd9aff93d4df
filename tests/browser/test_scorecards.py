from playwright.sync_api import expect

from games.play.formats import Format
from tests.browser.pages import assert_accessible, visit_as
from tests.rounds import player
from tests.scripted import scripted_match, seed_deals

NARROW = {"width": 320, "height": 568}


def test_the_pages_fit_a_small_phone_and_a_shared_link_opens_elsewhere(visit, monkeypatch):
    seed_deals(monkeypatch)
    ann = player("Annabel-of-the-long-fairway")
    seat = scripted_match(ann, Format("six", "club", 18, 3))
    page = visit_as(visit, ann, "/stats/", viewport=NARROW)
    assert_accessible(page)
    page.get_by_role("link", name="Matches").click()
    assert_accessible(page)
    page.locator(f"#match-{seat.match.code}").click()
    page.get_by_role("button", name="Share by link").click()
    expect(page.get_by_role("button", name="Copy")).to_be_visible()
    assert_accessible(page)

    reader = visit(page.locator("#link").input_value(), viewport=NARROW)
    expect(reader.locator("#result")).to_contain_text("Annabel")
    reader.get_by_role("link", name="Hole 18").click()
    assert_accessible(reader)


def test_the_replay_steps_in_place_by_buttons_and_arrow_keys(visit, monkeypatch):
    seed_deals(monkeypatch)
    ann = player("Annabel-of-the-long-fairway")
    page = visit_as(visit, ann, scripted_match(ann).get_absolute_url() + "hole/1/")
    page.evaluate("window.stayed = true")
    page.get_by_role("link", name="Deal", exact=True).click()
    expect(page.locator("#told")).to_have_text("The cards are dealt.")
    expect(page.locator("#first")).to_be_focused()
    for key in ["ArrowRight"] * 5 + ["ArrowLeft"] * 2 + ["ArrowRight"] * 3:
        page.keyboard.press(key)
    expect(page.locator("#step-6")).to_have_attribute("aria-current", "step")
    page.locator("#step-13").click()
    expect(page.locator(".stepper")).to_contain_text("13/14")
    expect(page.locator(".past")).to_be_in_viewport(ratio=0.9)
    assert page.evaluate("window.stayed")
    page.reload()
    expect(page.locator(".stepper")).to_contain_text("13/14")
