"""The table, in a language that shows any word that was not marked for translation."""

import json
from random import Random

import pytest
from django.test import Client

from games.engine.house_rules import write_house_rules
from tests.friends import Friend, StoppedClock, dealt, play_out_hole, waiting_room
from tests.playing import hasty_move, html, random_move, send, start, text
from tests.positions import HOUSE_TABLES, table_id
from tests.pseudo_language import assert_all_marked, pseudo

pytestmark = [pytest.mark.django_db, pytest.mark.slow]
TABLES = [HOUSE_TABLES[index] for index in (0, 3, 4, 6, 8)]


@pytest.mark.parametrize(("rules", "seats"), TABLES, ids=[table_id(*table) for table in TABLES])
def test_a_match_with_its_hints_and_sheets(client, in_pseudo, rules, seats):
    seat = start(in_pseudo(client), rules.key, holes=2, opponents=seats - 1, rules=write_house_rules(rules))
    url, rng = seat.get_absolute_url(), Random(1)
    pages = [client.get(url), send(client, seat, "nonsense"), send(client, seat, "draw", revision=99)]
    while not (table := seat.match.table()).over:
        if table.number == 1 and table.to_move is not None:
            pages.append(client.post(f"{url}hint/", {"revision": seat.match.revision}, follow=True))
        pick = random_move(table, rng) if len(pages) < 12 else hasty_move(table)
        pages.append(send(client, seat, pick))
    assert_all_marked(*pages, *(client.get(url + sheet) for sheet in ("", "pile/", "log/", "seat/1/")))
    assert any(json.loads(html(page).css_first("#felt").attributes["data-steps"]) for page in pages)


def test_a_friends_table_from_its_deal_to_its_result(in_pseudo, monkeypatch):
    clock = StoppedClock(monkeypatch)
    people = [Friend(name, in_pseudo(Client())) for name in ("Ann", "Bo", "Cy")]
    ann, bo, cy = dealt(*people, variant="nine", holes=2, clock=30, hints="on", net="on")
    watcher, pages = in_pseudo(Client()), []

    def everyone_looks():
        pages.extend([*(friend.look() for friend in people), watcher.get(ann.link)])

    pages += [ann.open(), ann.post("hint/"), bo.press("draw"), bo.post("react/", reaction="nice")]
    ann.play("draw")
    everyone_looks()
    clock.skip(seconds=31)
    pages.append(bo.look())  # which has the computer finish Ann's turn
    cy.leave()
    everyone_looks()
    play_out_hole([ann, bo])
    ann.play("next")
    everyone_looks()
    bo.play("next")
    play_out_hole([ann, bo])
    everyone_looks()
    assert ann.seat.finished
    assert_all_marked(*pages, ann.open(), ann.open("players/"))


def test_four_card_golf_from_memory_on_a_passed_phone(in_pseudo):
    terms = {"variant": "four", "holes": 1, "rules": '{"from_memory": true}', "here": ["Bo"]}
    (ann,) = waiting_room(Friend("Ann", in_pseudo(Client())), **terms)
    ann.play("start")
    presses = ["ready"] * 5 + ["take", "swap 0", "ready", "knock", "ready", "draw", "swap 1"]
    pages = [ann.open(), *map(ann.press, presses)]
    assert_all_marked(*pages, ann.open("review/"))


def test_each_visitor_to_one_table_gets_their_own_language(client, in_pseudo):
    seat = start(client, "nine")
    for move in ("draw", "swap 0"):
        send(client, seat, move)
    url = seat.get_absolute_url()
    english = client.get(url)
    other = client.get(url, headers={"Accept-Language": in_pseudo(Client()).defaults["HTTP_ACCEPT_LANGUAGE"]})
    assert_all_marked(other)
    assert pseudo("Total") in text(other, "#felt")
    assert html(client.get(url)).css_first(".log").html == html(english).css_first(".log").html
    assert "⟦" not in client.get(url).content.decode()
