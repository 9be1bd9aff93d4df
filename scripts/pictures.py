"""Draws the icons and the README's pictures. Run it with `.venv/bin/python scripts/pictures.py`."""

import base64
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
PORT = 8765
FLAG = '<ellipse cx="31" cy="46" rx="14" ry="4"/><path d="M26 12h4l18 9-18 9v16h-4z"/>'


def draw_icons(browser: Browser) -> None:
    icons = ROOT / "static" / "icons"
    for size in (180, 192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        # Phones crop an icon to their own shape, so the felt runs to the edges.
        page.set_content(f'<body style="margin:9%;background:#1b6646">{(icons / "icon.svg").read_text()}')
        page.screenshot(path=icons / f"icon-{size}.png")
    # Android's status bar shows only an outline.
    page = browser.new_page(viewport={"width": 96, "height": 96})
    page.set_content(f'<body style="margin:0"><svg viewBox="12 10 42 42" fill="#fff">{FLAG}</svg>')
    page.screenshot(path=icons / "badge.png", omit_background=True)


@contextmanager
def site() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as data:
        command = [str(Path(sys.executable).with_name("golf")), "--port", str(PORT)]
        with subprocess.Popen(
            command, env=os.environ | {"GOLF_DATA_DIR": data}, stdout=subprocess.PIPE
        ) as server:
            try:
                assert server.stdout
                server.stdout.readline()
                yield f"http://127.0.0.1:{PORT}"
            finally:
                server.terminate()


def press(page: Page, selector: str) -> None:
    page.locator(f"{selector}:not([aria-disabled])").last.click()
    page.wait_for_selector("#felt:not([aria-busy])")


def follow_hint(page: Page) -> None:
    press(page, "#hint")
    while page.locator("[data-hinted]:not([aria-disabled])").count():
        press(page, "[data-hinted]")


def play_until(page: Page, start: str, moment: str) -> None:
    """Deals one match after another, since the cards decide when it comes."""
    deal(page, start)
    while not page.locator(moment).count():
        if page.locator("[value=next]").count():
            press(page, "[value=next]")
        elif page.locator("#hint").count():
            follow_hint(page)
        else:
            deal(page, start)


def deal(page: Page, start: str) -> None:
    page.goto(start)
    page.get_by_role("button", name="Deal").click()
    page.locator("#open-settings").wait_for()


def photograph_table(browser: Browser, address: str) -> None:
    """Three holes in, holding a card, with the hint showing."""
    page = browser.new_page(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
    deal(page, f"{address}/six/?opponents=3")
    for _ in range(2):
        while not page.locator("[value=next]").count():
            follow_hint(page)
        press(page, "[value=next]")
    for _ in range(7):
        follow_hint(page)
    press(page, "#hint")
    page.mouse.move(0, 0)
    page.screenshot(path=ROOT / "docs" / "table.png")


def photograph_phones(browser: Browser, address: str) -> None:
    """Home, Four Card Golf as it is dealt, a birdie in Six Card Golf, and a win, side by side."""
    page = browser.new_page(viewport={"width": 390, "height": 664}, reduced_motion="reduce")
    page.goto(address, wait_until="networkidle")
    shots = [page.screenshot()]
    page.get_by_role("button", name="Play Four Card").click()
    page.wait_for_load_state("networkidle")
    shots.append(page.screenshot())
    for holes, moment in ((9, ".prompt.birdie"), (1, ".prompt.won")):
        play_until(page, f"{address}/six/?holes={holes}&level=casual", moment)
        page.mouse.move(0, 0)
        page.wait_for_timeout(300)  # for its pictures
        shots.append(page.screenshot())

    images = "".join(f'<img src="data:image/png;base64,{base64.b64encode(shot).decode()}">' for shot in shots)
    sheet = browser.new_page(viewport={"width": 4 * 390 + 3 * 16, "height": 664})
    sheet.set_content(f'<body style="display:flex;gap:16px;margin:0">{images}')
    sheet.screenshot(path=ROOT / "docs" / "phones.png", omit_background=True)


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        draw_icons(browser)
        with site() as address:
            photograph_table(browser, address)
            photograph_phones(browser, address)


if __name__ == "__main__":
    main()
