import re
import shutil

import pytest

PHONE = {"width": 375, "height": 667}
# The headless shell, which Playwright too prefers, builds no browser window around each page.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    """The system's Chromium if there is one, or else Playwright's own."""
    chromium = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    # No page lives long enough to repay the optimising of its scripts, of which axe is the largest.
    # Nor the collecting of its garbage.
    flags = ["--js-flags=--no-turbofan --no-maglev --single-threaded-gc --min-semi-space-size=32"]
    return browser_type_launch_args | {"executable_path": chromium, "args": flags}


@pytest.fixture
def visit(live_server, transactional_db, browser):
    """Opens a page, blank if given no path, in a browser of its own. Anything in its console is a failure."""
    contexts, complaints = [], []

    def visit(path=None, *, tolerate=None, **options):
        # A worker would fetch its pages for every test, and hide requests from those that intercept them.
        options = {"viewport": PHONE, "reduced_motion": "reduce", "service_workers": "block"} | options
        tolerated = "|".join(filter(None, ["blocked by Playwright", tolerate]))
        contexts.append(browser.new_context(base_url=live_server.url, **options))
        page = contexts[-1].new_page()
        page.on(
            "console",
            lambda line: re.search(tolerated, line.text) or complaints.append(line.text),
        )
        page.on("pageerror", lambda error: complaints.append(str(error)))
        if path:
            page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert complaints == []
