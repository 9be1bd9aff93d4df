"""Four Card Golf at the table. That it keeps its secrets is in `test_promises.py`."""

import json

import pytest
from django.test import Client

from games.engine.hole import deal
from games.engine.table import begin
from games.engine.variants import FOUR
from games.play.models import Status
from games.play.saving import save_table
from tests.friends import StoppedClock, dealt, link_on, waiting_room
from tests.playing import enabled, hasty_move, html, play_holes, seat_of, send, source, start, text
from tests.positions import stacked_deck

pytestmark = pytest.mark.django_db

MEMORY = '{"from_memory": true}'
GRIDS = ("Q 6 / 7 3", "J 2 / 4 K", "T T / 2 2")


def stack(friend):
    match = friend.match
    deck = stacked_deck(match.rules, *GRIDS[: match.seat_count], discard="5", stock="A 9 8")
    save_table(match, begin(match.rules, match.seat_count, match.length, deck), match.table())


def table(*names, **terms):
    friends = dealt(*(names or ("Ann", "Bo")), variant="four", **terms)
    stack(friends[0])
    return friends


def passed_round(**terms):
    (ann,) = waiting_room("Ann", here=["Bo"], variant="four", **terms)
    ann.play("start")
    stack(ann)
    return ann


def cards(page):
    """By seat, the ranks that its grid shows."""
    seats = sorted(html(page).css(".seat"), key=lambda seat: seat.attributes["data-seat"])
    shown = ([card.attributes.get("data-card", "?")[0] for card in seat.css(".card")] for seat in seats)
    return list(map("".join, shown))


def steps(page):
    return json.loads(html(page).css_first("#felt").attributes["data-steps"])


def test_each_card_says_who_knows_it_and_the_subtotal_is_of_what_the_viewer_knows():
    ann, bo = table()
    ann.play("take", "swap 0")
    page = ann.look()
    assert (cards(page), cards(bo.look()), cards(Client().get(ann.link))) == (
        ["5?73", "????"],
        ["5???", "??4K"],
        ["5???", "????"],
    )
    places = [place.attributes for place in html(page).css(".player .place")]
    assert [place["data-tag"] for place in places] == ["All saw", "Unseen", "Only you", "Only you"]
    assert places[2]["aria-label"].endswith("only you have seen it")
    assert [text(each, '[data-seat="0"] .so-far') for each in (page, bo.look())] == ["Score 15", "Score 5"]


def test_the_others_are_told_only_of_the_card_that_a_drawn_one_displaced():
    ann, bo = table()
    ann.play("draw", "swap 0")
    assert text(ann.look(), ".log") == "You drew the ace of spades and swapped it for the queen of spades."
    assert text(bo.look(), ".log") == "Ann drew a card and swapped it for the queen of spades."
    (step,) = steps(bo.look(seen="1-0-0"))
    assert (step["held"], step["slot"], step["thrown"], step["grid"]["cards"]) == (None, 0, "QS", [None] * 4)


def test_a_knock_asks_first_on_the_page_and_everyone_is_told_of_it():
    ann, bo, cy = table("Ann", "Bo", "Cy")
    assert html(ann.look()).css("details:not([open]) [value=knock]")
    assert "You knocked." in text(ann.press("knock"), "#prompt")
    assert "Ann knocked, so this is your last turn." in bo.prompt
    for page in (cy.look(), Client().get(ann.link)):
        assert "Ann knocked." in text(page, "#prompt")
        assert html(page).css(".felt.last-round")
    assert (bo.moves, bo.press("knock").status_code) == ({"draw", "take"}, 400)
    assert "This is your last turn." in text(bo.press("draw"), "#prompt")


def test_the_showdown_counts_out_each_grid_and_ends_with_whoever_knocked():
    ann, bo, cy = table("Ann", "Bo", "Cy", rules='{"out_penalty": "ten"}')
    ann.play("draw", "discard")
    bo.play("knock")
    cy.play("draw", "swap 0")
    ann.play("draw")
    page = ann.press("swap 0")
    shown = [(step["text"], step["counts"]) for step in steps(page) if step["act"] == "show"]
    assert shown == [
        ("Cy scores 23.", ["9", "19", "21", "23"]),
        ("You score 24.", ["8", "14", "21", "24"]),
        ("Bo scores 16.", ["10", "12", "16", "16"]),
    ]
    assert cards(page) == ["8673", "J24K", "9T22"]


def test_a_hole_that_the_computer_ends_before_the_player_has_moved_is_scored(client, monkeypatch):
    monkeypatch.setattr("games.bots.club.LONG_HOLE", 0)
    seat = start(client, "four", holes=2, rules='{"last_round": false}')
    send(client, seat, "knock")
    page = send(client, seat, "next")
    assert [step["act"] for step in steps(page)] == ["deal", "knock", "show", "show"]
    assert (seat.finished, seat.scores.count()) == (True, 2)
    assert client.get(f"{seat.get_absolute_url()}review/").status_code == 200


def test_from_the_fiftieth_turn_friends_are_offered_only_the_knock(monkeypatch):
    monkeypatch.setattr("games.engine.view.HURRY_FROM", 1)
    ann, _ = table()
    assert (ann.moves, ann.press("draw").status_code) == ({"knock"}, 400)
    assert "you must knock" in ann.prompt


class TestFromMemory:
    def test_all_look_at_once_and_then_the_cards_are_hidden(self):
        ann, bo = table(rules=MEMORY)
        assert (cards(ann.look()), cards(bo.look())) == (["??73", "????"], ["????", "??4K"])
        assert (ann.moves, bo.moves, ann.press("draw").status_code) == ({"ready"}, {"ready"}, 400)
        page = ann.press("ready")
        assert (cards(page), enabled(page)) == (["????", "????"], set())
        assert "Waiting for Bo to look at their cards." in text(page, "#prompt")
        bo.play("ready")
        assert (ann.moves, ann.match.table().hole.moves) == ({"draw", "take", "knock"}, ())

    def test_nothing_names_a_card_that_is_still_in_a_grid(self):
        ann, bo = table(rules=MEMORY)
        ann.play("ready")
        bo.play("ready")
        assert "the ace" in text(ann.press("draw"), "#prompt")
        assert "AS" not in [step["held"] for step in steps(ann.press("swap 0"))]
        bo.play("take", "swap 0")
        assert steps(ann.look(seen="1-1-0"))[0]["caption"] == "Took the discard"
        for page in (ann.look(), bo.look(), ann.open("log/"), ann.open("seat/1/"), Client().get(ann.link)):
            assert not any(word in source(page) for word in ("queen", "QS", "ace of", "seven", "four of"))
            assert not any(each.text() for each in html(page).css(".showing"))
        ann.play("draw", "discard")
        bo.play("draw", "swap 0")
        assert "Bo took the queen of spades" in text(ann.look(), ".log")

    def test_a_hint_remembers_and_says_where_the_card_lies(self):
        ann, bo = table(rules=MEMORY, hints="on")
        ann.play("ready")
        bo.play("ready")
        ann.play("draw", "swap 0")
        bo.play("take", "swap 0")
        ann.play("draw", "swap 1")
        bo.play("draw")
        page = bo.post("hint/")
        assert ("your top left queen" in text(page, "#prompt"), cards(page)) == (True, ["????", "????"])

    def test_the_opening_clock_ends_the_look_of_someone_who_is_away(self, monkeypatch):
        clock = StoppedClock(monkeypatch)
        ann, bo = table(rules=MEMORY, clock=30)
        ann.play("ready")
        for _ in range(4):
            clock.skip(seconds=9)
            page = ann.look()
        assert "draw" in enabled(page)
        assert "Time ran out for looking" in text(bo.look(tab="hidden"), "#prompt")


class TestAPassedPhone:
    def test_it_shows_cards_from_ready_until_the_end_of_the_turn(self):
        ann = passed_round()
        assert (cards(ann.open()), ann.moves, ann.press("draw").status_code) == (["????"] * 2, {"ready"}, 400)
        assert cards(ann.press("ready")) == cards(ann.open()) == ["??73", "????"]
        ann.play("take", "put back", "draw")
        page = ann.press("swap 0")
        assert (cards(page), enabled(page), text(page, "#prompt b")) == (
            ["????"] * 2,
            {"ready"},
            "Pass this to Bo.",
        )
        assert "AS" not in source(page)
        assert "no-store" in ann.open().headers["Cache-Control"]
        assert cards(ann.press("ready")) == ["????", "??4K"]

    def test_ready_sent_twice_does_not_show_the_next_persons_cards(self):
        ann = passed_round()
        revision = ann.match.revision
        ann.play("ready", "knock")
        late = ann.press("ready", revision=revision)
        assert (late.status_code, cards(late)) == (409, ["????"] * 2)
        assert "Ann knocked. This is Bo’s last turn." in text(late, "#prompt")

    def test_from_memory_each_takes_it_and_looks_in_turn(self):
        ann = passed_round(rules=MEMORY)
        hidden = ["????"] * 2
        seen = [cards(ann.press("ready")) for _ in range(5)]
        assert seen == [["??73", "????"], hidden, ["????", "??4K"], hidden, hidden]
        assert "draw" in ann.moves

    def test_the_next_hole_is_one_press_and_starts_hidden(self):
        ann = passed_round(holes=2)
        ann.play("ready", "knock", "ready", "draw", "discard")
        page = ann.press("next")
        assert (cards(page), text(page, "#prompt b")) == (["????"] * 2, "Pass this to Bo.")
        assert [grid["cards"] for grid in steps(page)[0]["grids"]] == [[None] * 4] * 2


@pytest.mark.slow
def test_a_match_ranks_and_has_its_review_stats_handicap_and_practice(client):
    for _ in range(2):
        seat = play_holes(start(client, "four"), pick=hasty_move)
    url = seat.get_absolute_url()
    assert (seat.status in (Status.WON, Status.DRAWN, Status.LOST), seat.match.ranks) == (True, True)
    assert client.get(f"{url}record.json").json()["variant"] == "four"
    assert "Knock" in text(client.get(f"{url}hole/1/"), "#steps")
    assert "You knocked." in text(client.get(f"{url}review/"), ".moment")
    assert "Knocking too soon" in text(client.get("/stats/?variant=four"))
    assert "Casual" in text(client.get("/handicap/?variant=four"))
    puzzle = client.get("/practice/?variant=four")
    assert (enabled(puzzle), "From your match" in puzzle.text) == ({"draw", "take", "knock", "answer"}, True)
    later = client.get(f"/practice/{seat.match.code}-2-3/")
    assert "Mina" in text(client.get(html(later).css_first(".hole a").attributes["href"]), ".log")
    assert "Four Card" in text(client.get("/leaderboard/?variant=four"))


@pytest.mark.slow
def test_the_daily_course_and_a_challenge_can_be_four_card(client):
    daily = play_holes(seat_of(client.post("/daily/", {"variant": "four"}).url), pick=hasty_move)
    assert "Pro" in text(client.get(f"/daily/four/{daily.match.day}/"))
    own = play_holes(start(client, "four", holes=1, rules=MEMORY))
    link, friend = link_on(client.post(f"{own.get_absolute_url()}challenge/", follow=True)), Client()
    theirs = seat_of(friend.post(link, {"name": "Bo"}).url)
    assert theirs.match.table().hole == deal(own.match.rules, 2, 1, own.match.table().hole.deck)
    assert play_holes(theirs).total == own.total


def test_a_pad_scores_four_cards(client):
    page = client.get(
        "/score/cards/", {"variant": FOUR.key, "cards": "7 7 / 3 7", "rules": '{"lines": "rows"}'}
    )
    assert html(page).css_first("[data-total]").attributes["data-total"] == "10"
