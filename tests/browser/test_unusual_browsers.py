"""Browsers that are too old for the scripts, or that repaint the page."""

from base64 import b64encode

from playwright.sync_api import expect

from tests.browser.pages import button, press, seat_at, sit_down

LEVELS = """async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width - 16, image.height - 16).getContext("2d");
    canvas.filter = "grayscale()";
    canvas.drawImage(image, -8, -8);
    const { data } = canvas.getImageData(0, 0, image.width - 16, image.height - 16);
    const levels = data.filter((_, at) => at % 4 === 0);
    return [Math.max(...levels), Math.min(...levels)];
}"""


def test_a_browser_that_is_too_old_plays_by_the_plain_forms(browser, live_server, transactional_db):
    with browser.new_context(base_url=live_server.url) as context:
        context.add_init_script("CSS.supports = () => false; delete HTMLFormElement.prototype.requestSubmit")
        page = context.new_page()
        page.goto("/nine/")
        page.get_by_role("button", name="Deal").click()
        for pressed in (button(page, "draw"), page.locator("#hint"), button(page, "discard")):
            page.wait_for_load_state()
            with page.expect_navigation():
                pressed.click()
        assert (seat_at(page).hints, seat_at(page).match.revision) == (1, 2)
        expect(page.get_by_role("link", name="Large print")).to_be_visible()


def contrast(page, part):
    """Between the lightest and the darkest pixel, away from its edges."""
    picture = b64encode(part.screenshot(animations="disabled")).decode()
    levels = page.evaluate(LEVELS, f"data:image/png;base64,{picture}")
    lightest, darkest = ((level / 255) ** 2.2 + 0.05 for level in levels)
    return lightest / darkest


def test_the_table_stays_readable_when_dark_mode_is_forced_on_the_light_theme(visit):
    page = visit("/", color_scheme="light")
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    found = {"Play": contrast(page, page.get_by_role("button", name="Play Six Card"))}
    sit_down(page, "nine")
    found["Draw"] = contrast(page, button(page, "draw"))
    press(page, "draw")
    found["Discard"] = contrast(page, button(page, "discard"))
    page.keyboard.press("h")
    found["the hint"] = contrast(page, page.locator(".hinting"))
    assert {name: ratio for name, ratio in found.items() if ratio < 4.5} == {}
