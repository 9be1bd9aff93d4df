"""The characters, par and a result to share, as pages have them."""

import json

import pytest
from django.test import Client

from games.play.models import Golfer
from games.play.seating import give_up
from games.table.drawing.motion import progress
from games.words.characters import LINES, Cue
from games.words.phrases import signed
from tests import events
from tests.friends import dealt, play_out_hole, waiting_room
from tests.playing import QUICK, SIX, html, play_holes, send, start, text
from tests.positions import stacked_deck
from tests.rounds import become, finish
from tests.scripted import ending_with, finish_hole

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite_only]

EAGLE, BIRDIE, PAR, HIGH = "K A 2 / K A K", "K A 2 / K A 3", "K A 2 / K A 4", "Q J T / 9 8 7"


@pytest.fixture
def guest(client):
    return become(client, Golfer.objects.create())


def rings(page):
    return [" ".join(box.text().split()) for box in html(page).css("td.birdie, td.eagle")]


def shared(client, url):
    return html(client.get(url)).css_first("#tell").attributes["data-line"].splitlines()


def test_mina_says_hello_until_she_is_silenced(client):
    url = start(client).get_absolute_url()
    assert text(client.get(url), ".said") in [f"Mina: {line}" for line in LINES["Mina"][Cue.HELLO]]
    for label, talks in (("Silence the computer players", False), ("Let the computer players talk", True)):
        (link,) = [
            each for each in html(client.get(url)).css("#settings a") if each.text(strip=True) == label
        ]
        assert client.get(link.attributes["href"]).url == url
        assert bool(html(client.get(url)).css(".said")) is talks


def test_a_computer_that_plays_for_someone_puts_no_words_in_their_mouth():
    ann, _, cy = dealt("Ann", "Mina", "Cy")
    cy.leave()
    assert not html(ann.open()).css(".said")
    assert "Silence" not in text(ann.open())


def test_a_character_is_glad_for_the_winner(client, guest):
    page = client.get(ending_with(guest, PAR, HIGH).get_absolute_url())
    assert text(page, ".said.pleased") in [f"Mina: {line}" for line in LINES["Mina"][Cue.THEY_WIN]]


@pytest.mark.parametrize("winner", range(3))
def test_only_the_winner_is_congratulated(winner):
    ann, bo = waiting_room("Ann", "Bo", holes=1)
    ann.play("add club", "start")
    grids = [BIRDIE if seat == winner else each for seat, each in enumerate((HIGH, "3 4 5 / 6 7 8", HIGH))]
    finish_hole(ann.seat, stacked_deck(ann.match.rules, *grids, stock="? " * 12))
    for seat, page in enumerate([ann.open(), bo.open(), Client().get(ann.link)]):
        cue = Cue.WINS if winner == 2 else Cue.THEY_WIN if seat == winner else None
        said = [text(page, ".said")] if html(page).css(".said") else []
        assert len(said) == bool(cue)
        assert all(each.removeprefix("Mina: ") in LINES["Mina"][cue] for each in said)


def test_a_knock_is_answered_while_the_last_turns_are_acted_out(client):
    seat = start(client, "four", holes=1)
    seen = progress(seat.match.table().view(0))
    page = send(client, seat, "knock", seen=seen)
    knock, answer, *_ = json.loads(html(page).css_first("#felt").attributes["data-steps"])
    assert (knock["act"], answer["act"]) == ("knock", "say")
    assert any(str(line) in answer["html"] for line in LINES["Mina"][Cue.THEY_KNOCK])


def test_nobody_talks_at_a_match_that_was_given_up(client):
    give_up(seat := start(client))
    assert not html(client.get(seat.get_absolute_url())).css(".said")


def test_the_scorecard_rings_birdies_and_eagles_and_the_ending_counts_them(client, guest):
    seat = ending_with(guest, EAGLE, HIGH, SIX._replace(length=3))
    for own in (PAR, BIRDIE):
        finish_hole(seat, stacked_deck(seat.match.rules, own, HIGH))
    ending, card = (client.get(seat.get_absolute_url() + page) for page in ("", "scorecard/"))
    assert rings(ending) == rings(card) == ["−2, best Eagle!", "1, best Birdie!"]
    assert (text(ending, "#eagles"), text(ending, "#birdies")) == ("You had an eagle!", "You had a birdie.")
    assert text(card, ".about-par").startswith("Par is 2,")


def test_with_other_scoring_nothing_speaks_of_par(client, guest):
    seat = ending_with(guest, EAGLE, HIGH, QUICK._replace(house_rules='{"out_penalty":"ten"}'))
    for page in ("", "scorecard/"):
        said = text(client.get(seat.get_absolute_url() + page)).lower()
        assert not any(word in said for word in ("par ", "birdie", "eagle"))


def test_a_result_is_shared_as_a_few_lines_with_a_link_to_home(client, guest):
    url = ending_with(guest, EAGLE, HIGH).get_absolute_url()
    lines = [
        "Six Card Golf, quick round against Club (medium)",
        "🏆 Total −2 · Beat Mina by 56",
        "🦅 1 eagle",
    ]
    assert shared(client, url) == lines
    assert text(client.get(f"{url}tell/"), "textarea") == f"{' '.join(lines)} http://testserver/"
    assert Client().get(f"{url}tell/").status_code == 404


def test_a_result_on_deals_that_others_will_play_gives_only_the_total(client):
    seat = finish(events.enter(events.hold(Client()), "Ed", client), -8)
    assert shared(client, seat.get_absolute_url())[1:] == ["Total −8"]


def test_a_shared_result_names_everyone_at_a_larger_table():
    friends = dealt("Ann", "Bo <b>", "Cy", holes=1)
    play_out_hole(friends)
    outcome = shared(friends[0].client, friends[0].url)[1]
    totals = zip(("Me", "Bo <b>", "Cy"), friends[0].match.table().totals, strict=True)
    assert all(f"{name} {signed(total)}" in outcome for name, total in totals)


def test_on_one_phone_the_result_is_nobodys_own():
    (ann,) = waiting_room("Ann", here=["Bo"], holes=1)
    ann.play("start")
    play_holes(ann.seat)
    outcome = shared(ann.client, ann.url)[1]
    assert ("Ann" in outcome, "Bo" in outcome, "Me" in outcome) == (True, True, False)


def test_a_reaction_is_a_picture_with_a_name_for_screen_readers():
    ann, bo = dealt("Ann", "Bo")
    assert all(each.css(".picture + .spoken") for each in html(ann.open("players/")).css("[name=reaction]"))
    bo.post("react/", reaction="lucky")
    assert html(ann.look()).css(".reaction .picture.lucky")
