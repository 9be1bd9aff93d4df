"""Tables to load, and what loading one took."""

from typing import NamedTuple

UNTIL_LOAD = """() => {
    const [page] = performance.getEntriesByType("navigation");
    const before = (each) => each.responseEnd <= page.loadEventStart;
    const files = performance.getEntriesByType("resource").filter(before);
    return [page.loadEventStart, [page, ...files].map((each) => each.transferSize)];
}"""


class Load(NamedTuple):
    seconds: float
    requests: int
    size: int  # in bytes, compressed, with Chromium's allowance for headers


def until_load(page):
    milliseconds, sizes = page.evaluate(UNTIL_LOAD)
    return Load(milliseconds / 1000, sum(map(bool, sizes)), sum(sizes))


def alone(page):
    page.goto("/six/")
    page.get_by_role("button", name="Deal").click()
    page.locator("#open-settings").wait_for()


def with_friends(page, variant="nine"):
    page.goto(f"/friends/?variant={variant}&holes=1")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("button", name="Open a table").click()
    for _ in range(5):
        with page.expect_navigation():
            page.locator("#add-club").click()
    page.locator("#start").click()
    page.locator("#open-settings").wait_for()


TABLES = {"alone": alone, "six seats, among friends": with_friends}
