"""What a phone shows before any scrolling: home, a leaderboard, and the table's bar and settings."""

from functools import partial

import pytest
from django.test import Client
from playwright.sync_api import expect

from games.contests.events.models import Event
from games.play.models import Golfer
from games.play.seating import start_match
from golfsite.models import Club
from tests import events
from tests.browser.fitting import BOXES, assert_fits
from tests.browser.pages import sit_down, visit_as
from tests.friends import Friend, dealt
from tests.groups import Person, founded
from tests.pads import Keeper
from tests.playing import NINE, QUICK, SIX
from tests.rounds import become, crowd, played, player

CONTROLS = "a[href]:not(.skip), button, input:not([type=hidden]), select, summary"
IN_SIGHT = """(selector) => [...document.querySelectorAll(selector)]
    .filter((part) => part.checkVisibility() && part.getBoundingClientRect().top < innerHeight)
    .map((part) => part.textContent.trim())"""
DESTINATIONS = """() => [
    ...[...document.links].filter((link) => link.checkVisibility()).map((link) => link.href),
    ...[...document.forms].map((form) => `${form.action} with ${new URLSearchParams(new FormData(form))}`),
]"""


def returning():
    played(ann := player("Ann"), 40)
    return ann


def with_one_match():
    return start_match(returning(), SIX).golfer


def busy():
    ann = become(client := Client(), returning())
    for title in ("Sundays", "Cousins"):
        founded(Person("Ann", client), "Bo", title=title, every="day")
    for name in ("Cy", "Di"):
        dealt(Friend("Ann", client), name)
    Keeper("Ann", "Bo", client=client)
    return start_match(ann, SIX).golfer


def new_with_friends(*names):
    ann = become(client := Client(), Golfer.objects.create())
    for name in names:
        dealt(Friend("Ann", client), name)
    return ann


def new_in_groups(*titles):
    ann = become(client := Client(), Golfer.objects.create())
    for title in titles:
        founded(Person("Ann", client), title=title)
    return ann


def new_to_a_club():
    events.hold(Client())
    Club(1, "Leeds Tuesday Club", pinned_event_id=Event.objects.get().group_id).save()
    return Golfer.objects.create()


@pytest.mark.parametrize(
    ("visitor", "accent"),
    [
        (Golfer.objects.create, ["Play Six Card"]),
        (returning, ["Play Six Card"]),
        (with_one_match, ["Continue"]),
        (partial(new_with_friends, "Bo"), ["Play"]),
        (partial(new_with_friends, "Bo", "Cy"), ["Play"]),
        (partial(new_in_groups, "A", "B"), ["Play Six Card"]),
        (busy, ["Play"]),
        (partial(new_in_groups, *"ABCDEFG"), ["Play Six Card"]),
        (new_to_a_club, ["Play Six Card"]),
    ],
)
def test_home_has_one_accent_twelve_controls_at_most_and_nothing_twice(visit, visitor, accent):
    page = visit_as(visit, visitor(), "/")
    assert page.evaluate(IN_SIGHT, ".primary") == accent
    assert len(page.evaluate(IN_SIGHT, CONTROLS)) <= 12
    destinations = page.evaluate(DESTINATIONS)
    assert sorted(set(destinations)) == sorted(destinations)


def test_a_newcomer_sees_the_three_ways_to_play(visit):
    page = visit("/")
    for way in ("Against the computer", "With friends", "With real cards"):
        expect(page.get_by_text(way)).to_be_in_viewport(ratio=1)


def test_a_leaderboard_shows_names_even_under_its_longest_explanations(visit):
    crowd([150, 160, 170], NINE)
    played(ann := player("Ann"), 3, QUICK._replace(variant="nine"))
    page = visit_as(visit, ann, "/leaderboard/")
    expect(page.locator("#why-not")).to_contain_text("quick round")
    expect(page.get_by_text("810 is nine holes of nine cards")).to_be_visible()
    expect(page.locator(".board tbody tr").nth(2)).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="This month")).to_be_hidden()


def test_the_bars_targets_are_44_pixels_each_way(visit):
    sit_down(page := visit())
    for width, height in ((375, 667), (320, 568), (667, 375)):
        page.set_viewport_size({"width": width, "height": height})
        boxes = page.evaluate(BOXES, ".bar :is(a, button)")
        assert min(min(box["right"] - box["left"], box["bottom"] - box["top"]) for box in boxes) >= 44
        assert max(box["top"] for box in boxes) == 0


def test_settings_tell_of_keys_only_where_there_is_a_keyboard(visit):
    for phone, width in ((True, 667), (False, 1280)):
        sit_down(page := visit(has_touch=phone, is_mobile=phone, viewport={"width": width, "height": 375}))
        page.get_by_role("button", name="Settings").click()
        expect(page.get_by_role("heading", name="Keys")).to_be_visible(visible=not phone)


@pytest.mark.parametrize("opponents", [1, 3])
def test_large_print_is_larger_on_a_phone_on_its_side(visit, opponents):
    def sizes():
        parts = (page.locator(each).first for each in ("#prompt", ".actions .button", ".player .figures"))
        return [part.evaluate("(part) => parseFloat(getComputedStyle(part).fontSize)") for part in parts]

    sit_down(page := visit(viewport={"width": 667, "height": 375}), opponents=opponents)
    ordinary = sizes()
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("link", name="Large print").click()
    page.locator("html.large-print #open-settings").wait_for()
    assert min(large / size for large, size in zip(sizes(), ordinary, strict=True)) > 1.1
    assert_fits(page, [(667, 375)])
