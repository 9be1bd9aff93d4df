import re

from playwright.sync_api import expect

from golfsite.accounts.models import Reminder, User
from tests.accounts import PASSWORD, signed_up
from tests.browser.pages import (
    assert_accessible,
    play_hole,
    play_last_press,
    press,
    seat_at,
    sit_down,
    visit_as,
)
from tests.friends import Friend, waiting_room
from tests.playing import hasty_move, own_seats
from tests.timed_work import deliver, links, set_up_mail

NARROW = {"width": 320, "height": 568}
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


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

    phone.get_by_role("button", name="Settings").click()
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
    laptop.get_by_role("link", name="Continue").click()
    expect(laptop.locator(f'.player [data-card="{held}"]').first).to_be_visible()
    press(laptop, "draw")
    play_last_press(laptop)

    laptop.goto("/leaderboard/?variant=nine&level=club")
    row = laptop.get_by_role("row").filter(has_text="Зоя")
    expect(row).to_contain_text(str(810 - own_seats().get().total))


def test_a_table_plays_on_and_deals_again_after_a_sign_up_in_another_tab(visit):
    table = visit()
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


def test_the_account_pages_are_accessible_and_sign_out_leaves_nothing(visit, settings, live_server):
    set_up_mail(settings, live_server.url)
    name = "W" * 30
    page = visit("/accounts/login/", viewport=NARROW)
    assert_accessible(page)
    page.get_by_role("link", name="Sign up").click()
    sign_up(page, "ada@example.org")
    expect(page.get_by_role("alert")).to_contain_text("cannot hold an @")
    assert_accessible(page)
    sign_up(page, name, "ada@example.org")

    expect(page.get_by_text("An email is on its way")).to_be_visible()
    page.goto(links(deliver()[0])[0])
    page.get_by_role("button", name="Confirm").click()
    expect(page.get_by_role("status")).to_have_text("Your email is confirmed.")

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
    page.goto(links(deliver()[0])[0])
    assert_accessible(page)


def test_a_reminder_outlasts_a_hidden_tab_and_ends_when_the_player_goes_back_to_it(
    visit, settings, live_server
):
    def set_hidden(hidden):
        page.evaluate(SET_HIDDEN, hidden)

    set_up_mail(settings, live_server.url)
    ann, bo = waiting_room("Ann", Friend("Bo", signed_up("Bo")), variant="nine")
    User.objects.update(email="bo@example.org", reminders_to="bo@example.org")
    page = visit_as(visit, bo.seat.golfer, bo.url)
    set_hidden(True)
    with page.expect_request(re.compile(r"/\?tab=hidden$")):  # the deal reloads the page
        ann.play("start")
    expect(page.locator("#felt")).to_be_visible()
    set_hidden(True)
    ann.play("draw", "swap 0")
    page.locator("#felt[data-your-turn]").wait_for()
    assert Reminder.objects.exclude(due_at=None).exists()
    with page.expect_response(re.compile("tab=back")):
        set_hidden(False)
    assert not Reminder.objects.exclude(due_at=None).exists()


def test_the_host_renames_a_player_and_copies_them_a_link_to_a_new_password(visit):
    signed_up("Rude")
    User.objects.create_superuser("Pat", password=PASSWORD)
    page = visit("/admin/", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_label("Name or email").fill("Pat")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("link", name="People").click()
    page.get_by_role("link", name="Rude").click()
    page.get_by_label("Name:").fill("Rudy")
    page.get_by_role("button", name="Save").click()
    page.locator("#result_list").get_by_role("link", name="Rudy").click()
    page.get_by_role("button", name="Make a reset link").click()
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    theirs = visit(page.evaluate("navigator.clipboard.readText()"))
    expect(theirs.get_by_role("heading", name="Choose a new password")).to_be_visible()


def test_enter_brings_up_the_question_of_whose_things_they_are_and_does_not_answer_it(visit):
    signed_up()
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
