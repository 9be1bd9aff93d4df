"""What is pushed, to whom and when."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.test import Client

from games.play.models import Match
from golfsite.accounts.notifying import night
from tests.accounts import signed_up_and_confirmed
from tests.friends import HTMX, Friend, StoppedClock, dealt, link_on, skip_to_hole_end, waiting_room
from tests.groups import Person, founded
from tests.playing import html, play_holes, seat_of, start, text
from tests.timed_work import deliver, do_due_work, set_up_mail

pytestmark = pytest.mark.django_db

DAY = 24 * 60 * 60
TOKYO = "Asia/Tokyo"  # where the stopped clock says 21:00


@pytest.fixture
def clock(monkeypatch):
    clock = StoppedClock(monkeypatch)
    clock.time = datetime.combine(clock.time.date(), datetime.min.time(), UTC) + timedelta(hours=12)
    return clock


@pytest.fixture
def after(clock):
    """What a device gets, once that much more time has passed."""

    def after(phone, **length):
        clock.skip(**length)
        do_due_work()
        return phone.read()

    return after


@pytest.fixture
def table(push_service, clock):
    """Ann is to move, and Bo is away with a phone that has subscribed."""

    def table(bo="Bo", zone="", **terms):
        ann, bo = dealt("Ann", bo, **{"variant": "nine"} | terms)
        phone = push_service.subscribe(bo.client, time_zone=zone)
        clock.skip(minutes=1)
        return ann, bo, phone

    return table


def said(messages):
    return [(each["title"], each["body"]) for each in messages]


def turn(*friends):
    for friend in friends:
        friend.play("draw", "swap 0")


def test_a_guest_who_is_away_is_told_at_once_and_once_for_each_turn(table, after):
    ann, bo, phone = table()
    turn(ann)
    (first,) = after(phone)
    assert said([first]) == [("Your turn", "Nine Card Golf with Ann, on hole 1 of 9.")]
    assert (first["url"], first["turns"]) == (bo.url, 1)
    assert after(phone, days=2) == []

    turn(bo)
    assert after(phone, minutes=1) == []
    turn(ann)
    (second,) = after(phone)
    assert (second["tag"], second["headers"]["Topic"]) == (first["tag"], first["headers"]["Topic"])
    assert len(second["headers"]["Topic"]) == 32


def test_it_waits_while_the_table_is_in_sight_and_then_goes_within_a_minute(table, after):
    ann, bo, phone = table()
    bo.look()
    turn(ann)
    for _ in range(4):
        assert after(phone, seconds=1) == []
        bo.look(seen="", tab="shown")
        assert after(phone, seconds=36) == []
    bo.look(seen="", tab="hidden")
    assert len(after(phone, seconds=10)) == 1


def test_a_hidden_tab_hears_before_a_thirty_second_clock_runs_out(push_service, after):
    ann, bo = dealt("Ann", "Bo", variant="nine", clock=30)
    phone = push_service.subscribe(bo.client)
    bo.look()
    turn(ann)
    bo.look(seen="", tab="hidden")
    (message,) = after(phone, seconds=15)
    assert message["title"] == "Your turn"
    assert after(phone, seconds=14) + after(phone, days=1) == []


def test_a_turn_that_follows_ones_own_press_waits_as_a_table_in_sight_does(push_service, after):
    ann, bo = dealt("Ann", "Bo")
    phone = push_service.subscribe(ann.client)
    bo.play("flip 0", "flip 1")
    ann.play("flip 0", "flip 1")
    assert after(phone, seconds=40) == []
    assert len(after(phone, seconds=10)) == 1


@pytest.mark.parametrize(
    "meanwhile",
    [
        pytest.param(lambda ann, bo: bo.open(), id="he opens the table"),
        pytest.param(lambda ann, bo: turn(bo), id="he moves"),
        pytest.param(lambda ann, bo: bo.leave(), id="he leaves"),
        pytest.param(lambda ann, bo: ann.post("stand-in/"), id="the computer plays it"),
        pytest.param(lambda ann, bo: Match.objects.all().delete(), id="the match is deleted"),
    ],
)
def test_none_goes_once_it_is_seen_or_no_longer_true(table, after, clock, meanwhile):
    ann, bo, phone = table()
    turn(ann)
    clock.skip(minutes=2)
    meanwhile(ann, bo)
    assert after(phone, hours=1) == []


def test_one_more_goes_before_the_deadline_even_if_the_turn_was_seen(table, after):
    ann, bo, phone = table(clock=DAY)
    turn(ann)
    (first,) = after(phone)
    bo.open()
    assert after(phone, hours=20) == []
    (warning,) = after(phone, hours=1)
    assert warning["body"].startswith("The computer may play this turn in 3\xa0hours.")
    assert (warning["tag"], warning["headers"]["TTL"]) == (first["tag"], str(3 * 60 * 60))
    assert after(phone, hours=2) == []

    turn(bo, ann)
    assert len(after(phone, minutes=1)) == 1
    turn(bo)
    assert after(phone, hours=22) == []


def test_push_and_mail_both_wait_out_the_night(table, after, clock, settings):
    set_up_mail(settings)
    browser = signed_up_and_confirmed("Bo", "bo@example.org")
    browser.post("/accounts/reminders/")
    ann, _, phone = table(Friend("Bo", browser), TOKYO)
    clock.skip(hours=1)
    turn(ann)
    for hours, sent in ((0, 0), (9.9, 0), (0.1, 1), (24, 0)):
        clock.skip(hours=hours)
        assert (len(deliver()), len(phone.read())) == (sent, sent)


@pytest.mark.parametrize("zone", [TOKYO, "Europe/London", "America/St_Johns"])
def test_a_days_warning_comes_by_day_and_leaves_time_to_play(zone):
    zone = ZoneInfo(zone)
    for halves in range(96):  # over a change of the clocks
        deadline = datetime(2031, 3, 29, 12, tzinfo=UTC) + timedelta(minutes=30 * halves)
        at = night.warning_time(deadline, zone)
        assert 8 <= at.astimezone(zone).hour < 22
        assert timedelta(hours=1) <= deadline - at <= timedelta(hours=13)


def test_a_turn_that_came_before_the_device_did_is_told_too(push_service, after):
    ann, bo = dealt("Ann", "Bo", variant="nine")
    turn(ann)
    phone = push_service.subscribe(bo.client)
    assert len(after(phone, minutes=1)) == 1
    assert after(push_service.subscribe(bo.client), minutes=1) + phone.read() == []


def test_a_device_that_comes_during_a_turn_gets_its_warning_and_that_alone(push_service, table, after):
    ann, bo, old = table(clock=DAY)
    turn(ann)
    assert len(after(old)) == 1
    second = push_service.subscribe(bo.client)
    assert [each["body"][:12] for each in after(second, hours=22)] == ["The computer"]
    old.read()
    bo.client.post("/accounts/push/off/")
    old = push_service.subscribe(bo.client)
    late = push_service.subscribe(bo.client, replaces=old.form["endpoint"])
    assert [each["body"][:12] for each in after(late, minutes=1) + old.read()] == ["The computer"]


def test_the_host_is_told_once_that_there_is_someone_to_deal_for(push_service, after):
    (ann,) = waiting_room("Ann")
    phone = push_service.subscribe(ann.client)
    Friend("Bo").join(ann.link)
    assert said(after(phone, minutes=1)) == [("You can deal", "Bo has sat down at a table.")]
    Friend("Cy").join(ann.link)
    assert after(phone, minutes=1) == []


def test_the_badge_counts_the_tables_that_wait(table, after, clock):
    ann, bo, phone = table()
    cy, again = dealt("Cy", Friend("Bo", bo.client), variant="nine")
    clock.skip(minutes=1)
    turn(ann, cy)
    messages = after(phone)
    assert [each["turns"] for each in messages] == [2, 2]
    assert len({each["tag"] for each in messages}) == 2
    assert html(bo.open()).css_first("main").attributes["data-other-turns"] == "1"
    turn(again)
    assert html(bo.client.get("/")).css_first("[data-turns]").attributes["data-turns"] == "1"


def test_a_shared_device_is_told_once_and_by_name(push_service, after, clock):
    ann, bo = Friend("Ann"), Friend("Bo")
    ann.arrive(ann.client.post("/friends/", {"name": "Ann", "variant": "nine"}))
    bo.join(link_on(ann.open()))
    bo.client.post(f"{bo.url}here/", {"here": "Cy"})
    phone = push_service.subscribe(bo.client)
    ann.play("start")
    turn(ann, bo)
    assert [each["title"] for each in after(phone, minutes=1)] == ["Cy’s turn"]


def test_a_table_that_opens_is_told_to_the_members_who_have_not_seen_it(push_service, after):
    ann, bo, cy, dee, ed = people = founded("Ann", "Bo", "Cy", "Dee", "Ed")
    phones = [push_service.subscribe(each.client) for each in people]
    ed.send("leave/")
    ann.sit()
    bo.client.get(bo.group, {"tab": "hidden"}, headers=HTMX)
    cy.client.get(cy.group, headers=HTMX)
    dee.sit()
    got = [after(phone, minutes=1) for phone in phones]
    assert [each["title"] for each in got[0]] == ["You can deal"]
    assert list(map(said, got[1:])) == [[("Sundays", "Ann and Dee have sat down at a table.")], [], [], []]
    assert got[1][0]["url"] == bo.group


def test_playing_at_one_table_is_not_seeing_the_next(push_service, after):
    ann, bo, cy = founded("Ann", "Bo", "Cy", variant="nine")
    ann.sit(), bo.sit(), ann.play("start")
    phone = push_service.subscribe(bo.client)
    cy.sit()
    bo.open()
    assert said(after(phone, minutes=1)) == [("Sundays", "Cy has sat down at a table.")]


@pytest.mark.parametrize("looks", [False, True])
def test_a_claim_at_a_table_with_no_group_opens_home_unless_it_was_seen_there(table, after, looks):
    ann, bo, phone = table()
    Client().post(f"{ann.link}claim/", {"name": "Bo"})
    if looks:
        bo.client.get("/")
    assert [each["url"] for each in after(phone, minutes=1)] == ([] if looks else ["/"])


def test_a_table_that_has_closed_again_is_not(push_service, after):
    ann, bo = founded("Ann", "Bo")
    phone = push_service.subscribe(bo.client)
    ann.sit().leave()
    assert after(phone, minutes=1) == []


def test_a_rematch_is_told_and_opens_its_room(push_service, after):
    ann, bo = friends = dealt("Ann", "Bo", holes=1)
    skip_to_hole_end(friends)
    phone = push_service.subscribe(bo.client)
    ann.play_again()
    (message,) = after(phone, minutes=1)
    assert (message["body"], message["url"]) == ("Ann wants to play again.", ann.url)


def test_each_round_is_told_once_in_the_morning_until_the_group_lies_dormant(push_service, after):
    ann, bo = founded("Ann", "Bo", every="day", time_zone=TOKYO, round_holes=1)
    phone = push_service.subscribe(bo.client, time_zone=TOKYO)
    ann.score(5)
    assert said(after(phone, minutes=1)) == [("Sundays", "Today’s round is waiting.")]
    assert after(phone, hours=3) + after(phone, hours=7) == []
    (message,) = after(phone, hours=1)
    assert message["url"] == bo.group
    ann.score(5)
    assert after(phone, hours=1) == []

    after(phone, hours=15)
    bo.score(5)
    assert after(phone, hours=9) == []
    assert after(phone, days=31) + after(phone, minutes=1) == []


def test_a_claim_is_told_to_its_member_and_to_whoever_runs_the_group(push_service, after):
    ann, bo, _ = people = founded("Ann", "Bo", "Cy")
    phones = [push_service.subscribe(each.client) for each in people]
    safari = bo.ask()
    got = [after(phone, minutes=1) for phone in phones]
    assert [[each["title"] for each in messages] for messages in got] == [
        ["Is this Bo?"],
        ["Is this you?"],
        [],
    ]
    assert str(bo.member.claims.get().number) in got[1][0]["body"]
    assert got[1][0]["url"] == bo.group

    bo.answer("refuse")
    safari.ask()
    ann.answer()
    assert [len(after(phone, minutes=1)) for phone in phones] == [0, 1, 0]  # Bo has yet to confirm it


def test_a_further_browser_is_told_until_it_is_shut_out(push_service, after, clock):
    ann, bo = founded("Ann", "Bo", variant="nine")
    safari = bo.ask()
    bo.answer()
    ann.sit(), bo.sit(), ann.play("start")
    phone = push_service.subscribe(safari.client)
    turn(ann)
    assert len(after(phone, minutes=1)) == 1
    turn(bo, ann)
    bo.answer("refuse")
    assert after(phone, minutes=1) == []


@pytest.mark.slow
@pytest.mark.parametrize("looks", [False, True])
def test_a_challenges_result_opens_the_comparison(push_service, after, client, looks):
    own = play_holes(start(client, holes=1))
    link = link_on(client.post(page := f"{own.get_absolute_url()}challenge/", follow=True))
    phone = push_service.subscribe(client)
    play_holes(seat_of(Client().post(link, {"name": "Bo"}).url))
    if looks:
        client.get(page)
        assert after(phone, minutes=1) == []
    else:
        (message,) = after(phone, minutes=1)
        assert message["title"] == "Bo has played your challenge"
        assert message["body"].split(".")[0] in text(client.get(message["url"]))


def tell_button(friend):
    button = html(friend.look()).css_first("#tell")
    return button and (button.text(), button.attributes["data-line"], button.attributes["data-link"])


def test_someone_who_cannot_be_told_can_be_sent_a_line(push_service, clock):
    ann, bo = dealt("Ann", Person("Bo & <Co>"), variant="nine")
    bo.look()
    turn(ann)
    assert tell_button(ann) is None
    clock.skip(minutes=1)
    line, link = "Bo & <Co>, it is your turn at Golf.", f"http://testserver{ann.link}"
    assert tell_button(ann) == ("Tell Bo & <Co> to play", line, link)
    assert html(ann.post("react/", reaction="nice")).css_first("#tell")
    assert text(ann.open("tell/"), "textarea") == f"{line} {link}"
    assert bo.client.get(link).url == bo.url
    assert (tell_button(bo), text(bo.open("tell/"), "h1")) == (None, "Nothing to send")

    clock.skip(minutes=1)
    phone = push_service.subscribe(bo.client)
    assert tell_button(ann) is None
    phone.answers = [(410, {})]
    clock.skip(minutes=1)
    do_due_work()
    assert tell_button(ann)
