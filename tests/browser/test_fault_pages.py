from games.play.models import Match, Status
from tests.browser.pages import assert_accessible
from tests.playing import own_seats


def test_a_damaged_match_is_given_up_from_its_page_and_a_limit_is_explained(visit, settings):
    page = visit("/", tolerate="Failed to load resource")
    page.get_by_role("button", name="Play Nine Card").click()
    page.wait_for_selector("#felt")
    Match.objects.update(state={})

    page.click("#stock")
    give_up = page.get_by_role("button", name="Give up and deal again")
    give_up.wait_for()
    assert_accessible(page)
    give_up.click()
    page.wait_for_selector("#felt")
    assert [seat.status for seat in own_seats().order_by("pk")] == [Status.UNPLAYED, Status.PLAYING]

    settings.MATCHES_PER_HOUR = 0
    page.goto("/")
    page.get_by_role("button", name="Play Six Card").click()
    page.get_by_role("heading", name="The first tee is busy").wait_for()
    assert_accessible(page)
