from playwright.sync_api import expect

from games.words.phrases import signed
from tests.browser.pages import assert_accessible, play_last_press, press, seat_at
from tests.playing import play_holes


def cards_on(page):
    return page.locator("[data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)")


def test_a_challenge_between_two_browsers(visit):
    challenger = visit("/six/", permissions=["clipboard-read", "clipboard-write"])
    challenger.get_by_label("Quick round").check()
    challenger.get_by_role("button", name="Deal").click()
    press(challenger, "flip 0")
    dealt = cards_on(challenger)
    seat = play_holes(seat_at(challenger))
    challenger.reload()
    challenger.get_by_role("link", name="Challenge a friend").click()
    challenger.get_by_label("Your name").fill("Ann")
    challenger.get_by_role("button", name="Make a link").click()
    challenger.get_by_role("button", name="Copy").click()
    expect(challenger.get_by_role("button", name="Copied")).to_be_visible()
    link = challenger.evaluate("navigator.clipboard.readText()")

    friend = visit(link, viewport={"width": 320, "height": 568})
    assert_accessible(friend)
    friend.get_by_label("Your name").fill("Bo")
    friend.get_by_role("button", name="Take the challenge").click()
    press(friend, "flip 0")
    assert cards_on(friend) == dealt
    friend.goto(link)
    friend.get_by_role("button", name="Continue at hole 1").click()
    press(friend, "flip 5")
    play_last_press(friend)
    totals = [signed(seat.total), signed(seat_at(friend).total)]
    expect(friend.locator("#prompt")).to_contain_text("challenge")
    friend.get_by_role("link", name="Compare").click()
    expect(friend.locator("#taken-up tbody tr")).to_have_count(2)
    expect(friend.locator(".head-to-head .totals td")).to_have_text(totals[::-1])
    expect(friend.locator(".head-to-head")).not_to_contain_text("Not reviewed")
    assert_accessible(friend)

    challenger.reload()
    assert_accessible(challenger)
    challenger.get_by_role("link", name="Compare").click()
    expect(challenger.locator(".head-to-head .totals td")).to_have_text(totals)
