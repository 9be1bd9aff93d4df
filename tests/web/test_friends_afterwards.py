"""The end of a match among friends, and playing again."""

from urllib.parse import urljoin, urlsplit
from zipfile import ZipFile

import pytest
from django.test import Client

from games.play.models import Match, Status
from golfsite.accounts.export import archive
from golfsite.accounts.models import User
from leaderboard.models import Standing
from tests.accounts import signed_up
from tests.friends import Friend, StoppedClock, dealt, play_out_hole, skip_to_hole_end, tags, waiting_room
from tests.groups import win
from tests.playing import club_move, enabled, hasty_move, html, text
from tests.rounds import at_once

pytestmark = pytest.mark.django_db


def finished(*people, **terms):
    skip_to_hole_end(friends := dealt(*people, **{"holes": 1, "variant": "nine"} | terms))
    return friends


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_everyone_sees_who_played_best_and_has_it_in_history_and_stats_but_on_no_board():
    ann, bo = friends = dealt(Friend("Ann", signed_up("Ann")), "Bo", variant="nine")
    while not (table := ann.match.table()).over:
        if table.to_move is None:
            ann.play("next")
            bo.play("next")
        else:
            friends[table.to_move].play((hasty_move, club_move)[table.to_move](table))
    assert "played best" not in ann.prompt, "that waits on the scorecard"
    assert "Bo played best, leaving luck aside." in text(ann.open("scorecard/"))
    assert "You played best," in text(bo.open("scorecard/"))
    lost = [f"{sum(score.strokes_lost for score in each.seat.scores.all()):.1f}" for each in friends]
    assert [
        row.css_first("td").text() for row in html(bo.open("scorecard/")).css("#played-best tbody tr")
    ] == lost
    assert text(ann.open("review/"), "#summary") != text(bo.open("review/"), "#summary")
    assert "Nine Card Golf, with friends" in text(ann.client.get("/matches/"), ".match-list")
    assert "Friends" in text(ann.client.get("/stats/"), "main")
    assert (Standing.objects.count(), ann.open("challenge/").status_code) == (0, 404)


def test_a_shared_link_shows_the_sharers_point_of_view(client):
    _, bo = finished("Ann", "Bo")
    bo.client.post(f"{bo.url}share/")
    assert text(client.get(f"{bo.url}scorecard/"), "title").startswith("Bo’s scorecard")
    assert {client.get(bo.url + page).status_code for page in ("", "players/", "changes/")} == {404}


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_each_sharer_has_a_link_of_their_own_which_leads_only_to_their_pages(client):
    ann, bo = finished("Ann", "Bo")
    links = [
        html(each.client.post(f"{each.url}share/", follow=True)).css_first("#link") for each in (ann, bo)
    ]
    anns, bos = (link.attributes["value"] for link in links)
    assert [text(client.get(link), "title")[:4] for link in (anns, bos)] == ["Ann’", "Bo’s"]
    reached, ahead = {}, [bos]
    while ahead:
        if (page := urlsplit(address := ahead.pop()).path) not in reached:
            reached[page] = address
            for link in html(client.get(address)).css("main a[href]"):
                if bo.url in (onward := urljoin(address, link.attributes["href"])):
                    assert "seat=1" in onward, page
                    ahead.append(onward)
    assert any("/move/" in page for page in reached)
    bo.client.post(f"{bo.url}share/", {"stop": ""})
    assert {client.get(address).status_code for address in reached.values()} == {404}
    assert client.get(anns).status_code == 200


@pytest.mark.slow
def test_play_again_seats_the_same_people_under_the_same_rules_and_keeps_the_tally(client):
    terms = {"variant": "nine", "holes": 1, "clock": 86400, "rules": '{"lines": "rows"}', "hints": "on"}
    ann, bo = friends = waiting_room("Ann", "Bo", **terms)
    ann.play("add casual", "start")
    first, link, wins = ann.match, ann.link, {"Ann": 0, "Bo": 0, "Mina": 0}
    for _ in range(3):
        skip_to_hole_end(friends)
        for seat in ann.match.seats.filter(status=Status.WON):
            wins[seat.name] += 1
        shown = text(client.get(link), "#tally").removeprefix("Wins at this table: ").split(", ")
        assert sorted(shown) == sorted(f"{name} {count}" for name, count in wins.items() if count)
        bo.play_again()
        assert text(ann.look(), ".passing") == "Bo wants to play again."
        assert not bo.match.dealt
        assert ann.play_again().url == bo.url
    again = ann.match
    assert (again.dealt, again.format, again.clock, again.hints_allowed) == (True, first.format, 86400, True)
    assert [(seat.golfer_id, seat.level) for seat in again.seating] == [
        (seat.golfer_id, seat.level) for seat in first.seating
    ]


@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_several_who_press_play_again_at_once_get_one_new_table():
    friends = finished("Ann", "Bo", "Cy", "Di")
    at_once(*(friend.play_again for friend in friends))
    assert (len({friend.url for friend in friends}), Match.objects.count()) == (1, 2)
    assert (friends[0].match.dealt, friends[0].match.seat_count) == (True, 4)


@pytest.mark.slow
def test_a_rematch_need_not_wait_for_a_host_who_has_gone_and_binds_nobody_who_never_said_yes(monkeypatch):
    clock = StoppedClock(monkeypatch)
    ann, bo, cy = finished("Ann", "Bo", "Cy")
    ann.url = cy.url = bo.play_again().url
    assert "Your friends want to play again" in text(ann.client.get("/"), "#waiting")
    assert enabled(cy.open()) == {"ready"}
    cy.play("ready")
    Friend("Di").join(bo.link)
    clock.skip(minutes=1)
    bo.play("start")
    ann.leave()
    assert (ann.seat.status, len(html(ann.client.get("/matches/")).css(".match-list li"))) == (
        Status.UNPLAYED,
        1,
    )


@pytest.mark.parametrize("change", ["the game", "the computers"])
@pytest.mark.slow
def test_play_again_deals_nobody_into_a_table_that_has_been_changed(change):
    bo, ann = finished("Bo", "Ann")
    bo.play_again()
    if change == "the game":
        bo.post("options/", variant="six", holes=18)
    else:
        bo.play("add pro")
    assert enabled(ann.play_again().open()) == {"ready"}
    ann.play("ready")
    assert ann.match.dealt


def test_terms_that_are_saved_after_the_deal_change_nothing_and_say_so():
    ann, bo = finished("Ann", "Bo")
    bo.play_again()
    ann.play_again()
    page = bo.client.post(f"{bo.url}options/", {"holes": 18}, follow=True)
    assert ("The game was not changed" in text(page), bo.match.length) == (True, 1)


def test_the_winner_is_marked_and_the_history_names_the_friends(client):
    ann, *_ = finished("Ann", "Bo", "Cy")
    marked = [name for name, said in tags(client.get(ann.link)).items() if "Winner" in said]
    assert marked == [ann.match.seats.get(status=Status.WON).name]
    assert "With Bo and Cy" in text(ann.client.get("/matches/"), ".match-list")


@pytest.mark.slow
def test_a_rematch_that_is_played_out_without_someones_answer_counts_nothing_for_them():
    ann, bo, cy = finished("Ann", "Bo", "Cy")
    bo.url = ann.play_again().url
    cy.play_again()
    ann.play("start")
    ann.match.seats.filter(name="Bo").update(handed_over=True)
    play_out_hole([ann, cy])
    assert (bo.seat.status, bo.prompt) == (Status.UNPLAYED, "You sat this match out.")
    assert len(html(bo.client.get("/matches/")).css(".match-list li")) == 1


def test_someone_who_leaves_a_rematchs_room_and_sits_down_again_keeps_their_wins():
    ann, bo, _ = dealt("Ann", "Bo", "Cy", holes=1)
    win(ann.match, 1)
    bo.url = ann.play_again().url
    bo.leave()
    assert "Wins at this table: You 1" in text(bo.join(ann.link).open(), "#room")


def test_a_table_plays_again_after_everyone_has_left_its_rematch():
    ann, bo = friends = finished("Ann", "Bo")
    first = ann.url
    for step in (Friend.play_again, Friend.leave):
        for friend in friends:
            step(friend)
    ann.url = bo.url = first
    assert ann.play_again().url == bo.play_again().url
    ann.play("start")
    assert (Match.objects.count(), ann.match.dealt, ann.seat.playing) == (3, True, True)


def test_a_waiting_room_is_listed_as_unfinished_and_is_in_no_stats_or_download():
    (ann,) = waiting_room(Friend("Ann", signed_up("Ann")))
    assert "Not dealt" in text(ann.client.get("/matches/?result=playing"), ".match-list")
    assert text(ann.client.get("/stats/"), "h1") == "No stats yet"
    with archive(User.objects.get()) as file, ZipFile(file) as zipped:
        assert (len(zipped.namelist()), len(zipped.read("results.csv").splitlines())) == (3, 1)


def test_there_is_no_playing_again_before_the_end_or_for_someone_who_left():
    ann, bo, cy = dealt("Ann", "Bo", "Cy", variant="nine", holes=1)
    assert ann.client.post(f"{ann.url}new/", {"give_up": "yes"}).url == f"{ann.url}give-up/"
    ann.leave()
    play_out_hole([bo, cy])
    assert ann.client.post(f"{ann.url}new/").url == ann.url
    assert [seat.name for seat in bo.play_again().match.seating] == ["Bo", "Cy"]


def test_someone_removed_from_the_rematch_watches_it():
    ann, bo, cy = finished("Ann", "Bo", "Cy")
    ann.play_again()
    ann.play(f"remove {ann.match.seats.get(name='Cy').pk}")
    bo.play_again()
    page = cy.client.post(f"{cy.url}new/", follow=True)
    assert (page.redirect_chain[-1][0], enabled(page)) == (ann.link, set())
    assert Client().get(ann.link).status_code == 200
