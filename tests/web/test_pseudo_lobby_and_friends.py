"""Start screens, help, the lesson and friends' pages, in a language that shows any unmarked word."""

import json

import pytest

from games.lobby.lesson import STEPS
from games.play.models import Seat
from tests.friends import StoppedClock, dealt, waiting_room
from tests.playing import hasty_move, html, play_holes, text
from tests.pseudo_language import TYPED_HTML, assert_all_marked

pytestmark = [pytest.mark.slow, pytest.mark.sqlite_only]


def test_start_screens(client, in_pseudo):
    in_pseudo(client)
    keep = {"keep": "", "set_name": TYPED_HTML, "target": "50"}
    kept = client.post("/six/", keep, follow=True)
    assert TYPED_HTML in text(kept, "#in-force")
    removal = {"remove": html(kept).css_first("[name=remove]").attributes["value"]}
    bad_rules = {
        "target": "5",
        "jokers": "5",
        "points_K": "99",
        "points_5": "",
        "points_0": "1",
        "lines": "5",
    }
    assert_all_marked(
        kept,
        client.get("/nine/"),
        client.post("/six/", bad_rules | {"holes": "0", "level": "5"}),
        *(client.post("/six/", keep | other) for other in ({"target": ""}, {"target": "60"})),
        *(client.post("/six/", keep | {"set_name": name}) for name in ("", "x" * 41)),
        client.post("/six/", removal, follow=True),
        names=[TYPED_HTML, "holes", "level", "casual", "club", "pro", "true", "false"],
    )


def test_how_to_play(client, in_pseudo):
    in_pseudo(client)
    house_rules = [
        ("six", {"opening": 0, "after_discard": "nothing", "out_penalty": "ten", "target": 50}),
        ("nine", {"opening": 1, "after_discard": "may turn", "out_penalty": "double", "lines": "rows"}),
        ("nine", {"opening": 3, "lines": "diagonals"}),
        (
            "four",
            {"look": 1, "from_memory": True, "out_penalty": "ten", "lines": "diagonals", "last_round": False},
        ),
    ]
    assert_all_marked(
        *(client.get(f"/{game}/rules/") for game in ("six", "eight", "nine", "four")),
        *(client.get(f"/{game}/rules/", {"rules": json.dumps(rules)}) for game, rules in house_rules),
    )
    assert_all_marked(client.get("/six/rules/?rules=x"))


def test_the_lesson(client, in_pseudo):
    in_pseudo(client)
    assert_all_marked(
        *(client.get(f"/learn/{step}/") for step in range(len(STEPS) + 1)),
        client.post("/learn/0/", {"move": "draw"}),
        client.get("/learn/0/rules/"),
    )


def test_getting_to_a_friends_table(client, in_pseudo):
    ann, bo = waiting_room(TYPED_HTML, "Bo", clock=30, net="on", hints="on")
    ann.play("add club")
    for browser in (client, ann.client, bo.client):
        in_pseudo(browser)
    assert_all_marked(
        client.get("/friends/"),
        client.post("/friends/", {"name": "5" * 31, "clock": "5", "hints": "5", "variant": "5"}),
        names=["clock", "hints", "on", "off", "variant", "six", "eight", "nine", "four"],
    )
    assert_all_marked(
        client.get("/join/"),
        client.get("/join/2222/"),
        client.post(ann.link),
        client.get(ann.link + "?unseated"),
        ann.open(),
        ann.open("options/"),
        ann.press("ready"),
        bo.open(),
        bo.press("start"),
        bo.press("start", revision=0),
    )
    ann.play("add pro", "add pro", "add casual")
    assert_all_marked(client.get(ann.link))


def test_the_players(in_pseudo, settings, monkeypatch):
    settings.CAN_SEND_EMAIL = True
    clock = StoppedClock(monkeypatch)
    ann, _, cy = dealt("Ann", TYPED_HTML, "Cy", clock=86400, net="on")
    cy.leave()
    Seat.objects.update(hints=2, handicap=1.5)
    clock.skip(minutes=5)
    in_pseudo(ann.client)
    assert_all_marked(ann.open("players/"))


def test_a_rematch_and_a_match_that_is_long_over(client, in_pseudo, monkeypatch):
    clock = StoppedClock(monkeypatch)
    ann, bo = dealt("Ann", "Bo", holes=1)
    play_holes(ann.seat, pick=hasty_move)
    clock.skip(days=2)
    assert_all_marked(in_pseudo(client).get(ann.link))
    bo.play_again()
    assert_all_marked(in_pseudo(bo.client).get(bo.url), in_pseudo(ann.client).get(bo.url))
