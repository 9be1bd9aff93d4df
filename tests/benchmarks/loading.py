"""Loading a table in Chromium over a slow line, and the time from a press until its card moves.

python -m tests.benchmarks.loading [--times 5] [--against COMMIT]
"""

import shutil
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.sites import comparing_parser, installed, new_site
from tests.benchmarks.slow_line import ROUND_TRIP, slow_line
from tests.browser.loading import TABLES, until_load

SETTLE_MS = 4000  # for whatever a page fetches once it has loaded
# From the press to the end of the first frame in which a card is on its way or turning.
TIMED_PRESS = """(id) => new Promise((resolve) => {
    const moving = ({ effect }) => effect.target.matches(".card")
        && effect.getKeyframes().some((frame) => frame.translate || frame.rotate || frame.scale === "0 1")
        && effect.getComputedTiming().progress > 0;
    const started = performance.now();
    const look = () => document.getAnimations().some(moving)
        ? setTimeout(() => resolve(performance.now() - started))
        : requestAnimationFrame(look);
    document.getElementById(id).click();
    requestAnimationFrame(look);
})"""


def load(page, url):
    page.goto("about:blank")
    page.goto(url)
    loaded = until_load(page)
    page.wait_for_timeout(SETTLE_MS)
    return loaded


def time_presses(page):
    for button in ("slot-0", "slot-1", "stock", "slot-2", "pile", "slot-3"):
        yield page.evaluate(TIMED_PRESS, button)
        page.locator("#felt:not([aria-busy])").wait_for()
        page.wait_for_timeout(500)


def measure(browser, server, slow_port, sit):
    """The table is dealt in one browser, and opened in another that has only its cookies."""
    with browser.new_context(base_url=f"http://127.0.0.1:{server.port}") as dealing:
        sit(page := dealing.new_page())
        url, cookies = page.url.replace(f":{server.port}/", f":{slow_port}/"), dealing.cookies()
    with browser.new_context(viewport={"width": 375, "height": 667}) as context:
        context.add_cookies(cookies)
        page = context.new_page()
        first, later = load(page, url), load(page, url)
        return first, later, list(time_presses(page)) if sit is TABLES["alone"] else []


def report(runs):
    firsts, laters, presses = zip(*runs, strict=True)
    first, later = (median(each.seconds for each in loads) / ROUND_TRIP for loads in (firsts, laters))
    requests, size = max(each.requests for each in firsts), max(each.size for each in firsts)
    told = f"first: {requests} requests, {first:.1f} round trips, {size / 1000:.1f} KB; later: {later:.2f}"
    times = [each for run in presses for each in run]
    return f"{told}; a press: median {median(times):.0f} ms, longest {max(times):.0f} ms" if times else told


def main():
    parser = comparing_parser(__doc__)
    parser.add_argument("--times", type=int, default=5)
    asked = parser.parse_args()
    with installed(asked.against) as programs, sync_playwright() as playwright, ExitStack() as running:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        servers = {name: running.enter_context(new_site(golf)) for name, golf in programs.items()}
        ports = {name: running.enter_context(slow_line(server.port)) for name, server in servers.items()}
        for table, sit in TABLES.items():
            runs = {name: [] for name in servers}
            for _ in range(asked.times):  # they take turns, so that all meet the same machine
                for name, server in servers.items():
                    runs[name].append(measure(browser, server, ports[name], sit))
            print(table, *(f"  {name:14} {report(each)}" for name, each in runs.items()), sep="\n")


if __name__ == "__main__":
    main()
