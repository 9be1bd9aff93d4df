"""Drives the table and checks pages in Chromium."""

from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from django.test import Client

from tests.accounts import SESSION_COOKIE
from tests.playing import club_move, hasty_move, play_holes, seat_of, set_table
from tests.rounds import become
from tests.scripted import before_the_last_press

WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
# Only violations are sent back. Preloading fetches every style sheet again, for no rule that applies here.
RUN_AXE = """async (rules) =>
    (await axe.run({ runOnly: rules, reporter: "no-passes", preload: false })).violations"""


def assert_accessible(page):
    """In both themes, which differ only in their colours."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    for scheme, rules in (("dark", COLOUR_RULES), ("light", WCAG_AA)):
        page.emulate_media(color_scheme=scheme)
        found = page.evaluate(RUN_AXE, rules)
        assert not found, f"{page.url} in {scheme}: {AxeResults({'violations': found}).generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "the page scrolls sideways"


def visit_as(visit, golfer, path=None, **options):
    """Open `path` in a browser that already holds the golfer's session."""
    become(client := Client(), golfer)
    page = visit(**options)
    cookie = {"name": SESSION_COOKIE, "value": client.session.session_key, "domain": "localhost", "path": "/"}
    page.context.add_cookies([cookie])
    if path:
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
    if move == "knock" and page.locator("#knocking:not([open])").count():
        page.locator("#knocking summary").click()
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


def play_last_press(page):
    """End the match at the table, with everything before its last press played through the services."""
    page.locator("#open-settings").wait_for()
    seat = seat_at(page)
    if earlier := seat.match.length - 1:
        play_holes(seat, earlier, hasty_move)
    last = before_the_last_press(seat, seat.match.deck_for(seat.match.length))
    page.reload()
    press(page, last)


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
