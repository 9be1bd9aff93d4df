"""Checks each screen. Under `scripts/screenshots` it saves their pictures in place of running axe."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.accounts import SESSION_COOKIE
from tests.browser.pages import assert_accessible
from tests.browser.screens import GROUPS

FOLDER = os.environ.get("GOLF_SCREENSHOTS")
SIZES = {320: 568, 1280: 800, 390: 664}
TEXT_SIZES = {320: ["100%", "125%"], 1280: ["150%"], 390: ["150%"]}  # by width
LIVE = "#felt, [data-changes]"
LARGE_PRINT = "(on) => document.documentElement.classList.toggle('large-print', on)"
TOO_WIDE = """(sizes) => sizes.filter((size) => {
    const root = document.documentElement;
    root.style.fontSize = size;
    const width = root.scrollWidth;
    root.style.fontSize = "";
    return width > innerWidth;
})"""


def show(page, screen):
    page.context.clear_cookies()
    if session := screen.client.cookies.get(SESSION_COOKIE):
        page.context.add_cookies(
            [{"name": session.key, "value": session.value, "domain": "localhost", "path": "/"}]
        )
    page.goto(screen.path)
    if screen.opening:
        link, button = (page.get_by_role(role, name=screen.opening) for role in ("link", "button"))
        link.or_(button).first.click()
        expect(page.get_by_role("dialog")).to_be_visible()


def photograph(page, name):
    for look in ("light", "dark", "large-print"):
        page.emulate_media(color_scheme="dark" if look == "dark" else "light")
        page.evaluate(LARGE_PRINT, look == "large-print")
        page.screenshot(path=Path(FOLDER, f"{name}-{look}.png"), full_page=True)
    page.evaluate(LARGE_PRINT, False)


@pytest.mark.parametrize("group", GROUPS)
def test_every_screen_is_accessible_and_none_scrolls_sideways(visit, settings, group):
    settings.CAN_SEND_EMAIL = settings.CAN_PUSH = True
    page, too_wide, sizes = visit(tolerate="status of 40[034]"), [], list(SIZES.items())
    for screen in group():
        show(page, screen)
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            too_wide += [(screen.name, width, size) for size in page.evaluate(TOO_WIDE, TEXT_SIZES[width])]
            if FOLDER:
                photograph(page, f"{screen.name}-{width}")
            elif width == 390:
                assert_accessible(page)
        sizes.reverse()  # the next screen starts at the size that this one ended at, as resizing is slow
        # Left open, a live page would follow the next screen's changes and cookies, and navigate by itself.
        if page.locator(LIVE).count():
            page.goto("about:blank")
    assert too_wide == []
