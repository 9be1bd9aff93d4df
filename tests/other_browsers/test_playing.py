"""A hole alone and a hole among friends, in Firefox and in WebKit. Run them under xvfb-run."""

from urllib.parse import urlsplit

import pytest
from selenium.webdriver import Keys

from tests.hosting.servers import wait_until
from tests.other_browsers.pages import (
    assert_cards_are_laid_out,
    assert_motion_is_on,
    assert_shows_stored_cards,
    assert_shows_stored_scores,
    click,
    find,
    hole_at,
    match_at,
    noted,
    press,
    type_shortcut,
    wait_for_table,
)
from tests.playing import hasty_move

# Selenium's WebKit driver makes a call that Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")


def sit(page, name):
    find(page, "#name").send_keys(name, Keys.ENTER)
    find(page, "form#room")
    return page


def wait_for_stream(page):
    """A page without a stream would still catch up, by polling."""
    revision = str(match_at(page).revision)
    wait_until(lambda: revision in noted(page, "streamed"))


def test_a_hole_is_played_alone_by_clicks_and_keys_without_a_reload(arrive):
    page = arrive("/six/")
    find(page, "#start > button.primary").click()
    wait_for_table(page)
    assert_motion_is_on(page)
    assert_cards_are_laid_out(page)

    for move in ("flip 0", "flip 1", "draw", "discard", "discard 2"):
        press(page, move)
    for move in ("take", "swap 3"):
        press(page, move, type_shortcut)
    assert hole_at(page).face_down[0] == (4, 5)
    while not hole_at(page).over:
        press(page, hasty_move(match_at(page).table()))
        assert_shows_stored_cards(page)

    assert_shows_stored_scores(page)
    assert_cards_are_laid_out(page)
    assert noted(page, "loads") == ["/six/", urlsplit(page.current_url).path]


def test_two_friends_play_a_hole_and_see_each_others_moves_by_the_stream(arrive):
    ann = sit(arrive("/friends/?variant=nine&holes=9"), "Ann")
    bo = sit(arrive(urlsplit(find(ann, "#link").get_property("value")).path), "Bo")
    click(ann, "start")
    pages = ann, bo
    for page in pages:
        wait_for_table(page)
        assert_motion_is_on(page)
    loads = [noted(page, "loads") for page in pages]

    while (table := match_at(ann).table()).to_move is not None:
        mover, other = pages[table.to_move], pages[1 - table.to_move]
        press(mover, hasty_move(table))
        wait_for_stream(other)
        wait_for_table(other)
        assert_shows_stored_cards(other)

    for page in pages:
        assert_shows_stored_scores(page)
        assert_cards_are_laid_out(page)
    assert [noted(page, "loads") for page in pages] == loads


def test_a_form_goes_through_the_worker_and_the_rules_read_once_the_site_is_gone(arrive, server):
    page = arrive("/six/")
    wait_until(lambda: page.execute_script("return Boolean(navigator.serviceWorker.controller)"))
    find(page, "#start > button.primary").click()
    wait_for_table(page)
    server.kill()
    page.get(page.current_url)
    assert find(page, "h1").text == "No signal"
    find(page, "[href='/nine/rules/']").click()
    assert find(page, ".sheet h1").text == "How to play Nine Card Golf"
