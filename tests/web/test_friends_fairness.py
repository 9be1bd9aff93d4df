"""No turn is taken unfairly, nobody wins by being gone, and the table is told what happened."""

import pytest
from django.core.management import call_command

from games.play import outages
from games.play.models import Match, Status
from tests.accounts import PASSWORD, signed_up
from tests.friends import Friend, StoppedClock, dealt, play_out_hole, skip_to_hole_end, tags, turns
from tests.playing import hasty_move, html, text

pytestmark = pytest.mark.django_db

DAY = 24 * 60 * 60


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return StoppedClock(monkeypatch)


def notices(page):
    return [" ".join(notice.text().split()) for notice in html(page).css(".passing")]


@pytest.mark.parametrize("seconds", [30, DAY])
def test_whoever_gets_back_first_plays_their_overdue_turn(clock, seconds):
    fay, eli = dealt("Fay", "Eli", variant="nine", clock=seconds)
    clock.skip(days=3)
    assert "Play now" in text(fay.client.get("/"), "#waiting")
    assert "Fay’s turn · Time is up" in text(eli.client.get("/"), ".to-do")
    fay.open()
    clock.skip(seconds=15)
    eli.open()
    fay.play("draw", "swap 0")
    assert (turns(fay), fay.match.table().stand_in_moves) == ((1, 0), ())


def test_the_grace_is_short_and_comes_once_in_a_turn(clock):
    fay, eli = dealt("Fay", "Eli", variant="nine", clock=DAY)
    for _ in range(2):
        clock.skip(days=1)
        fay.open()
    assert (turns(fay), fay.moves) == ((0, 0), {"draw", "take"}), "her own page never takes it"
    eli.open()
    assert turns(fay) == (1, 0)


def test_a_press_from_a_page_that_slept_earns_the_grace_too(clock):
    fay, eli = dealt("Fay", "Eli", variant="nine", clock=DAY)
    clock.skip(days=2)
    fay.play("draw")
    eli.open()
    assert turns(fay) == (0, 0)
    clock.skip(minutes=2)
    eli.look()
    assert turns(fay) == (1, 0)


@pytest.mark.parametrize("first_back", ["the server", "Ann", "Bo"])
def test_an_outage_restarts_the_clock_and_the_press_made_in_it_is_played(clock, first_back):
    ann, bo = dealt("Ann", "Bo", variant="nine", clock=30)
    outages.beat()
    pressed_at = ann.match.revision
    clock.skip(seconds=40)
    {"the server": outages.beat, "Ann": ann.look, "Bo": bo.look}[first_back]()
    bo.look(), outages.beat()
    assert ann.press("draw", revision=pressed_at).status_code == 200
    assert (turns(ann), ann.seat.seconds_left) == ((0, 0), 30)
    for _ in range(6):
        clock.skip(seconds=5), outages.beat(), bo.look()
    assert turns(ann) == (1, 0)


def test_an_outage_gives_no_time_to_a_turn_that_was_overdue_before_it(clock):
    ann, bo = dealt("Ann", "Bo", variant="nine", clock=DAY)
    clock.skip(days=2), outages.beat(), clock.skip(minutes=5)
    outages.beat(), bo.open()
    assert turns(ann) == (1, 0)


@pytest.mark.parametrize(("hours_in", "hours_left"), [(4, 20), (20, 24)])
def test_a_days_clock_gets_the_lost_time_back_or_if_it_ran_out_starts_again(clock, hours_in, hours_left):
    ann, _ = dealt("Ann", "Bo", variant="nine", clock=DAY)
    clock.skip(hours=hours_in), outages.beat(), clock.skip(hours=8), outages.beat()
    assert ann.seat.seconds_left == hours_left * 60 * 60


def test_with_no_clock_an_outage_restarts_the_minute_before_the_others_may_ask(clock):
    _, bo = dealt("Ann", "Bo", variant="nine")
    outages.beat(), clock.skip(minutes=5)
    assert (bo.post("stand-in/").status_code, turns(bo)) == (409, (0, 0))


def test_home_says_whose_turn_it_is_and_the_time_left(clock):
    eli, fay = dealt("Eli", "Fay", variant="nine", clock=DAY)
    clock.skip(hours=5)
    assert "Eli’s turn · 19 h left" in text(fay.client.get("/"), ".to-do")
    assert "19 h left" in text(eli.client.get("/"), "#waiting")


def test_a_player_is_told_of_a_turn_played_for_her_until_she_next_moves(clock):
    cy, bo = dealt("Cy", "Bo", variant="nine", clock=DAY)
    clock.skip(days=1), bo.open(), bo.play("draw", "swap 0")
    assert notices(cy.open()) == ["The computer played your last turn."]
    assert notices(cy.press("draw")) == []


@pytest.mark.parametrize("others_ready", [True, False])
@pytest.mark.parametrize("going", ["leaves", "deletes the account"])
@pytest.mark.slow
@pytest.mark.sqlite_only
def test_when_the_host_goes_between_holes_each_is_told_and_the_new_host_is_named(going, others_ready):
    ann, bo, cy = friends = dealt(Friend("Ann", signed_up("Ann")), "Bo", "Cy", variant="nine", holes=2)
    skip_to_hole_end(friends)
    cy.play("next"), bo.play("next") if others_ready else None
    ann.leave() if going == "leaves" else ann.client.post("/accounts/delete/", {"password": PASSWORD})
    None if others_ready else bo.play("next")
    left = f"{'Ann' if going == 'leaves' else 'Former player'} has left. The computer plays those cards now."
    assert (bo.match.hole_number, notices(bo.open())) == (2, [left, "You are the host now."])
    assert notices(cy.open()) == [left, "Bo is the host now."]


@pytest.mark.parametrize("going", ["leaves", "deletes the account"])
@pytest.mark.slow
def test_an_offer_to_play_again_goes_with_whoever_made_it(going):
    ann, bo = friends = dealt(Friend("Ann", signed_up("Ann")), "Bo", variant="nine", holes=1)
    skip_to_hole_end(friends)
    ann.play_again()
    assert notices(bo.look()) == ["Ann wants to play again."]
    ann.leave() if going == "leaves" else ann.client.post("/accounts/delete/", {"password": PASSWORD})
    assert ("play again" in text(bo.client.get("/")), notices(bo.look())) == (False, [])
    assert Match.objects.count() == 1
    assert bo.play_again().open().status_code == 200


@pytest.mark.parametrize("going", ["leaves", "deletes the account", "never opens it", "walks away"])
@pytest.mark.parametrize("net", ["off", "on"])
@pytest.mark.slow
@pytest.mark.sqlite_only
def test_the_best_who_stayed_wins_on_every_page(client, clock, going, net):
    bo, ivy = dealt("Bo", Friend("Ivy", signed_up("Ivy")), variant="nine", holes=1, net=net)
    if silent := going in ("never opens it", "walks away"):
        bo.play("draw", "swap 0"), ivy.play("draw") if going == "walks away" else None
        clock.skip(minutes=1), bo.post("stand-in/", carry_on="yes")
    else:
        ivy.leave() if going == "leaves" else ivy.client.post("/accounts/delete/", {"password": PASSWORD})
    play_out_hole([bo])
    own, hers = bo.match.table().totals
    assert hers < own
    table = bo.open()
    assert text(table, "#prompt").startswith("You win!")
    assert [place.text(strip=True) for place in html(table).css("#places li > span")] == [
        "1st",
        "Gone" if silent else "Left",
    ]
    assert text(table, "#tally") == "Wins at this table: You 1"
    assert list(tags(table).values()) == [["Gone" if silent else "Left"]]
    assert text(client.get(bo.link), "#prompt").startswith("Bo wins.")
    assert text(bo.open("scorecard/"), "#result").startswith("You won, as the only one who stayed.")
    assert "You won, as the only one who stayed" in text(bo.open("review/"))
    assert text(bo.client.get("/matches/?result=won"), ".match-list").startswith(f"Won Total {own}")
    assert "won 1 of 1" in text(bo.client.get("/"), ".welcome")
    call_command("replay_matches")


@pytest.mark.slow
def test_someone_who_misses_only_the_last_turn_keeps_their_place(clock):
    ann, bo = dealt("Ann", "Bo", variant="nine", holes=1, clock=DAY)
    while not (table := ann.match.table()).over:
        if table.to_move == 0 and len(table.hole.face_down[0]) == 1:
            clock.skip(days=1), bo.look()
        else:
            (ann, bo)[table.to_move].play(hasty_move(table))
    assert (bool(ann.match.table().stand_in_moves), ann.seat.finished) == (True, True)


@pytest.mark.slow
def test_the_margin_is_over_the_next_best_who_stayed():
    ivy, *others = dealt("Ivy", "Bo", "Cy", variant="nine", holes=1)
    ivy.leave(), play_out_hole(others)
    winner, second = sorted(others, key=lambda friend: friend.seat.total)
    assert ivy.match.table().totals[0] < winner.seat.total < second.seat.total
    assert (winner.seat.status, winner.seat.rival_total) == (Status.WON, second.seat.total)
    assert second.prompt.startswith(f"{winner.name} wins.")
    margin = second.seat.total - winner.seat.total
    assert (
        text(second.open("scorecard/"), "#result") == f"You lost by {margin}. Ivy had gone, and got no place."
    )
    call_command("replay_matches")


@pytest.mark.slow
def test_watching_ends_a_day_after_the_match(client, clock):
    ann, _ = friends = dealt("Ann", "Bo", variant="nine", holes=1)
    skip_to_hole_end(friends)
    pages = [ann.link + page for page in ("", "pile/", "rules/", "changes/")]
    clock.skip(hours=23)
    assert {client.get(page).status_code for page in pages} == {200}
    clock.skip(hours=1)
    refusals = [client.get(page) for page in pages] + [client.post(ann.link, {"name": "Cy"})]
    assert {(page.status_code, "Ann" in text(page)) for page in refusals} == {(404, False)}
    assert ann.client.get(ann.link).url == ann.url
    ann.play_again()
    assert Friend("Cy").join(ann.link).seat.playing
