import threading
import time

import pytest
from django.db import connection, transaction
from django.test import Client

from games.play.locks import lock_golfer
from games.play.models import Golfer
from golfsite.accounts.services import merge_guest
from leaderboard.models import Standing
from tests.accounts import PASSWORD, SESSION_COOKIE, sign_in, sign_up, signed_up
from tests.events import hold
from tests.playing import html, own_seats, play_holes, send, start, text
from tests.rounds import at_once, player

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("enter", [sign_up, sign_in])
def test_a_guest_returns_to_the_turn_they_were_in(client, enter):
    if enter is sign_in:
        start(signed_up())
    seat = start(client, "nine")
    send(client, seat, "draw")
    held = html(client.get(seat.get_absolute_url())).css_first("#hand [data-card]").attributes["data-card"]

    table = client.get(enter(client, next=seat.get_absolute_url()).url)
    assert html(table).css_first("#hand [data-card]").attributes["data-card"] == held
    assert send(client, seat, "swap 4").status_code == 200
    assert seat.golfer == Golfer.objects.get(user__username="Ada")
    assert Golfer.objects.count() == 1


def test_the_better_of_two_histories_stands_on_the_board(client):
    matches = [play_holes(start(browser, level="casual")) for browser in (signed_up(), client)]
    sign_in(client)
    golfer = Golfer.objects.get()
    assert set(golfer.seats.all()) == set(matches)
    assert {(row.golfer, row.points, row.listed) for row in Standing.objects.exclude(match=None)} == {
        (golfer, min(seat.total for seat in matches), True)
    }


def test_two_attempts_at_one_daily_course_are_both_kept(client):
    for browser in (signed_up(), client):
        browser.post("/daily/")
    sign_in(client)
    assert Golfer.objects.get().seats.count() == 2


def test_a_wrong_password_moves_nothing(client):
    signed_up()
    seat = start(client)
    sign_in(client, password="wrong")
    assert own_seats().get().golfer.user is None
    assert client.get(seat.get_absolute_url()).status_code == 200


def test_a_copy_of_the_guests_cookie_opens_nothing_afterwards(client):
    seat = start(client)
    copy = Client()
    copy.cookies[SESSION_COOKIE] = client.cookies[SESSION_COOKIE].value
    sign_up(client)
    assert copy.get(seat.get_absolute_url()).status_code == 404


def test_a_failed_merge_leaves_the_guest_as_they_were(client, monkeypatch):
    signed_up()
    seat = start(client)
    monkeypatch.setattr("golfsite.accounts.services.recount", lambda golfer: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        sign_in(client)
    assert client.get(seat.get_absolute_url()).status_code == 200


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has no row locks")
@pytest.mark.django_db(transaction=True)
def test_a_merge_does_not_deadlock_with_one_who_locks_both_golfers_by_id():
    ada, guest, first_locked = player("Ada"), Golfer.objects.create(), threading.Event()

    @transaction.atomic
    def lock_both():
        lock_golfer(ada.pk)
        first_locked.set()
        waiting_for_this = "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"
        deadline = time.monotonic() + 10
        while not connection.cursor().execute(waiting_for_this).fetchone():
            assert time.monotonic() < deadline
            time.sleep(0.01)
        lock_golfer(guest.pk)

    def merge():
        first_locked.wait()
        merge_guest(guest.pk, ada.user)

    at_once(lock_both, merge)
    assert Golfer.objects.get() == ada


@pytest.mark.parametrize("way_in", [sign_in, sign_up])
@pytest.mark.parametrize("answer", ["mine", "not mine", None])
def test_the_form_says_what_would_move_and_what_is_not_mine_waits_for_its_guest(client, way_in, answer):
    signed_up() if way_in is sign_in else None
    page = "/accounts/login/" if way_in is sign_in else "/accounts/signup/"
    assert not html(client.get(page)).css("#belongings")
    event, table = hold(client, title="Library cup"), start(client).get_absolute_url()
    assert text(client.get(page), "#belongings ul") == "The event “Library cup”, as its organiser 1 match"
    buttons = html(client.get(page)).css("#belongings button[name=guest]")
    assert [button.attributes["value"] for button in buttons] == ["mine", "not mine"]

    def has_them():
        return {client.get(path).status_code == 200 for path in (f"{event}players/", table)}

    way_in(client, **({"guest": answer} if answer else {}))
    assert has_them() == {answer != "not mine"}
    client.post("/accounts/logout/")
    assert has_them() == {answer == "not mine"}


def test_a_guest_gets_the_browser_back_when_the_account_is_signed_out_from_elsewhere(client):
    at_home, table = signed_up(), start(client).get_absolute_url()
    sign_in(client, guest="not mine")
    new = dict.fromkeys(["password1", "password2"], "a new drive")
    at_home.post("/accounts/password/change/", {"oldpassword": PASSWORD} | new)
    assert [client.get(table).status_code for _ in range(2)] == [200, 200]
