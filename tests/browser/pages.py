"""Drives the table and checks pages in Chromium."""

from axe_playwright_python.sync_playwright import Axe
from django.test import Client

from tests.accounts import SESSION_COOKIE
from tests.playing import club_move, seat_of, set_table
from tests.rounds import become

WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]


def assert_accessible(page):
    """In both themes, which differ only in their colours."""
    for scheme, rules in (("dark", COLOUR_RULES), ("light", WCAG_AA)):
        page.emulate_media(color_scheme=scheme)
        axe = Axe("") if page.evaluate("'axe' in window") else Axe()  # loaded once for each document
        # To preload a style sheet that imports another, as the admin's do, axe adds a style that CSP refuses.
        options = {"runOnly": rules, "resultTypes": ["violations"], "preload": "/admin/" not in page.url}
        results = axe.run(page, options=options)
        assert results.violations_count == 0, f"{page.url} in {scheme}: {results.generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "the page scrolls sideways"


def visit_as(visit, golfer, path, **options):
    """Open `path` in a browser that already holds the golfer's session."""
    become(client := Client(), golfer)
    page = visit("/six/rules/", **options)
    cookie = {"name": SESSION_COOKIE, "value": client.session.session_key, "domain": "localhost", "path": "/"}
    page.context.add_cookies([cookie])
    page.goto(path)
    return page


def intercept(page, pattern, handler):
    """`page.route` for a page that is open already, whose next requests could otherwise slip past it."""
    page.route(pattern, handler)
    page.route("**/healthz", lambda route: route.fulfill(body="intercepted"))
    assert page.evaluate("""async () => {
        for (let tries = 0; tries < 100; tries++) {
            if (await (await fetch("/healthz")).text() === "intercepted") return true;
        }
    }""")


def seat_at(page):
    return seat_of(page.url)


def revision(page):
    return int(page.locator("#felt [name=revision]").get_attribute("value"))


def wait_for_revision(page, number):
    page.locator(f'#felt:not([aria-busy]) [name=revision][value="{number}"]').wait_for(state="attached")


def button(page, move):
    return page.locator(f'button[name=move][value="{move}"]:not([aria-disabled])').last


def click(page, move):
    button(page, move).click()


def press(page, move, how=click):
    """Make a move, in two presses if it is a discard with a flip, and wait for the answer."""
    halves = [move]
    if move.startswith("discard ") and not button(page, move).count():
        halves.insert(0, "throw" if button(page, "throw").count() else "discard")
    for half in halves:
        answered = revision(page) + 1
        how(page, half)
        wait_for_revision(page, answered)


def play_hole(page, how=click, pick=club_move):
    """Deal the next hole if one is waiting, and play it to its end."""
    while True:
        press(page, pick(seat_at(page).match.table()), how)
        if seat_at(page).match.table().hole.over:
            return


def sit_down(page, variant="six", **options):
    """Start a match from its start screen."""
    page.goto(f"/{variant}/")
    for name, value in options.items():
        page.check(f"[name={name}][value='{value}']")
    page.get_by_role("button", name="Deal").click()
    page.locator("#open-settings").wait_for()
    return seat_at(page)


def stack(page, hole):
    """Put the open match at a position of the test's choosing. That takes one revision."""
    seat = set_table(seat_at(page), hole)
    page.reload()
    page.locator("#open-settings").wait_for()
    return seat
