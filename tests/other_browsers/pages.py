"""Drives the table and checks it through Selenium, whose driver stands for a page."""

import json
from itertools import combinations

from selenium.common import WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from games.play.models import Match
from games.words.phrases import signed
from tests.hosting.servers import PATIENCE

LEAST_CARD_WIDTH = 44
# During motion a click may only skip it, or land on a card that is flying past.
# It looks once a frame, since between frames WebKit calls motion finished with the cards still on their way.
AWAIT_REST = """
    const [revision, done] = arguments;
    const willEnd = (it) => it.playState === "running" && it.effect.getTiming().iterations < Infinity;
    requestAnimationFrame(function look() {
        const felt = document.querySelector("#felt:not([aria-busy], [data-moving])");
        const shown = document.readyState === "complete" && felt?.elements.revision.value === revision;
        const atRest = shown && !felt.getAnimations({ subtree: true }).some(willEnd);
        if (atRest || sessionStorage.faults) done(sessionStorage.faults);
        else requestAnimationFrame(look);
    });
"""


def noted(page, kind):
    """What watch.js has seen: `loads`, `faults`, or what was `streamed`."""
    return json.loads(page.execute_script("return sessionStorage.getItem(arguments[0])", kind) or "[]")


def each(page, selector, expression):
    """Read in one go, so that the page cannot change half-way."""
    script = f"return [...document.querySelectorAll(arguments[0])].map((it) => {expression})"
    return page.execute_script(script, selector)


def find(page, selector):
    """The last match, once there is one."""
    # A driver may refuse to look while one page gives way to the next.
    wait = WebDriverWait(page, PATIENCE, poll_frequency=0.1, ignored_exceptions=[WebDriverException])
    return wait.until(lambda _: page.find_elements(By.CSS_SELECTOR, selector), f"no {selector}")[-1]


def match_at(page):
    return Match.objects.get(code=page.current_url.split("/match/")[1].split("/")[0])


def hole_at(page):
    return match_at(page).table().hole


def wait_for_revision(page, number):
    faults = page.execute_async_script(AWAIT_REST, str(number))
    assert not faults


def wait_for_table(page):
    """Until it shows the match as that is stored."""
    find(page, "#felt")
    wait_for_revision(page, match_at(page).revision)


def click(page, move):
    find(page, f'button[name=move][value="{move}"]:not([aria-disabled])').click()


def type_shortcut(page, move):
    act, _, slot = move.partition(" ")
    ActionChains(page).send_keys(str(int(slot) + 1) if slot else {"draw": "d", "take": "t"}[act]).perform()


def press(page, move, how=click):
    answered = match_at(page).revision + 1
    how(page, move)
    wait_for_revision(page, answered)


def assert_motion_is_on(page):
    assert not page.execute_script("return document.hidden || matchMedia('(prefers-reduced-motion)').matches")


def assert_cards_are_laid_out(page):
    width, height = page.execute_script("return [document.documentElement.clientWidth, innerHeight]")
    boxes = each(page, ".player .place .card", "it.getBoundingClientRect().toJSON()")
    assert len(boxes) == hole_at(page).variant.slots
    for box in boxes:
        assert box["height"] > box["width"] >= LEAST_CARD_WIDTH
        assert 0 <= box["left"] < box["right"] <= width
        assert 0 <= box["top"] < box["bottom"] <= height
    assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []


def overlap(one, other):
    ends = (("left", "right"), ("top", "bottom"))
    return all(one[start] < other[end] and other[start] < one[end] for start, end in ends)


def by_seat(page, selector, expression):
    """As `each`, with a list for each seat."""
    seats = range(len(match_at(page).seating))
    return [each(page, f'.seat[data-seat="{seat}"] {selector}', expression) for seat in seats]


def assert_shows_stored_cards(page):
    hole = hole_at(page)
    face_up = [
        [str(card) for slot, card in enumerate(grid) if hole.over or slot not in face_down]
        for grid, face_down in zip(hole.grids, hole.face_down, strict=True)
    ]
    assert by_seat(page, "[data-card]", "it.dataset.card") == face_up


def assert_shows_stored_scores(page):
    assert by_seat(page, ".showing", "it.innerText") == [[signed(score)] for score in hole_at(page).scores]
