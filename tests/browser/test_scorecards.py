from playwright.sync_api import expect

from games.play.formats import Format
from tests.browser.pages import assert_accessible, visit_as
from tests.rounds import player
from tests.scripted import scripted_match

NARROW = {"width": 320, "height": 568}


def test_the_pages_fit_a_small_phone_and_a_shared_link_opens_elsewhere(visit):
    ann = player("Annabel-of-the-long-fairway")
    seat = scripted_match(ann, Format("six", "club", 18, 3))
    page = visit_as(visit, ann, "/stats/", viewport=NARROW)
    assert_accessible(page)
    page.get_by_role("main").get_by_role("link", name="Your matches").click()
    assert_accessible(page)
    page.locator(f"#match-{seat.match.code}").click()
    page.get_by_role("button", name="Share by link").click()
    expect(page.get_by_role("button", name="Copy")).to_be_visible()
    assert_accessible(page)

    reader = visit(page.locator("#link").input_value(), viewport=NARROW)
    expect(reader.locator("#result")).to_contain_text("Annabel")
    reader.get_by_role("link", name="Hole 18").click()
    assert_accessible(reader)
