"""A cold load from the production server, which hashes and compresses."""

import pytest

LIMIT = 60_000  # bytes


def alone(page):
    page.goto("/nine/?opponents=5")  # with so many cards face up, some have court art
    page.get_by_role("button", name="Deal").click()


def with_friends(page):
    page.goto("/friends/?variant=nine&holes=1")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("button", name="Open a table").click()
    for _ in range(5):
        with page.expect_navigation():
            page.locator("#add-club").click()
    page.locator("#start").click()


@pytest.mark.parametrize("sit", [alone, with_friends])
def test_a_cold_table_is_light_strict_and_installable(browser, server, sit):
    with browser.new_context(base_url=f"http://127.0.0.1:{server.port}") as context:
        page = context.new_page()
        sit(page)
        page.locator("#open-settings").wait_for()

        complaints = []
        page.on("console", lambda line: complaints.append(line.text))
        devtools = context.new_cdp_session(page)
        devtools.send("Network.clearBrowserCache")
        policy = page.goto(page.url, wait_until="load").headers["content-security-policy"]
        page.locator("#open-settings").wait_for()
        page.wait_for_function("() => performance.getEntries().some(({ name }) => name.includes('faces'))")
        if sit is with_friends:
            page.wait_for_function(
                "() => performance.getEntries().some(({ name }) => name.includes('?seen='))"
            )
        entries = page.evaluate("performance.getEntries().map((each) => [each.name, each.transferSize ?? 0])")
        sizes = dict(entries).values()  # by address, so that a later update does not count too
        print(f"{sum(sizes)} bytes in {sum(map(bool, sizes))} requests")
        assert 20_000 < sum(sizes) <= LIMIT
        assert "default-src 'self'" in policy
        assert "unsafe" not in policy
        assert complaints == []

        manifest = page.request.get(page.locator("[rel=manifest]").get_attribute("href")).json()
        assert manifest["display"] == "standalone"
        assert {page.request.get(icon["src"]).status for icon in manifest["icons"]} == {200}
