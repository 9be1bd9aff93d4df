"""Any seat can hold a person, and a match can have several."""

import csv
import io
import json
import random
from zipfile import ZipFile

import pytest
from django.core.management import call_command
from django.test import Client

from games.bots.review import review_hole
from games.contests.challenges.models import Challenge
from games.contests.challenges.services import make_challenge, take_up
from games.engine.record import read_record
from games.engine.results import result
from games.play.deleting import delete_golfers
from games.play.formats import Format
from games.play.models import Course, Golfer, HoleScore, Match, Seat, Status
from games.play.seating import give_up, seat_people, set_shared, start_match
from games.words.phrases import signed
from golfsite.accounts.services import merge_guest
from tests.accounts import delete_account
from tests.playing import QUICK, SIX, enabled, html, play_holes, seat_of, send, text
from tests.rounds import at_once, become, player, rows

pytestmark = pytest.mark.django_db

FOUR = Format("six", "club", 9, 3)


def all_of(page, selector):
    return [" ".join(node.text(separator=" ").split()) for node in html(page).css(selector)]


def browser_of(golfer):
    become(browser := Client(), golfer)
    return browser


def ann_and_bo(chosen=SIX):
    """Their seats. Ann sits first and Bo last, with any computers between."""
    seats = seat_people({0: player("Ann"), chosen.opponents: player("Bo")}, chosen).seating
    return seats[0], seats[-1]


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_a_whole_match_is_played_from_seat_2_through_the_pages(client):
    rng, seat = random.Random(1), start_match(become(client, player("Ann")), FOUR, number=2)
    url = seat.get_absolute_url()
    page = client.get(url)
    assert all_of(page, ".nameplate > b") == ["Ravi Out", "Mina Out", "Otis Out", "You Out"]
    assert [len(each.css("[data-card]")) for each in html(page).css(".seat")] == [0, 2, 2, 0]
    while moves := enabled(page):
        revision = html(page).css_first("[name=revision]").attributes["value"]
        if "draw" in moves and not seat.hints:
            assert "Hint:" in text(client.post(f"{url}hint/", {"revision": revision}, follow=True), "#prompt")
            seat.refresh_from_db()
        page = client.post(url, {"move": rng.choice(sorted(moves)), "revision": revision}, follow=True)
        assert page.status_code == 200

    record = read_record(client.get(f"{url}record.json").json())
    total, outcome = record.totals[2], result(record.totals, 2)
    rival = min(record.totals[:2] + record.totals[3:])
    assert (record.seats, len(record.holes)) == (("Mina", "Otis", "You", "Ravi"), 9)
    own_cards = [card.attributes["data-card"] for card in html(page).css(".player [data-card]")]
    assert own_cards == list(map(str, record.holes[-1].grids[2]))
    assert (text(page, "#prompt b") == "You win!") == (outcome == "won")
    assert text(client.get(f"{url}scorecard/"), "#result") == f"You {outcome} by {abs(total - rival)}."
    assert text(client.get("/matches/"), ".match-list strong") == f"{total} to {rival}"
    assert f"Best hole {signed(min(hole.scores[2] for hole in record.holes))} " in text(client.get("/stats/"))
    assert rows(client.get("/leaderboard/")) == [f"1 Ann (you) hints {total}"]

    reviews = list(map(review_hole, record.holes))
    by_hole = [row.split()[2:5] for row in all_of(client.get(f"{url}review/"), ".by-hole tbody tr")]
    assert [(score, float(lost)) for score, _, lost in by_hole] == [
        (signed(hole.scores[2]), pytest.approx(review.strokes_lost(2), abs=0.051))
        for hole, review in zip(record.holes, reviews, strict=True)
    ]
    replay = client.get(f"{url}hole/1/")
    assert text(replay, ".own .seat-name").startswith(f"You {signed(record.holes[0].scores[2])} ")
    own_mistakes = sum(verdict.seat == 2 and verdict.is_mistake for verdict in reviews[0].verdicts)
    assert len(html(replay).css("#steps .own .grade")) == own_mistakes > 0
    for move, verdict in enumerate(reviews[0].verdicts[:14], start=1):
        can_try = bool(html(client.get(f"{url}hole/1/move/{move}/")).css("[name=try]"))
        assert can_try == (verdict.seat == 2 and verdict.is_mistake)
    assert (
        client.get(html(client.get("/stats/")).css_first("#habits a").attributes["href"]).status_code == 200
    )

    with ZipFile(io.BytesIO(client.post("/accounts/download/").getvalue())) as zipped:
        holes = csv.DictReader(io.StringIO(zipped.read("holes.csv").decode()))
        assert [int(row["score"]) for row in holes] == [hole.scores[2] for hole in record.holes]
        assert read_record(json.loads(zipped.read(f"records/{seat.match.code}.json"))) == record
    assert seat_of(client.post(f"{url}new/").url).number == 2
    call_command("replay_matches")


def test_a_challenge_is_played_from_the_challengers_seat(client):
    theirs = play_holes(start_match(player("Ann"), QUICK._replace(opponents=2), number=1))
    attempt = play_holes(take_up(make_challenge(theirs), become(client, player("Bo"))))
    assert (attempt.number, attempt.total) == (1, theirs.total)
    page = client.get(f"{attempt.get_absolute_url()}challenge/")
    assert all_of(page, ".scorecard tbody th") == [
        "You",
        "Them",
        "Mina",
        "You",
        "Otis",
        "Mina",
        "Them",
        "Otis",
    ]


def test_a_press_or_a_hint_out_of_turn_is_refused_and_changes_nothing():
    ann, bo = ann_and_bo(Format("nine", "club", 9, 1))
    browser, before = browser_of(bo.golfer), Match.objects.values().get()
    assert text(browser.get(bo.get_absolute_url()), "#prompt") == "It is Ann’s turn."
    for move in ("flip 0", "draw", "next", "keep", "put back"):
        refused = send(browser, bo, move)
        assert (refused.status_code, text(refused, "#prompt b")) == (400, "It is not your turn.")
        assert enabled(refused) == set()
    assert browser.post(f"{ann.get_absolute_url()}hint/", {"revision": 0}).status_code == 400
    assert Match.objects.values().get() == before
    assert not Seat.objects.exclude(hints=0).exists()


def test_another_persons_press_is_never_reported_as_ones_own():
    ann, bo = ann_and_bo()
    send(browser_of(ann.golfer), ann, "flip 0")
    told = [
        text(send(browser_of(seat.golfer), seat, "flip 0", revision=0), "#prompt b") for seat in (ann, bo)
    ]
    assert told == ["That move was played.", "Not played: the table had moved on."]


def test_a_taken_card_shows_in_its_holders_hand_and_a_hint_to_its_asker_alone():
    ann, bo = ann_and_bo(Format("nine", "club", 9, 1))
    hers, his = browser_of(ann.golfer), browser_of(bo.golfer)
    send(hers, ann, "take")
    assert "Hint:" in text(hers.post(f"{ann.get_absolute_url()}hint/", {"revision": 1}, follow=True))
    page = his.get(bo.get_absolute_url())
    assert html(page).css_first("#hand").attributes["aria-label"].startswith("In Ann’s hand: ")
    assert (enabled(page), html(page).css("[data-hinted]"), "hint" in text(page, ".hole")) == (
        set(),
        [],
        False,
    )
    play_holes(ann, holes=1)
    assert [seat.scores.get().hinted for seat in (ann, bo)] == [True, False]


def test_a_drawn_card_is_face_down_in_its_holders_hand():
    ann, bo = ann_and_bo(Format("nine", "club", 9, 1))
    send(browser_of(ann.golfer), ann, "draw")
    hand = html(browser_of(bo.golfer).get(bo.get_absolute_url())).css_first("#hand")
    assert (hand.attributes["aria-label"], len(hand.css(".back"))) == ("In Ann’s hand: face down", 1)


def test_each_person_has_their_own_result_scores_and_sharing():
    ann, bo = ann_and_bo(QUICK._replace(opponents=2))
    (hole,) = play_holes(ann).match.finished_holes()
    for seat in Seat.objects.all():
        assert (seat.total, seat.status) == (hole.scores[seat.number], result(hole.scores, seat.number))
        assert [score.score for score in seat.scores.all()] == ([seat.total] if seat.golfer else [])
    record = f"{ann.get_absolute_url()}record.json"
    assert browser_of(ann.golfer).get(record).json()["seats"] == ["You", "Mina", "Bo"]
    assert browser_of(bo.golfer).get(record).json()["seats"] == ["Ann", "Mina", "You"]
    assert Client().get(record).status_code == 404
    set_shared(bo, True)
    assert text(Client().get(f"{bo.get_absolute_url()}scorecard/"), "title").startswith("Bo’s scorecard")
    assert "shared" not in text(browser_of(ann.golfer).get("/matches/"), ".match-list")


def test_deleting_a_golfer_empties_their_seat_and_the_match_goes_with_its_last_person():
    ann, bo = ann_and_bo(QUICK)
    make_challenge(play_holes(ann))
    set_shared(ann, True)
    browser, url = browser_of(bo.golfer), bo.get_absolute_url()
    totals = browser.get(f"{url}record.json").json()["totals"]

    delete_account(ann.golfer.user)
    record = browser.get(f"{url}record.json").json()
    assert (record["seats"], record["totals"]) == (["Former player", "You"], totals)
    for page in ("", "scorecard/", "review/", "hole/1/"):
        assert "Ann" not in text(browser.get(url + page))
    assert Client().get(f"{url}scorecard/").status_code == 404
    assert (HoleScore.objects.get().seat, Challenge.objects.count(), Course.objects.count()) == (bo, 0, 0)
    call_command("replay_matches")

    delete_account(bo.golfer.user)
    assert not Match.objects.exists()


@pytest.mark.parametrize("leave", [give_up, lambda seat: delete_account(seat.golfer.user)])
@pytest.mark.slow
def test_the_others_play_on_when_a_person_leaves_with_a_card_in_hand(leave):
    ann, bo = ann_and_bo(Format("nine", "club", 9, 1))
    send(browser_of(ann.golfer), ann, "draw")
    leave(ann)
    assert enabled(browser_of(bo.golfer).get(bo.get_absolute_url())) == {"draw", "take"}
    assert play_holes(bo).finished
    assert set(HoleScore.objects.values_list("seat", flat=True)) == {bo.pk}
    call_command("replay_matches")


@pytest.mark.slow
def test_what_the_stand_in_plays_is_not_charged_to_the_person_who_gave_up():
    ann, bo = ann_and_bo()
    send(browser := browser_of(ann.golfer), play_holes(ann, holes=1), "next")
    send(browser_of(bo.golfer), bo, "next")
    give_up(ann)
    pages = {"/matches/": "main", "/stats/": "main", f"{ann.get_absolute_url()}review/": "main"}
    pages[f"{ann.get_absolute_url()}scorecard/"] = "#result"
    before = [text(browser.get(path), part) for path, part in pages.items()]
    play_holes(bo)
    assert [text(browser.get(path), part) for path, part in pages.items()] == before
    assert before[-1] == "Given up on hole 2."


def test_a_match_ends_when_its_last_person_gives_up():
    ann, bo = ann_and_bo(FOUR)
    give_up(play_holes(ann, holes=1))
    assert Seat.objects.playing().count() == 3
    give_up(bo)
    assert set(Seat.objects.values_list("status", flat=True)) == {Status.GIVEN_UP}


@pytest.mark.django_db(transaction=True)
def test_two_people_who_are_deleted_at_once_leave_no_match_behind():
    for _ in range(3):
        seats = seat_people({number: Golfer.objects.create() for number in (0, 1)}, SIX).seating
        at_once(*(lambda pk=seat.golfer_id: delete_golfers(Golfer.objects.filter(pk=pk)) for seat in seats))
        assert not Match.objects.exists()


@pytest.mark.slow
def test_a_sign_in_that_gives_one_golfer_two_seats_still_lets_the_match_be_finished(client):
    ann, guest = player("Ann"), Golfer.objects.create()
    url = seat_people({0: ann, 1: guest}, QUICK).get_absolute_url()
    merge_guest(guest.pk, become(client, ann).user)
    rng, page = random.Random(1), client.get(url)
    while moves := enabled(page):
        revision = html(page).css_first("[name=revision]").attributes["value"]
        page = client.post(url, {"move": rng.choice(sorted(moves)), "revision": revision}, follow=True)
    assert ann.seats.finished().count() == 2
    with ZipFile(io.BytesIO(client.post("/accounts/download/").getvalue())) as zipped:
        assert sum(name.startswith("records/") for name in zipped.namelist()) == 1
    assert {client.get(path).status_code for path in ("/", "/matches/", "/stats/", f"{url}review/")} == {200}
