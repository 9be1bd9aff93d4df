"""Every language fits a phone, and the scripts speak it too."""

import random

import pytest
from django.conf import settings
from django.test import Client
from django.utils import translation
from playwright.sync_api import expect

from games.engine.hole import deal
from games.engine.view import view
from games.words.characters import LINES
from games.words.instructions import instruction
from tests import events
from tests.accounts import SESSION_COOKIE, signed_up
from tests.bots.samples import NAMES, hint_text
from tests.browser.fitting import collisions, cut_words, misfits
from tests.browser.pages import press, seat_at
from tests.browser.screens import FAMILY, Screen, play_on, table
from tests.friends import dealt, waiting_room
from tests.groups import founded, game
from tests.pads import Keeper
from tests.playing import hasty_move, play_holes, set_table, start
from tests.positions import after, random_hole, stacked_deck

OTHERS = [code for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
LARGE_PRINT = "(on) => document.documentElement.classList.toggle('large-print', on)"
HEADER_WRAPS = "() => document.querySelector('.masthead, .bar').offsetHeight > 62"


def faults_of(page, screen, language):
    """On a phone, in ordinary print and in large."""
    cookies = {settings.LANGUAGE_COOKIE_NAME: language}
    cookies |= {name: each.value for name, each in screen.client.cookies.items() if name == SESSION_COOKIE}
    page.context.clear_cookies()
    page.context.add_cookies(
        [
            {"name": name, "value": value, "domain": "localhost", "path": "/"}
            for name, value in cookies.items()
        ]
    )
    page.goto(screen.path)
    for large in (False, True):
        page.evaluate(LARGE_PRINT, large)
        found = cut_words(page)
        found += ["two lines of links"] * page.evaluate(HEADER_WRAPS)
        if page.locator("#felt:not(.ended) .prompt").count():
            found += misfits(page) + collisions(page)
        yield from ((language, screen.name, "large" * large, each) for each in found)
    page.goto("about:blank")


def main_screens():
    guest, ada = Client(), signed_up()
    paths = ["/", "/six/", "/four/rules/", "/learn/4/", "/friends/", "/score/", "/accounts/signup/"]
    yield from (Screen(path, guest, path) for path in paths)
    seat = play_holes(start(ada, holes=2), 1, hasty_move)
    yield table("a hole's end", ada, seat)
    yield table("a match's end", ada, play_holes(seat, pick=hasty_move))
    paths = [f"{seat.get_absolute_url()}{page}/" for page in ("review", "scorecard")]
    paths += ["/", "/stats/", "/matches/", "/leaderboard/", "/daily/", "/practice/", "/accounts/"]
    yield from (Screen(path, ada, path) for path in paths)
    play_on(ada, seat := start(ada, "four", opponents=3), 4)
    yield table("four card", ada, seat)
    (ann,) = waiting_room("Ann")
    yield Screen("invitation", guest, ann.link)
    yield Screen("waiting room", ann.client, ann.url)
    ann, *_ = dealt(*FAMILY[:3])
    yield Screen("with friends", ann.client, ann.url)
    ann, bo = founded("Ann", "Bo", every="day")
    game(ann, bo)
    yield Screen("group", ann.client, ann.group)
    pad = Keeper(*FAMILY[:3]).play([3, 14, -2])
    yield Screen("pad", pad.client, pad.url)
    yield Screen("event", guest, events.hold(Client()))


def test_each_main_screen_fits_a_phone_in_every_language(visit):
    page = visit()
    assert [
        fault for each in main_screens() for code in OTHERS for fault in faults_of(page, each, code)
    ] == []


@pytest.mark.parametrize(("variant", "opponents"), [("six", 3), ("four", 3)])
def test_the_longest_prompts_and_hints_fit(visit, variant, opponents):
    page, seat, rng = visit(), start(guest := Client(), variant, opponents=opponents), random.Random(1)
    played = (random_hole(seat.match.rules, opponents + 1, rng)[:-1] for _ in range(6))
    holes, found = [hole for each in played for hole in each if hole.seat == 0], []
    for language in OTHERS:
        for words in (instruction, hint_text):
            with translation.override(language):
                lengths = [len(words(view(hole, 0), NAMES[: opponents + 1])) for hole in holes]
            set_table(seat, holes[lengths.index(max(lengths))])
            if words is hint_text:
                guest.post(f"{seat.get_absolute_url()}hint/", {"revision": seat.match.revision})
            found += faults_of(page, table(words.__name__, guest, seat), language)
    assert found == []


@pytest.mark.parametrize("language", OTHERS)
def test_the_characters_lines_are_as_short_as_the_english(language):
    """`test_table_fit` shows that the longest of those fits."""
    lines = [line for own in LINES.values() for pair in own.values() for line in pair]
    room = max(len(line) for line in lines) // (2 if language == "zh-hans" else 1)
    with translation.override(language):
        assert [str(line) for line in lines if len(line) > room] == []


def test_changing_language_at_the_table_keeps_the_card_in_hand(visit):
    page = visit("/six/", locale="de-DE", reduced_motion="no-preference")
    page.locator("main .primary").first.click()
    page.locator("#felt").wait_for()
    seat = seat_at(page)
    deck = stacked_deck(seat.match.rules, "K 7 2 / A 7 K", "Q 4 8 / J 9 5", discard="J", stock="Q")
    set_table(seat, after(deal(seat.match.rules, 2, 1, deck), "flip 0", "flip 1", "flip 0", "flip 1"))
    page.reload()
    press(page, "take")
    expect(page.locator("#hand .card")).to_have_text("B")
    address = page.url
    page.locator("#open-settings").click()
    page.get_by_role("button", name="Français").click()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator("#hand .card")).to_have_text("V")
    assert page.url == address


def test_changing_language_keeps_the_place_in_the_lesson(visit):
    page = visit("/learn/")
    page.locator("#felt [data-hinted]").first.click()
    page.wait_for_url("**/learn/1/")
    page.locator("#open-settings").click()
    page.get_by_role("button", name="Español").click()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    assert page.url.endswith("/learn/1/")


def test_a_pads_keys_type_the_packs_letters(visit):
    page = visit("/score/cards/", locale="fr-FR")
    for letter in "RDVA23":
        page.get_by_role("button", name=letter, exact=True).click()
    expect(page.locator("#cards")).to_have_value("R D V / A 2 3")
    expect(page.locator(".verdict")).to_contain_text("22")
