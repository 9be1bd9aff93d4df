"""A cold load from the production server, which hashes and compresses."""

from tests.hosting.servers import Server

LIMIT = 60_000  # bytes


def test_a_cold_table_is_light_strict_and_installable(browser, tmp_path):
    with (
        Server(tmp_path) as server,
        browser.new_context(base_url=f"http://127.0.0.1:{server.port}") as context,
    ):
        page = context.new_page()
        page.goto("/six/")
        page.check("[name=opponents][value='3']")
        page.get_by_role("button", name="Deal").click()
        page.locator("#open-settings").wait_for()

        complaints = []
        page.on("console", lambda line: complaints.append(line.text))
        devtools = context.new_cdp_session(page)
        devtools.send("Network.clearBrowserCache")
        policy = page.goto(page.url, wait_until="networkidle").headers["content-security-policy"]
        sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
        print(f"{sum(sizes)} bytes in {sum(map(bool, sizes))} requests")
        assert 20_000 < sum(sizes) <= LIMIT
        assert "default-src 'self'" in policy
        assert "unsafe" not in policy
        assert complaints == []

        manifest = page.request.get(page.locator("[rel=manifest]").get_attribute("href")).json()
        assert manifest["display"] == "standalone"
        assert {page.request.get(icon["src"]).status for icon in manifest["icons"]} == {200}
