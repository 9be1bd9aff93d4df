import re

from django.core import mail
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, play_hole, press, seat_at, sit_down
from tests.members import PASSWORD, member
from tests.playing import hasty_move, own_seats, play_holes

NARROW = {"width": 320, "height": 568}


def sign_up(page, name, email=""):
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password again").fill(PASSWORD)
    page.get_by_label("Email").fill(email)
    page.get_by_role("button", name="Sign up").click()


def test_a_guest_signs_up_mid_hole_finishes_elsewhere_and_is_on_the_board(visit):
    phone = visit("/")
    phone.get_by_role("button", name="Play Nine Card").click()
    press(phone, "draw")
    table, held = phone.url, phone.locator("#hand [data-card]").get_attribute("data-card")

    phone.get_by_role("link", name="Sign in").click()
    phone.get_by_role("link", name="Sign up").click()
    sign_up(phone, "Зоя")
    expect(phone).to_have_url(table)
    expect(phone.locator("#hand [data-card]")).to_have_attribute("data-card", held)
    press(phone, "swap 4")

    laptop = visit("/accounts/login/", viewport={"width": 1280, "height": 800})
    laptop.get_by_label("Name or email").fill("зоя")
    laptop.get_by_label("Password").fill(PASSWORD)
    laptop.keyboard.press("Enter")
    laptop.get_by_role("link", name="Continue Nine Card").click()
    expect(laptop.locator(f'.player [data-card="{held}"]').first).to_be_visible()
    press(laptop, "draw")
    play_holes(seat_at(laptop), 8)  # the holes between would show nothing new
    laptop.reload()
    play_hole(laptop, pick=hasty_move)

    laptop.goto("/leaderboard/?variant=nine&level=club")
    row = laptop.get_by_role("row").filter(has_text="Зоя")
    expect(row).to_contain_text(str(810 - own_seats().get().total))


def test_a_table_plays_on_and_deals_again_after_a_sign_up_in_another_tab(visit):
    table = visit("/")
    finished = sit_down(table, holes=1)
    other = table.context.new_page()
    other.goto("/accounts/signup/")
    sign_up(other, "Ada")
    expect(other.get_by_role("link", name="Ada")).to_be_visible()
    other.close()
    play_hole(table, pick=hasty_move)
    table.get_by_role("button", name="Play again").press("Enter")
    table.wait_for_url(lambda url: "/match/" in url and finished.match.code not in url)
    assert seat_at(table).golfer.user.username == "Ada"


def test_the_account_pages_are_accessible_and_sign_out_leaves_nothing(visit, settings):
    settings.CAN_SEND_EMAIL = True
    name = "W" * 30
    page = visit("/accounts/login/", viewport=NARROW)
    assert_accessible(page)
    page.get_by_role("link", name="Sign up").click()
    sign_up(page, "ada@example.org")
    expect(page.get_by_role("alert")).to_contain_text("cannot hold an @")
    assert_accessible(page)
    sign_up(page, name, "ada@example.org")

    page.get_by_role("link", name=name).click()
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download everything").click()
    assert download.value.suggested_filename == "golf.zip"
    for link in ("Change name", "Change email", "Change password", "Delete account"):
        page.get_by_role("link", name=link).click()
        assert_accessible(page)
        page.go_back()

    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("status")).to_have_text("You are signed out.")
    page.go_back()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    assert name not in page.content()

    page.get_by_role("link", name="Forgot your password?").click()
    assert_accessible(page)
    page.get_by_label("Email").fill("ada@example.org")
    page.get_by_role("button", name="Send the link").click()
    expect(page.get_by_role("heading", name="Check your email")).to_be_visible()
    page.goto(re.search(r"http://\S+", mail.outbox[0].body)[0])
    assert_accessible(page)


def test_enter_brings_up_the_question_of_whose_things_they_are_and_does_not_answer_it(visit):
    member()
    sit_down(page := visit())
    page.goto("/accounts/login/")
    page.get_by_label("Name or email").fill("Ada")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator("#belongings")).to_be_focused()
    expect(page.get_by_role("button", name="Not mine")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Not mine").click()
    expect(page.get_by_text("They come back when you sign out")).to_be_visible()
    assert own_seats().get().golfer.user is None
