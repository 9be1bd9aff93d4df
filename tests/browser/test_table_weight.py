"""A cold load from the production server, which hashes and compresses."""

from functools import partial

import pytest

from tests.browser.loading import alone, until_load, with_friends

MOST_REQUESTS = 10
MOST_BYTES = 70_000


@pytest.mark.parametrize("sit", [alone, partial(with_friends, variant="four")], ids=["alone", "friends"])
def test_a_cold_table_is_light_strict_and_installable(browser, server, sit):
    address = f"http://127.0.0.1:{server.port}"
    with browser.new_context(base_url=address) as dealing:
        sit(page := dealing.new_page())
        url, cookies = page.url, dealing.cookies()
    with browser.new_context(base_url=address) as context:
        context.add_cookies(cookies)
        page, complaints = context.new_page(), []
        page.on("console", lambda line: complaints.append(line.text))
        policy = page.goto(url).headers["content-security-policy"]
        loaded = until_load(page)
        assert loaded.requests <= MOST_REQUESTS
        assert 20_000 < loaded.size <= MOST_BYTES
        assert "default-src 'self'" in policy
        assert "unsafe" not in policy
        assert complaints == []

        manifest = page.request.get(page.locator("[rel=manifest]").get_attribute("href")).json()
        assert manifest["display"] == "standalone"
        assert {page.request.get(icon["src"]).status for icon in manifest["icons"]} == {200}
