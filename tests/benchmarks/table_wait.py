"""How long the player waits for three opponents in Chromium, from the press to the next prompt."""

import shutil
import statistics
import tempfile

from playwright.sync_api import sync_playwright

from tests.hosting.servers import Server

TIMED_PRESS = """(id) => new Promise((resolve) => {
    const started = performance.now();
    document.getElementById(id).click();
    new MutationObserver(() => felt.ariaBusy || resolve(performance.now() - started))
        .observe(felt, { attributeFilter: ["aria-busy"] });
})"""


def main():
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 375, "height": 667})
        waits = []
        for _ in range(4):
            page.goto(f"http://127.0.0.1:{server.port}/six/")
            page.check("[name=opponents][value='3']")
            page.check("[name=level][value=pro]")
            page.get_by_role("button", name="Deal").click()
            page.locator("#open-settings").wait_for()
            for button in ("slot-0", "slot-1"):
                page.evaluate(TIMED_PRESS, button)
            for _ in range(3):  # too few turns for anyone to go out
                page.evaluate(TIMED_PRESS, "stock")
                waits.append(page.evaluate(TIMED_PRESS, "slot-0") / 1000)
    print(f"{len(waits)} turns: median {statistics.median(waits):.2f} s, longest {max(waits):.2f} s")


if __name__ == "__main__":
    main()
