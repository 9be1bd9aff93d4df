"""Being away, the clock, the stand-in, leaving, and getting a seat back."""

import pytest
from django.core.management import call_command

from games.bots.review import review_hole
from games.engine.record import positions
from games.play.models import Golfer, HoleScore, Seat, Status
from golfsite.accounts.models import User
from tests.accounts import delete_account, sign_in, signed_up
from tests.friends import Friend, StoppedClock, dealt, play_out_hole, tags, turns
from tests.playing import hasty_move, html, text
from tests.rounds import at_once

pytestmark = pytest.mark.django_db

DAY = 24 * 60 * 60


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return StoppedClock(monkeypatch)


def held(page):
    return html(page).css_first("#hand").attributes["aria-label"]


def time_left(page):
    return int(html(page).css_first("#clock").attributes["data-seconds"])


def wait_with_page_open(clock, seconds, *friends):
    for _ in range(seconds // 5):
        clock.skip(seconds=5)
        for friend in friends:
            friend.look()


def test_away_means_no_page_open_and_whoever_returns_has_their_seat_and_card(clock):
    ann, bo = dealt("Ann", "Bo", variant="nine")
    ann.play("draw")
    card = held(ann.look())
    assert tags(bo.look()) == {"Ann": []}
    clock.skip(days=40)
    assert (tags(bo.look()), bo.prompt.startswith("It is Ann’s turn. Ann is away.")) == (
        {"Ann": ["Away"]},
        True,
    )
    assert (held(ann.open()), turns(ann), tags(bo.look())) == (card, (0, 0), {"Ann": []})


def test_when_time_runs_out_club_plays_that_turn_and_the_next_clock_starts_then(clock):
    ann, bo, cy = dealt("Ann", "Bo", "Cy", variant="nine", clock=30)
    clock.skip(seconds=12)
    ann.play("take", "put back", "draw")
    assert time_left(cy.look()) == 18, "the server says how long is left, and a press does not renew it"
    clock.skip(seconds=17)
    assert (time_left(bo.look()), turns(ann)) == (1, (0, 0, 0))
    clock.skip(seconds=20)
    page = cy.look()
    assert (time_left(page), turns(ann)) == (30, (1, 0, 0))
    assert text(page, ".log li").startswith("Ann’s stand-in drew")
    assert ann.prompt == "The computer played your last turn. It is Bo’s turn. Bo is away."


def test_the_clock_covers_opening_flips_and_next_hole(clock):
    ann, bo, _ = friends = dealt("Ann", "Bo", "Cy", clock=DAY, holes=2)
    bo.play("flip 0")
    clock.skip(days=1)
    bo.open(), bo.play("flip 1")
    assert ann.moves == {"draw", "take"}
    assert ann.match.table().stand_in_moves == (0, 1, 4, 5)
    play_out_hole(friends)
    ann.play("next")
    clock.skip(days=1)
    assert (len(ann.moves), ann.match.hole_number, time_left(ann.look())) == (6, 2, DAY)


@pytest.mark.parametrize("seconds", [30, DAY])
def test_a_table_that_everyone_left_for_a_week_has_waited_and_a_watcher_advances_nothing(
    client, clock, seconds
):
    ann, bo, cy = dealt("Ann", "Bo", "Cy", variant="nine", clock=seconds)
    for _ in range(7):
        clock.skip(days=1)
        assert time_left(client.get(ann.link)) == 0
        client.get(f"{ann.link}changes/")
    assert turns(ann) == (0, 0, 0)
    for friend in (cy, bo, ann):
        friend.open()
    assert turns(ann) == (1, 0, 0)


def test_after_a_week_in_the_opening_only_the_flips_have_timed_out(clock):
    friends = dealt("Ann", "Bo", "Cy", clock=DAY)
    clock.skip(days=7)
    friends[2].open(), friends[2].play("flip 0", "flip 1")
    assert (len(friends[0].match.table().hole.moves), time_left(friends[0].look())) == (6, DAY)


def test_someone_who_has_left_advances_nothing(clock):
    ann, _, cy = dealt("Ann", "Bo", "Cy", variant="nine", clock=DAY)
    cy.leave()
    clock.skip(days=2)
    assert (time_left(cy.look()), time_left(cy.open()), turns(ann)) == (0, 0, (0, 0, 0))


@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_a_turn_that_times_out_as_its_move_arrives_or_is_reported_twice_is_played_once(clock):
    for _ in range(3):
        ann, bo, cy = dealt("Ann", "Bo", "Cy", variant="nine", clock=30)
        ann.play("draw")
        clock.skip(seconds=30)
        revision = ann.match.revision
        pressed, *_ = at_once(lambda a=ann, r=revision: a.press("swap 8", revision=r), bo.look, cy.look)
        table = ann.match.table()
        assert (len(table.hole.moves), ann.match.revision) == (2, revision + 1)
        assert pressed.status_code == (409 if table.stand_in_moves else 200)


def test_after_two_timeouts_the_stand_in_carries_on_until_the_person_returns(clock):
    ann, bo = dealt("Ann", "Bo", variant="nine", clock=30)
    for _ in range(2):
        wait_with_page_open(clock, 30, ann, bo)
        bo.play("draw", "swap 0")
    assert (turns(ann), tags(bo.look())) == ((3, 2), {"Ann": ["Stand-in"]})
    assert ann.prompt.startswith("The computer is playing for you.")
    ann.client.get(html(ann.look()).css_first("#back").attributes["href"])
    bo.play("draw", "swap 0")
    assert (turns(ann), time_left(ann.look()), ann.moves) == ((3, 3), 30, {"draw", "take"})


def test_the_stand_in_never_carries_on_with_nobody_there(clock):
    ann, bo = dealt("Ann", "Bo", variant="nine", clock=30)
    wait_with_page_open(clock, 300, bo)
    assert (turns(ann), bo.moves) == ((1, 0), {"draw", "take"})


def test_when_everyone_is_handed_over_whoever_is_looking_can_start_the_table_again(clock):
    ann, bo = dealt("Ann", "Bo", variant="nine", clock=30)
    wait_with_page_open(clock, 300, ann, bo)
    assert (turns(ann), bo.prompt) == ((2, 2), "The table is paused. Press “I’m back” to play on.")
    bo.client.get(html(bo.look()).css_first("#back").attributes["href"])
    assert (turns(ann), bo.moves) == ((3, 2), {"draw", "take"})


def test_on_the_day_clock_it_is_only_ever_one_turn(clock):
    ann, bo = dealt("Ann", "Bo", variant="nine", clock=DAY)
    for _ in range(3):
        clock.skip(days=1)
        bo.look()
        bo.play("draw", "swap 0")
    assert (turns(ann), bo.post("stand-in/").status_code) == ((3, 3), 409)


def test_with_no_clock_anyone_may_call_for_one_turn_after_a_minute_and_the_host_for_more(clock):
    ann, bo, cy = dealt("Ann", "Bo", "Cy", variant="nine")
    ann.play("draw", "swap 0")
    clock.skip(seconds=59)
    assert (html(cy.look()).css("#stand-in"), cy.post("stand-in/").status_code) == ([], 409)
    clock.skip(seconds=1)
    assert [len(html(each.look()).css("#stand-in, #carry-on")) for each in (ann, bo, cy)] == [2, 0, 1]
    assert cy.post("stand-in/", carry_on="yes").status_code == 400
    drawn_at = ann.match.revision
    assert cy.post("stand-in/").status_code == 200
    clock.skip(minutes=5)
    assert ann.post("stand-in/", revision=drawn_at).status_code == 409, "that page asked for Bo's turn"
    assert turns(ann) == (1, 1, 0)

    assert ann.post("stand-in/", carry_on="yes").status_code == 200
    ann.play("draw", "swap 0")
    bo.play("draw", "swap 0")
    assert turns(ann) == (2, 2, 2)
    cy.open()
    ann.play("draw", "swap 0")
    bo.play("draw", "swap 0")
    assert cy.moves == {"draw", "take"}


def test_the_stand_ins_moves_are_marked_and_not_charged(clock):
    ann, bo = dealt("Ann", "Bo", holes=1, clock=30)
    bo.play("flip 0", "flip 1")
    while not (table := ann.match.table()).over:
        if table.to_move == 0:
            clock.skip(seconds=30)
            bo.look()
        else:
            bo.play(hasty_move(table))
    assert text(bo.look(), ".opponents .caption") == "Stand-in played"
    assert review_hole(table.hole).strokes_lost(0) > 0
    assert [score.strokes_lost > 0 for score in HoleScore.objects.order_by("seat__number")] == [False, True]
    marked = ann.open("record.json").json()["holes"][0]["stand_in"]
    assert marked == [move for move, hole in enumerate(positions(table.hole)[:-1]) if hole.seat == 0]
    assert text(ann.open("hole/1/?step=5"), "#told").startswith("Hole 1. Your stand-in ")
    assert text(ann.open("review/"), ".opening h2") == "The computer made all of your moves"
    assert "played best" not in ann.prompt
    call_command("replay_matches")


@pytest.mark.slow
def test_a_player_may_leave_on_their_turn_owing_the_last_turn_or_leading_the_next_hole():
    ann, bo, cy, di = friends = dealt("Ann", "Bo", "Cy", "Di", holes=2, rules='{"opening": 0}')
    ann.play("draw")
    ann.leave()
    assert (turns(bo), text(bo.look(), ".passing")[:13]) == ((1, 0, 0, 0), "Ann has left.")
    while (table := bo.match.table()).hole.out is None or table.to_move != 2:
        friends[table.to_move].play(hasty_move(table))
    cy.leave()
    play_out_hole([bo, di])
    di.play("next")
    bo.leave()
    assert (di.match.hole_number, turns(di), di.match.holes.count()) == (2, (0, 1, 1, 0), 1)
    assert [seat.name for seat in di.match.seating] == ["Ann", "Bo", "Cy", "Di"]
    play_out_hole([di])
    assert (di.seat.finished, ann.seat.status, ann.prompt) == (True, Status.GIVEN_UP, "You left this match.")
    call_command("replay_matches")


def test_when_the_host_leaves_after_the_deal_another_is_host_and_the_link_works(client, clock):
    ann, bo, _ = dealt("Ann", "Bo", "Cy")
    ann.leave()
    bo.play("flip 0", "flip 1")
    clock.skip(minutes=1)
    assert html(bo.look()).css("#carry-on")
    for watcher in (client, ann.client):
        assert tags(watcher.get(bo.link))["Ann"] == ["Left"]


def expire(friend):
    Golfer.objects.filter(seats=friend.seat).update(last_visit="2001-01-01")
    call_command("clean_up")


@pytest.mark.parametrize("going", ["account", "guest"])
@pytest.mark.slow
def test_the_others_keep_the_match_with_the_name_gone_when_a_player_is_deleted(client, going):
    ann, bo = friends = dealt(
        Friend("Anneliese", signed_up("Anneliese") if going == "account" else None), "Bo", holes=2
    )
    play_out_hole(friends)
    bo.play("next")
    delete_account(User.objects.get()) if going == "account" else expire(ann)
    play_out_hole([bo])
    pages = [
        bo.open(page) for page in ("", "log/", "players/", "scorecard/", "review/", "hole/1/", "record.json")
    ]
    pages += [client.get(bo.link), bo.client.get("/matches/"), bo.play_again().open()]
    assert [(page.status_code, b"Anneliese" in page.content) for page in pages] == [(200, False)] * 10
    call_command("replay_matches")


@pytest.mark.slow
def test_two_guests_who_sign_in_to_one_account_lose_nothing():
    signed_up("Ada")
    ann, bo, cy = dealt("Ann", "Bo", "Cy", holes=1)
    for friend in (ann, bo):
        sign_in(friend.client)
    ann.play("flip 0")
    drawn_at = ann.match.revision
    assert [ann.press("flip 1", revision=drawn_at).status_code for _ in range(2)] == [200, 409]
    play_out_hole([ann, bo, cy])
    assert Seat.objects.filter(golfer__user__username="Ada").finished().count() == 2
    paths = [
        "/",
        "/matches/",
        "/stats/",
        *(ann.url + page for page in ("", "players/", "scorecard/", "review/")),
    ]
    assert {bo.client.get(path).status_code for path in paths} == {200}
    assert [seat.name for seat in bo.play_again().match.seating] == ["Ann", "Cy"]


def test_an_account_with_two_seats_leaves_them_both():
    signed_up("Ada")
    ann, bo, cy = dealt("Ann", "Bo", "Cy")
    for friend in (ann, bo):
        sign_in(friend.client)
    ann.leave()
    assert tags(cy.look()) == {"Ann": ["Left"], "Bo": ["Left"]}
