"""A closed round's results stand, whatever anyone but its organiser does afterwards."""

import csv
import io
from zipfile import ZipFile

import pytest
from django.core.management import call_command
from django.test import Client

from games.groups.models import GameResult
from games.play.models import Golfer, HoleScore
from games.play.seating import give_up
from tests.accounts import PASSWORD, sign_in, signed_up
from tests.events import enter, hold, remove, rename, score
from tests.playing import html, text
from tests.rounds import Clock, add_hole, finish, rows

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def organiser():
    return signed_up("Olive")


@pytest.fixture(params=["by hand", "by the clock"])
def close(request, organiser, clock):
    """By the clock, no page is read and nothing is stored until the test goes on."""

    def close(event):
        if request.param == "by hand":
            organiser.post(f"{event}close/")
        else:
            organiser.post(f"{event}amend/", {"closes": clock.skip(minutes=0).replace(hour=23).isoformat()})
            clock.skip(days=1)

    return close


def lines(event):
    return Client().get(f"{event}results.csv").content.decode("utf-8-sig").splitlines()[1:]


def season(event):
    return rows(Client().get(f"{event}season/"))


def play_season(organiser, browsers, totals):
    """Returns the rounds, all closed, and each round's seats by name."""
    rounds, seats = [], []
    for each in totals:
        rounds.append(organiser.post(f"{rounds[-1]}next/").url if rounds else hold(organiser, holes=1))
        seats.append(
            {
                name: score(rounds[-1], name, total, browsers[name])
                for name, total in zip(browsers, each, strict=True)
            }
        )
        organiser.post(f"{rounds[-1]}close/")
    return rounds, seats


@pytest.mark.slow
def test_a_deleted_account_leaves_a_former_player_and_the_season_as_it_was(organiser):
    browsers = {"Amy": Client(), "Ben": Client(), "Mo": signed_up("Mo")}
    rounds, _ = play_season(organiser, browsers, [(1, 9, 5)] * 2 + [(5, 1, 9)] * 2 + [(9, 1, 9)])
    assert season(rounds[0]) == ["1 Amy 3 3 2 2 1 11", "1 Ben 1 1 3 3 3 11", "3 Mo 2 2 1 1 1 7"]
    before = [lines(event) for event in rounds], text(organiser.get(rounds[0]), "#holes")
    assert "Former player" in text(browsers["Mo"].get("/accounts/delete/"))
    browsers["Mo"].post("/accounts/delete/", {"password": PASSWORD})
    assert season(rounds[0]) == ["1 Amy 3 3 2 2 1 11", "1 Ben 1 1 3 3 3 11", "3 Former player 2 2 1 1 1 7"]
    after = [[line.replace("Former player", "Mo") for line in lines(event)] for event in rounds]
    assert (after, text(organiser.get(rounds[0]), "#holes")) == before
    assert "Former player scored 5 2nd These cards are no longer kept." in text(
        organiser.get(f"{rounds[0]}hole/1/")
    )
    assert not GameResult.objects.filter(name="Mo").exists()


def test_clean_up_leaves_a_guests_win(organiser, close):
    event = hold(organiser)
    winner, _ = score(event, "Gus", 1), score(event, "Ann", 9)
    close(event)
    Golfer.objects.filter(pk=winner.golfer_id).update(last_visit="2001-01-01")
    call_command("clean_up")
    assert lines(event) == ["1,Former player,finished,2,1,,2.0", "2,Ann,finished,2,9,,2.0"]


@pytest.mark.parametrize("afterwards", ["finishes", "gives up", "is reviewed again"])
def test_no_column_changes_with_what_is_done_after_the_close(organiser, close, afterwards):
    event = hold(organiser)
    score(event, "Ann", 9)
    late = add_hole(enter(event, "Bo"), 3)
    close(event)
    if afterwards == "is reviewed again":
        late.match.holes.update(evaluator="older")
        call_command("review_matches")
        assert HoleScore.objects.get(seat=late).strokes_lost is not None
        HoleScore.objects.update(strokes_lost=99)
    else:
        finish(late, 4) if afterwards == "finishes" else give_up(late)
    assert [line.rsplit(",", 1)[0] for line in lines(event)] == ["1,Ann,finished,2,9,", ",Bo,playing,1,3,"]
    assert lines(event)[0].endswith(",2.0")


@pytest.mark.parametrize("account", ["has no move", "has a move", "finished"])
def test_a_guests_win_stands_when_they_sign_in_to_an_account_that_entered_first(
    client, organiser, close, account
):
    event = hold(organiser)
    first = enter(event, "Ann", signed_up("Ann"))
    {"has no move": lambda *_: None, "has a move": add_hole, "finished": finish}[account](first, 8)
    won, _ = score(event, "Annie", 1, client), score(event, "Bo", 5)
    close(event)
    sign_in(client, "Ann")
    assert (lines(event)[:2], len(lines(event))) == (
        ["1,Annie,finished,2,1,,2.0", "2,Bo,finished,2,5,,2.0"],
        3,
    )
    assert "1st of" in text(client.get(won.get_absolute_url()), "#prompt")
    assert "You came 1st" in text(client.get(event), "#own-place")


def test_in_an_open_round_an_entry_with_no_move_gives_way(client, organiser):
    event = hold(organiser)
    enter(event, "Ann", signed_up("Ann")), score(event, "Annie", 1, client)
    sign_in(client, "Ann")
    assert (lines(event), season(event)) == (["1,Annie,finished,2,1,,2.0"], ["1 Annie 1 1"])


@pytest.mark.slow
def test_a_sign_in_does_not_add_two_players_closed_rounds_together(client, organiser):
    ann, bo = signed_up("Ann"), Client()
    (first,), _ = play_season(organiser, {"Ann": ann, "Bo": bo}, [(1, 5)])
    second = organiser.post(f"{first}next/").url
    score(second, "Annie", 1, client), score(second, "Bo", 1, bo), score(second, "Cy", 9)
    organiser.post(f"{second}close/")
    before = season(first)
    sign_in(client, "Ann")
    assert season(first) == before == ["1 Bo 1 2 3", "2 Ann 2 0 2", "2 Annie 0 2 2", "4 Cy 0 1 1"]
    score(organiser.post(f"{second}next/").url, "Ann", 1, client)
    assert season(first)[:3] == ["1 Ann 2 0 1 3", "1 Bo 1 2 0 3", "3 Annie 0 2 0 2"]


@pytest.mark.slow
def test_a_removal_says_what_goes_spares_other_closed_rounds_and_can_be_undone(organiser):
    browsers = {"Ben": Client(), "Amy": Client()}
    rounds, seats = play_season(organiser, browsers, [(1, 5)] * 3)
    fourth = organiser.post(f"{rounds[-1]}next/").url
    score(fourth, "Ben", 1, browsers["Ben"])
    before, ben = (season(fourth), lines(rounds[0])), seats[0]["Ben"]
    told = text(organiser.get(f"{rounds[0]}players/{ben.pk}/remove/"), "#what-goes")
    assert ("standings of rounds 1 and 4" in told, "keep their part in rounds 2 and 3" in told) == (
        True,
        True,
    )
    remove(organiser, rounds[0], ben)
    assert season(fourth) == ["1 Ben 0 2 2 0 4", "2 Amy 1 1 1 0 3"]
    assert lines(rounds[0]) == ["1,Amy,finished,1,5,,1.0"]
    remove(organiser, rounds[1], seats[1]["Ben"]), organiser.post(f"{fourth}close/")
    fifth = organiser.post(f"{fourth}next/").url
    assert browsers["Ben"].post(fifth, {"name": "Ben"}).status_code == 409

    def undo(event):
        organiser.post(
            html(organiser.get(f"{event}players/")).css_first("#removed form").attributes["action"]
        )

    undo(rounds[0])
    assert (season(fourth)[0], lines(rounds[0])) == ("1 Ben 2 0 2 1 0 5", before[1])
    undo(rounds[1])
    assert season(fourth) == ["1 Ben 2 2 2 1 0 7", "2 Amy 1 1 1 0 0 3"]
    assert enter(fifth, "Ben", browsers["Ben"]).playing


def test_someone_put_back_does_not_share_a_name_that_was_taken_meanwhile(organiser):
    event = hold(organiser)
    first, second = score(event, "Ann", 1), score(event, "Ann", 5)
    remove(organiser, event, first), rename(organiser, event, second, "Ann")
    assert Client().post(f"{event}players/{first.pk}/put-back/").status_code == 403
    organiser.post(f"{event}players/{first.pk}/put-back/")
    assert season(event) == ["1 Ann 2 2 2", "2 Ann 1 1"]


@pytest.mark.parametrize("second_has_a_move", [False, True])
def test_a_removal_can_still_be_undone_after_a_sign_in(client, organiser, second_has_a_move):
    event = hold(organiser)
    remove(organiser, event, first := score(event, "Ben", 1, signed_up("Ben")))
    second = enter(event, "Benny", client)
    add_hole(second, 3) if second_has_a_move else None
    sign_in(client, "Ben")
    organiser.post(f"{event}players/{first.pk}/put-back/")
    assert season(event) == ["1 Ben 1 1", "Benny 0 0"][: 1 + second_has_a_move]


def test_a_sign_in_gives_no_second_go_at_a_round_that_one_was_removed_from(client, organiser):
    score(event := hold(organiser), "Benny", 1, client)
    second = organiser.post(f"{event}next/").url
    remove(organiser, second, score(second, "Ben", 1, signed_up("Ben")))
    sign_in(client, "Ben")
    assert client.post(second).status_code == 409


def test_removing_an_unused_entry_after_the_sign_in_takes_out_nothing_else(client, organiser):
    unused = enter(event := hold(organiser), "Olga", signed_up("Olga"))
    score(event, "Olga", 1, client), organiser.post(f"{event}close/")
    score(second := organiser.post(f"{event}next/").url, "Olga 2", 1, client)
    sign_in(client, "Olga"), remove(organiser, event, unused)
    score(organiser.post(f"{second}next/").url, "Olga 2", 1, client)
    assert season(event) == ["1 Olga 2 1 1 1 3"]


def test_the_organiser_can_still_remove_a_former_player(organiser):
    (event,), (seats,) = play_season(organiser, {"Mo": (mo := signed_up("Mo")), "Amy": Client()}, [(1, 5)])
    mo.post("/accounts/delete/", {"password": PASSWORD})
    remove(organiser, event, seats["Mo"])
    assert season(event) == ["1 Amy 1 1"]


def test_the_download_has_each_events_title_round_and_place(organiser, close):
    ann, event = signed_up("Ann"), hold(organiser, title="=Cup")
    score(event, "Ann", 60, ann), close(event)
    second = organiser.post(f"{event}next/").url
    score(second, "Ann", 60, ann), score(second, "Bo", 1)
    results = ZipFile(io.BytesIO(ann.post("/accounts/download/").getvalue())).read("results.csv").decode()
    assert [
        [row[column] for column in ("event", "round", "place", "status")]
        for row in csv.DictReader(io.StringIO(results))
    ] == [["'=Cup", "1", "1", "finished"], ["'=Cup", "2", "2", "finished"]]


@pytest.mark.parametrize("closes", ["2031-04-30", " 2031-4-30 ", "20310430", "2031-W18-3", "2031-02-30"])
def test_a_closing_date_with_no_time_is_refused(organiser, closes):
    refusal = organiser.post("/events/", {"title": "Cup", "closes": closes})
    assert (refusal.status_code, "a date and a time" in text(refusal, "#faults")) == (400, True)
