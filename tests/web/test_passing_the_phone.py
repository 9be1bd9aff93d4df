"""Several people who take turns at one device."""

import pytest
from django.core.management import call_command

from games.play.models import HoleScore, Match, Member, Status
from golfsite.accounts.models import User
from golfsite.accounts.services import set_reminders
from tests.accounts import delete_account, signed_up, signed_up_and_confirmed
from tests.friends import Friend, StoppedClock, turns, waiting_room
from tests.groups import Person, founded, results, table, win
from tests.playing import enabled, hasty_move, html, text
from tests.timed_work import deliver, set_up_mail

pytestmark = pytest.mark.django_db


def together(*others, client=None, **terms):
    (ann,) = waiting_room(Person("Ann", client), here=others or ["Tom"], **terms)
    return ann


def at_the_device(page):
    return html(page).css_first(".player .nameplate bdi").text()


def seat_here(friend, name):
    return friend.client.post(f"{friend.url}here/", {"here": name})


def play_hole(friend):
    while not (now := friend.match.table()).hole.over:
        friend.play(hasty_move(now))


def test_home_leads_straight_to_a_match_for_one_device(client):
    assert "/friends/here/" in client.get("/").text
    dealt = client.post("/friends/", {"name": "Ann", "here": ["Tom", "", "Mina"], "deal": "yes"}, follow=True)
    assert (text(dealt, "#prompt b"), [seat.name for seat in Match.objects.get().seating]) == (
        "Ann’s turn.",
        ["Ann", "Tom", "Mina"],
    )


@pytest.mark.parametrize(
    ("here", "named"),
    [([""], "at least two"), (["ann"], "“ann”"), (list("BCDEFG"), "room for 6"), (["x" * 31], "30 ch")],
)
def test_bad_names_are_named_and_open_no_table(client, here, named):
    refused = client.post("/friends/", {"name": "Ann", "here": here, "deal": "yes"})
    assert (refused.status_code, named in text(refused, "[role=alert]"), Match.objects.count()) == (
        400,
        True,
        0,
    )


@pytest.mark.slow
def test_the_table_turns_to_whoever_is_to_move_and_next_hole_is_one_press():
    ann = together("Tom", "Una", holes=2)
    ann.play("start")
    assert [at_the_device(ann.press(f"flip {n % 2}")) for n in range(6)] == [
        "Ann",
        "Tom",
        "Tom",
        "Una",
        "Una",
        "Ann",
    ]
    page = ann.press("draw", "swap 2")
    assert (text(page, ".next-up"), text(page, "#prompt b")) == ("Tom’s turn", "Tom’s turn.")
    assert ann.press("draw", revision=ann.match.revision - 1).status_code == 409
    assert "Tom’s turn" in text(ann.client.get("/"), "#waiting")
    play_hole(ann)
    assert "You" not in text(ann.open("log/"), ".sheet") + text(ann.look(), "#prompt")
    ann.play("next")
    assert ann.match.hole_number == 2


@pytest.mark.slow
def test_each_has_a_review_and_only_the_owners_seat_is_in_the_owners_record(client):
    ann = together(client=signed_up("Ann"), holes=1, variant="nine")
    ann.play("start")
    play_hole(ann)
    links = [link.attributes["href"] for link in html(ann.open()).css(".further a[href*=review]")]
    assert [text(ann.client.get(each), ".breakdown dt") for each in links] == [
        "Ann’s choices",
        "Tom’s choices",
    ]
    assert all(
        "seat=1" in link.attributes["href"]
        for link in html(ann.client.get(links[1])).css("a[href*='/move/']")
    )
    assert list(
        HoleScore.objects.filter(seat__golfer__user__username="Ann").values_list("seat__name", flat=True)
    ) == ["Ann"]
    assert len(html(ann.client.get("/matches/")).css(".match-list li")) == 1
    assert client.get(links[1]).status_code == 404
    call_command("replay_matches")


def test_a_room_seats_them_beside_computers_and_friends_elsewhere_who_see_none_of_their_cards():
    ann, bo = waiting_room("Ann", "Bo", variant="nine")
    assert [seat_here(bo, name).status_code for name in ("Tom", "tom", "Ann", "")] == [302, 400, 400, 400]
    ann.play("add casual", "start", "draw", "swap 0")
    bo.play("draw", "swap 0")
    assert (at_the_device(bo.press("draw")), ann.press("swap 0").status_code) == ("Tom", 400)
    assert (html(ann.look()).css("#hand [data-card]"), ann.prompt) == ([], "It is Tom’s turn.")
    bo.play("swap 0")
    assert (turns(ann), enabled(bo.look()), seat_here(bo, "Late").url) == ((1, 1, 1, 1), set(), bo.url)


def test_they_go_from_a_room_with_the_devices_owner_who_can_also_take_them_off():
    ann, bo = waiting_room("Ann", "Bo")
    for name in ("Tom", "Una"):
        seat_here(bo, name)
    bo.play(f"remove {bo.match.seats.get(name='Una').pk}")
    bo.leave()
    assert ([seat.name for seat in ann.match.seating], Member.objects.filter(golfer=None).count()) == (
        ["Ann"],
        0,
    )


@pytest.mark.parametrize("going", ["leaves", "is deleted"])
@pytest.mark.slow
def test_when_the_owner_goes_the_computer_plays_for_the_whole_device(going):
    ann, bo = waiting_room(Friend("Ann", signed_up("Ann")), "Bo", holes=1, here="Tom", variant="nine")
    ann.play("start", "draw", "swap 0")
    ann.leave() if going == "leaves" else delete_account(User.objects.get())
    play_hole(bo)
    assert [seat.status for seat in bo.match.seating] == [Status.GIVEN_UP, Status.GIVEN_UP, Status.WON]
    call_command("replay_matches")


def test_a_device_never_runs_the_clock_on_its_own_people_and_each_gets_time_to_open(monkeypatch):
    clock = StoppedClock(monkeypatch)
    ann, bo = waiting_room("Ann", "Bo", here="Tom", clock=30)
    ann.play("start")
    bo.play("flip 0", "flip 1")
    clock.skip(seconds=25)
    ann.play("flip 0", "flip 1")
    clock.skip(seconds=25)
    bo.look()
    clock.skip(minutes=5)
    assert (at_the_device(ann.look()), len(ann.moves)) == ("Tom", 6)


def test_a_rematch_is_one_press_and_keeps_each_ones_wins():
    ann = together(holes=1)
    ann.play("start")
    win(ann.match, 1)
    assert (text(ann.open(), "#prompt b"), text(ann.open(), "#tally")) == (
        "Tom wins.",
        "Wins at this table: Tom 1",
    )
    ann.play_again().play("flip 0", "flip 1")
    assert at_the_device(ann.look()) == "Tom"


def test_each_is_credited_in_the_group_and_a_member_can_move_to_their_own_device():
    ann, bo, cy = founded("Ann", "Bo", "Cy")
    ann.sit()
    for name in ("bo", "Cy", "Tom"):
        seat_here(ann, name)
    assert cy.sit().open().status_code == 200
    ann.play("start")
    assert bo.client.get(ann.url).status_code == 404
    win(ann.match, 1)
    assert (table(bo.visit())[0], sorted(row["name"] for row in results(bo))) == (
        "1 Bo 1 1 0.0",
        ["Ann", "Bo", "Cy", "Tom"],
    )
    assert text(bo.client.get("/stats/"), "h1") == "No stats yet"


def test_the_owner_is_reminded_of_a_sharers_turn_if_someone_elsewhere_is_waiting(settings, monkeypatch):
    set_up_mail(settings)
    clock, owner = StoppedClock(monkeypatch), signed_up_and_confirmed("Ann")
    set_reminders(User.objects.get(), True)
    ann, bo = waiting_room(Friend("Ann", owner), "Bo", variant="nine")
    seat_here(ann, "Tom")
    ann.play("start", "draw", "swap 0")
    clock.skip(minutes=5)
    bo.play("draw", "swap 0")
    assert [message.subject[-17:] for message in deliver()] == ["Your turn at Golf"]
