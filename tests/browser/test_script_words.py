"""What the scripts say comes from the page, in its language."""

import re

from playwright.sync_api import expect

from tests.accounts import PASSWORD
from tests.pseudo_language import pseudo


def test_a_date_and_a_copied_link(visit, in_pseudo):
    page = in_pseudo(visit("/accounts/signup/", permissions=["clipboard-write"]))
    for name, value in {"username": "Ada", "password1": PASSWORD, "password2": PASSWORD}.items():
        page.locator(f"[name={name}]").fill(value)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    page.goto("/accounts/")
    page.locator(".footer").get_by_role("button", name="简体中文").click()
    expect(page.locator("time")).to_have_text(re.compile(r"^\d{4}年\d+月\d+日$"))
    page.get_by_role("button", name="Pseudo").click()
    expect(page.locator("html")).to_have_attribute("lang", "xx")

    page.goto("/six/")
    page.locator("#house-rules > summary").click()
    page.locator("[data-copies]").click()
    expect(page.locator("[data-copies]")).to_have_text(pseudo("Copied"))


def test_a_table_that_loses_its_connection(visit, in_pseudo):
    page = visit("/six/", tolerate="ERR_INTERNET_DISCONNECTED")
    page.get_by_role("button", name="Deal").click()
    page.locator("#open-settings").wait_for()
    in_pseudo(page).locator("#open-settings").wait_for()
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_have_text(pseudo("Connection lost. Trying again…"))
