"""Playing at one table: at the same time where the game allows it, and each with their own view."""

import json
import random
import re

import pytest
from django.core.management import call_command
from django.db import transaction
from django.test import Client

from games.engine.record import read_record
from games.play.models import Match, Seat
from tests.friends import HTMX, Friend, StoppedClock, dealt, play_out_hole, tags, waiting_room
from tests.hidden_cards import bytes_of, shuffle_hidden_cards
from tests.playing import enabled, hasty_move, html, text
from tests.rounds import at_once

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return StoppedClock(monkeypatch)


def seen(page):
    return html(page).css_first("[name=seen]").attributes["value"]


def steps(page):
    acted = json.loads(html(page).css_first("#felt").attributes["data-steps"])
    return [(step["act"], step.get("seat")) for step in acted]


def press_together(presses):
    """Each from a page drawn before any of them."""
    revision = presses[0][0].match.revision
    jobs = (lambda who=who, move=move: who.press(move, revision=revision) for who, move in presses)
    return [reply.status_code for reply in at_once(*jobs)]


@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_flips_and_next_hole_made_at_the_same_moment_all_count():
    friends = dealt("Ann", "Bo", "Cy", "Di", holes=2)
    for slot in (5, 1):
        assert press_together([(friend, f"flip {slot}") for friend in friends]) == [200] * 4
    play_out_hole(friends)
    assert press_together([(friend, "next") for friend in friends]) == [200] * 4
    match = friends[0].match
    assert (match.hole_number, match.holes.get().record["moves"][:8]) == (2, ["flip 5", "flip 1"] * 4)


def test_flips_show_at_once_in_any_order_and_are_recorded_seat_by_seat():
    ann, bo, cy = friends = dealt("Ann", "Bo", "Cy", holes=1)
    cy.play("flip 4", "flip 2")
    bo.play("flip 3")
    assert [len(seat.css("[data-card]")) for seat in html(ann.look()).css(".seat")] == [1, 2, 0]
    assert (cy.prompt, cy.moves) == ("Waiting for Ann and Bo to turn up their cards.", set())
    assert [cy.press("flip 0").status_code, bo.press("flip 3").status_code] == [400, 400]
    ann.play("flip 0", "flip 1")
    bo.play("flip 5")
    assert (ann.moves, bo.prompt) == ({"draw", "take"}, "It is Ann’s turn.")
    play_out_hole(friends)
    record = bo.open("record.json").json()
    assert record["holes"][0]["moves"][:6] == [f"flip {slot}" for slot in (0, 1, 3, 5, 4, 2)]
    assert read_record(record).seats == ("Ann", "Bo", "Cy")
    assert record == ann.open("record.json").json()


def test_a_press_is_stale_only_once_applied_or_when_its_own_choices_have_changed():
    ann, bo = friends = dealt("Ann", "Bo", holes=2)
    at_deal = ann.match.revision
    ann.play("flip 0", "flip 1")
    assert bo.press("flip 2", revision=at_deal).status_code == 200
    again, other = (bo.press(move, revision=at_deal) for move in ("flip 2", "flip 3"))
    assert (again.status_code, text(again, "#prompt b")) == (409, "That move was played.")
    assert (other.status_code, text(other, "#prompt b")) == (409, "Not played: the table had moved on.")
    bo.play("flip 3")

    before = Match.objects.values().get()
    assert [bo.press(move).status_code for move in ("draw", "next", "flip 4", "keep")] == [400] * 4
    assert bo.press("draw", revision=before["revision"] + 1).status_code == 409
    assert Match.objects.values().get() == before
    ann.play("draw", "swap 0")
    assert bo.press("draw", revision=before["revision"]).status_code == 409

    play_out_hole(friends)
    at_end = ann.match.revision
    assert [ann.press("next", revision=at_end).status_code for _ in range(2)] == [200, 409]
    assert ann.press("next").status_code == 400
    assert ann.prompt.endswith(" hole 1. Waiting for Bo to press Next Hole.")
    assert (tags(bo.look()), bo.match.holes.count()) == ({"Ann": ["Ready"]}, 1)
    assert bo.press("next", revision=at_end).status_code == 200
    assert ann.match.hole_number == 2


def test_each_page_gets_the_steps_that_it_has_not_seen():
    ann, bo, cy = friends = dealt("Ann", "Bo", "Cy", holes=2)
    cy.play("flip 0")
    progress = seen(bo.look())
    ann.play("flip 0")
    cy.play("flip 1")
    assert steps(bo.look(seen=progress)) == [("flip", 0), ("flip", 2)]
    ann.play("flip 1")
    bo.play("flip 0", "flip 1")
    progress = seen(cy.look())
    ann.play("draw")
    assert steps(cy.look(seen=progress)) == []
    ann.play("swap 2")
    bo.play("take", "swap 2")
    assert steps(cy.look(seen=progress)) == [("turn", 0), ("turn", 1)]
    play_out_hole(friends)
    assert steps(cy.look(seen=progress)) == [], "someone who missed whole rounds gets the table at once"
    progress = seen(cy.look())
    for friend in (cy, ann, bo):
        friend.play("next")
    assert steps(cy.look(seen=progress)) == [("deal", None)]
    assert {cy.look(seen=bad).status_code for bad in ("x", "2-", "2-9-9-9-9-9-9-9", "9" * 5000)} == {200}


def test_a_discard_that_awaits_its_flip_is_seen_only_by_its_holder(client):
    ann, bo = dealt("Ann", "Bo", rules='{"opening": 0}')
    ann.play("draw")
    before = [text(bo.look(), ".piles"), text(client.get(ann.link), ".piles"), text(bo.open("pile/"))]
    ann.play("discard")
    assert [text(bo.look(), ".piles"), text(client.get(ann.link), ".piles"), text(bo.open("pile/"))] == before


def all_that_is_served(client, url, pages):
    with transaction.atomic():
        replies = [client.get(url + page) for page in pages] + [client.get("/")]
        replies.append(client.get(url, {"seen": "1-0-0-0"}, headers=HTMX))
        replies += [client.post(url + page, {"revision": 0, "move": "swap 0"}) for page in ("", "hint/")]
        transaction.set_rollback(True)
    return list(map(bytes_of, replies))


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_each_seat_and_a_watcher_are_served_the_same_when_the_cards_hidden_from_them_are_shuffled():
    rng, friends = random.Random(1), dealt("Ann", "Bo", "Cy", hints="on", clock=30)
    ann, bo, cy = friends
    pages = ("", "changes/", "pile/", "log/", "players/", "seat/0/", "scorecard/", "record.json")
    private_window = Friend("Ann, watching")
    private_window.url = ann.link
    script = [
        (cy, "flip 0"),
        (ann, "flip 3"),
        (bo, "flip 1"),
        (cy, "flip 5"),
        (bo, "flip 2"),
        (ann, "flip 4"),
    ]
    script += [
        (ann, "draw"),
        (ann, "discard"),
        (ann, "discard 0"),
        (bo, "take"),
        (bo, "swap 0"),
        (cy, "draw"),
    ]
    for index, (mover, move) in enumerate(script):
        mover.play(move)
        for viewer in (*friends, private_window) if index in (4, 6, 7, 9) else ():
            seat, table = ann.seat, ann.match.table()
            hole, stored = table.hole, json.dumps(ann.match.state)
            showing = table.view(0).grids
            down = [[slot for slot, card in enumerate(grid) if card is None] for grid in showing]
            hole = hole._replace(face_down=down)
            if hole.source == "stock" and viewer is not mover:
                hole = hole._replace(stock=(hole.held, *hole.stock))
            theirs = pages if viewer in friends else pages[:3]
            served = all_that_is_served(viewer.client, viewer.url, theirs)
            shuffle_hidden_cards(seat, hole, rng)
            assert json.dumps(ann.match.state) != stored
            assert all_that_is_served(viewer.client, viewer.url, theirs) == served, (viewer.name, move)


def test_a_watcher_sees_every_seat_and_can_press_nothing(client):
    ann, bo = dealt("Ann", "Bo", variant="nine")
    ann.play("draw")
    page = client.get(ann.link)
    assert [name.text() for name in html(page).css(".nameplate bdi")] == ["Ann", "Bo"]
    assert html(page).css_first("#hand").attributes["aria-label"] == "In Ann’s hand: face down"
    assert (html(page).css("[name=move]"), text(page, "#prompt")) == ([], "It is Ann’s turn.")
    for path in ("", "pile/", "rules/"):
        assert ann.match.code not in client.get(ann.link + path).content.decode()
    assert client.get(f"{ann.url}changes/").status_code == 404
    play_out_hole([ann, bo])
    assert "hole 1" in text(client.get(ann.link), "#prompt b").lower()


def test_names_are_text_everywhere(client):
    name = '<img src=x id="evil">{{ 7 }}'
    ann, bo = friends = dealt(name, "=Bo\N{ARABIC LETTER AIN}", holes=1, variant="nine", hints="on")
    ann.post("react/", reaction="nice")
    pages = [bo.client.get("/"), client.get(ann.link), bo.open("seat/0/"), bo.open("players/")]
    play_out_hole(friends)
    pages += [bo.open(page) for page in ("", "log/", "scorecard/", "review/", "hole/1/")]
    ann.play_again()
    pages += [bo.open(), ann.open(), client.get(ann.link), client.get(f"{ann.link}claim/")]
    assert all(page.status_code == 200 and not html(page).css("#evil") for page in pages)
    assert [name in text(page) for page in pages] == [True] * 13


def test_hints_are_off_unless_allowed_and_then_show_as_used():
    ann, _ = dealt("Ann", "Bo")
    assert (html(ann.look()).css("#hint"), ann.post("hint/").status_code) == ([], 400)

    ann, bo = dealt("Ann", "Bo", hints="on")
    assert text(bo.post("hint/"), "#prompt b") == "Hint:"
    ann.play("flip 0")
    assert text(bo.post("hint/"), "#prompt b") == "Hint:", "another's flip leaves it standing"
    assert (tags(ann.look()), html(ann.look()).css("[data-hinted]")) == ({"Bo": ["1 hint"]}, [])
    bo.play("flip 0")
    assert not html(bo.look()).css("[data-hinted]")
    bo.play("flip 1")
    assert (html(bo.look()).css("#hint"), bo.post("hint/").status_code) == ([], 400)


def test_a_reaction_is_one_of_a_few_and_changes_no_revision(clock):
    ann, bo = dealt("Ann", "Bo", variant="nine")
    revision = ann.match.revision
    assert bo.post("react/", reaction="You are slow").status_code == 400
    for reaction in ("ouch", "lucky"):
        assert bo.post("react/", reaction=reaction).status_code == 200
    assert text(ann.look(), ".reaction") == "Bo: Ouch!", "one that follows at once is dropped"
    clock.skip(seconds=31)
    assert (html(ann.look()).css(".reaction"), ann.match.revision) == ([], revision)


def test_from_turn_50_a_table_of_people_alone_refuses_a_move_that_turns_up_nothing(monkeypatch):
    monkeypatch.setattr("games.engine.view.HURRY_FROM", 1)
    ann, _ = dealt("Ann", "Bo", variant="nine")
    ann.play("draw")
    assert [ann.press(move).status_code for move in ("swap 0", "swap 5")] == [400, 200]


def test_home_lists_your_turn_first_and_the_title_says_so():
    ann, bo = dealt("Ann", "Bo", variant="nine")
    ann.client.post("/six/")
    home = text(ann.client.get("/"), "main")
    assert re.search("Waiting for you With Bo Your turn Nine Card Golf.* Continue Against the computer", home)
    assert "Your turn" not in text(bo.client.get("/"))
    assert [text(each.open(), "title").startswith("Your turn") for each in (ann, bo)] == [True, False]


def test_a_match_is_played_with_plain_forms_and_a_waiting_page_offers_a_refresh():
    ann, bo = friends = dealt("Ann", "Bo", variant="nine", holes=1)
    assert f'href="{bo.url}">Refresh' in bo.open().content.decode()
    while not (table := ann.match.table()).over:
        mover = friends[table.to_move]
        page = mover.open()
        form = {
            "move": hasty_move(table),
            "revision": html(page).css_first("[name=revision]").attributes["value"],
        }
        assert form["move"] in enabled(page)
        assert mover.client.post(mover.url, form).url == mover.url
    assert Seat.objects.finished().count() == 2
    assert Client().get(f"{ann.url}scorecard/").status_code == 404
    call_command("replay_matches")


def test_a_person_has_their_initial_and_a_computer_player_a_face():
    ann, *_ = waiting_room("ann", "Mina", "🙂", "«émile»")
    ann.play("add club", "start")
    badges = [seat.css_first(".badge").attributes for seat in html(ann.look()).css(".seat")]
    shown = [badge.get("data-initial") or badge["class"] for badge in badges]
    assert shown == ["M", "badge face", "É", "badge face character otis", "A"]
