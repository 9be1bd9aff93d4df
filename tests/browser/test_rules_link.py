"""The link under House rules is for what the form shows, without waiting for the server."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.pages import intercept, visit_as
from tests.friends import waiting_room

# As in Safari, a write counts only within the tap.
CLIPBOARD = """window.copied = [];
    navigator.clipboard.writeText = async (text) => window.event?.type === "click" && copied.push(text);"""
PLAIN_HTTP = """window.copied = [];
    delete Navigator.prototype.clipboard;
    addEventListener("copy", () => copied.push(getSelection().toString()));"""
FAILED = "Failed to load resource"


def opened(page, clipboard=CLIPBOARD):
    page.evaluate(f"() => {{ {clipboard} }}")
    page.locator("#house-rules").evaluate("(details) => (details.open = true)")
    return page


def copy(page):
    page.locator("[data-copies]").tap()
    return page.evaluate("copied.pop()")


def rules_of(visit, link):
    return visit(link).locator("#in-force")


@pytest.mark.parametrize("clipboard", [CLIPBOARD, PLAIN_HTTP], ids=["secure", "plain"])
@pytest.mark.parametrize("connection", ["good", "slow", "lost"])
def test_a_target_that_was_only_just_typed_is_copied(visit, clipboard, connection):
    page = opened(
        visit('/six/?rules={"jokers":true}&set_name=Ours', has_touch=True, tolerate=FAILED), clipboard
    )
    if connection == "slow":
        intercept(page, "**/six/?*", lambda route: None)
    page.context.set_offline(connection == "lost")
    page.locator("[name=target]").fill("100")
    rules = rules_of(visit, copy(page))
    expect(rules).to_contain_text("jokers")
    expect(rules).to_contain_text("100")
    expect(rules).not_to_contain_text("Ours")
    expect(page.locator("[data-copies]")).to_have_text("Copied")


@pytest.mark.parametrize("form", ["friends", "event"])
def test_the_other_forms_copy_what_they_show_and_keep_the_links_origin(visit, monkeypatch, form):
    (ann,) = waiting_room("Ann")
    monkeypatch.setattr(
        "django.http.HttpRequest.build_absolute_uri", lambda _, path: f"http://golf.test{path}"
    )
    path = f"{ann.url}options/" if form == "friends" else "/events/"
    page = opened(visit_as(visit, ann.seat.golfer, path, has_touch=True, tolerate=FAILED))
    page.context.set_offline(True)
    page.get_by_label("Two in each deck").check()
    page.get_by_label("King", exact=True).select_option("13")
    link = urlsplit(copy(page))
    assert link.netloc == "golf.test"
    rules = rules_of(visit, f"{link.path}?{link.query}")
    expect(rules).to_contain_text("jokers")
    expect(rules).to_contain_text("kings score 13")


@pytest.mark.parametrize("typed", ["5", "20.5", "1e"])
def test_a_bad_target_is_pointed_out_and_nothing_is_copied_until_it_is_mended(visit, typed):
    page = opened(visit("/six/", has_touch=True, tolerate=FAILED))
    target = page.locator("[name=target]")
    target.press_sequentially(typed)
    assert copy(page) is None
    expect(target).to_be_focused()
    expect(page.locator("#link")).to_have_value("")
    expect(page.locator("[data-copies]")).to_have_text("Copy")
    target.fill("50")
    expect(rules_of(visit, copy(page))).to_contain_text("50")


def test_a_cleared_target_leaves_the_link_and_the_server_then_tidies_it(visit):
    page = opened(visit('/six/?rules={"target":100}', has_touch=True))
    page.locator("[name=target]").fill("")
    expect(rules_of(visit, copy(page))).to_have_text("")
    expect(page.locator("#link")).to_have_value(re.compile(r"/six/\?rules=%7B%7D$"))
    expect(page.locator("[data-copies]")).to_have_text("Copied")


def test_the_link_to_play_with_friends_keeps_what_was_only_just_chosen(visit):
    page = opened(visit("/six/"))
    intercept(page, "**/six/?*", lambda route: None)
    page.get_by_label("Quick round").check()
    page.locator("[name=target]").fill("100")
    page.get_by_role("link", name="Or play this with friends").click()
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("button", name="Open a table").click()
    expect(page.locator("main")).to_contain_text(re.compile("1 hole.*100", re.DOTALL))
