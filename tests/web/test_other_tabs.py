"""An account is deleted, or a guest signs in, in the middle of another tab's request."""

from copy import deepcopy
from functools import partial

import pytest
from django.contrib.sessions.models import Session
from django.forms import BaseForm
from django.test import Client

from games.contests.challenges.services import make_challenge
from games.play import visitors
from games.play.models import Golfer
from games.table import viewers
from golfsite.accounts.models import User
from tests.accounts import PASSWORD, SESSION_COOKIE, delete_account, sign_in, signed_up
from tests.events import hold
from tests.friends import HTMX
from tests.playing import html, own_seats, start, text
from tests.rounds import at_once, played, player
from tests.scripted import before_the_last_press

pytestmark = pytest.mark.django_db(transaction=True)

TOLD = "Something changed just then"


def another_tab(client):
    tab = Client()
    tab.cookies = deepcopy(client.cookies)
    return tab


def an_account_is_deleted():
    ada = signed_up()
    return ada, partial(another_tab(ada).post, "/accounts/delete/", {"password": PASSWORD})


def a_guest_signs_in():
    signed_up()
    start(guest := Client())
    return guest, partial(sign_in, another_tab(guest))


def interrupt_starting(monkeypatch, interruption):
    """Just after the golfer has been looked up."""
    monkeypatch.setattr(visitors, "count_started", lambda *_, **__: at_once(interruption))


@pytest.mark.parametrize("change", [an_account_is_deleted, a_guest_signs_in])
@pytest.mark.parametrize("path", ["/six/", "/daily/", "/events/", "challenge", "event"])
@pytest.mark.slow
def test_a_tab_that_was_starting_a_match_is_told_plainly(monkeypatch, change, path):
    if path == "challenge":
        path = make_challenge(played(player("Bo"), 20)).get_absolute_url()
    if path == "event":
        path = hold(signed_up("Bo"))
    tab, interruption = change()
    interrupt_starting(monkeypatch, interruption)
    refused = tab.post(path, {"title": "Cup", "name": "Ada"})
    assert (refused.status_code, text(refused, "h1")) == (409, TOLD)
    assert not Golfer.objects.filter(user=None).exists()


def test_a_challenge_deleted_as_it_is_taken_up_is_gone(client, monkeypatch):
    bo = player("Bo")
    link = make_challenge(played(bo, 20)).get_absolute_url()
    interrupt_starting(monkeypatch, partial(delete_account, bo.user))
    assert text(client.post(link), "h1") == "There is no challenge here"


def test_an_event_that_goes_with_its_organiser_as_it_is_entered_is_gone(client, monkeypatch):
    event = hold(signed_up("Bo"))
    interrupt_starting(monkeypatch, partial(delete_account, User.objects.get()))
    assert text(client.post(event, {"name": "Ann"}), "h1") == "There is no event here"
    assert not own_seats().exists()


@pytest.mark.parametrize("change", [an_account_is_deleted, a_guest_signs_in] * 3)
@pytest.mark.slow
def test_the_change_succeeds_while_other_tabs_end_a_match_and_start_more(change):
    tab, changing = change()
    seat = start(tab, "nine")
    press = {"move": before_the_last_press(seat, seat.match.deck_for(1)), "revision": seat.match.revision}
    others = [(seat.get_absolute_url(), press), ("/six/", {}), ("/daily/", {}), (hold(tab), {"name": "Ada"})]
    changed, *replies = at_once(changing, *(partial(another_tab(tab).post, *sent) for sent in others))
    assert changed.status_code == 302
    assert {reply.status_code for reply in replies} <= (
        {302, 404, 409} if change is an_account_is_deleted else {302, 409}
    )
    if change is an_account_is_deleted:
        assert not User.objects.exists()
    else:
        assert own_seats().get(pk=seat.pk).golfer.user == User.objects.get()


@pytest.mark.parametrize(
    ("path", "typed"),
    [
        ("name", {"username": "Bo"}),
        ("email", {"email": "ada@example.org", "password": PASSWORD}),
        (
            "password/change",
            {"oldpassword": PASSWORD} | dict.fromkeys(["password1", "password2"], "a new drive"),
        ),
        ("login", {"login": "Ada", "password": PASSWORD}),
    ],
)
def test_an_account_deleted_as_it_is_being_changed_stays_deleted(monkeypatch, path, typed):
    def then_delete(form, is_valid=BaseForm.is_valid):
        valid = is_valid(form)
        delete_account(User.objects.get())
        return valid

    ada = signed_up()
    monkeypatch.setattr(BaseForm, "is_valid", then_delete)
    refused = (Client() if path == "login" else ada).post(f"/accounts/{path}/", typed)
    assert (text(refused, "h1"), User.objects.count()) == (TOLD, 0)


def test_the_table_of_a_deleted_account_says_what_may_have_happened():
    tab, delete = an_account_is_deleted()
    table = start(tab).get_absolute_url()
    delete()
    assert "deleted along with its player’s account" in text(tab.get(table))


def test_a_request_that_crosses_a_sign_in_leaves_the_new_cookie_alone():
    tab, signing_in = a_guest_signs_in()
    signing_in()
    assert SESSION_COOKIE not in tab.get("/").cookies


@pytest.mark.parametrize("method", ["get", "post"])
def test_a_request_that_began_as_the_guest_still_gets_the_table(monkeypatch, method):
    tab, signing_in = a_guest_signs_in()
    table, load_seats = own_seats().get().get_absolute_url(), viewers.load_seats

    def after_the_sign_in(code):
        monkeypatch.undo()
        at_once(signing_in)
        return load_seats(code)

    monkeypatch.setattr(viewers, "load_seats", after_the_sign_in)
    page = getattr(tab, method)(
        table, {"move": "flip 0", "revision": 0} if method == "post" else {}, headers=HTMX
    )
    assert (page.status_code, len(html(page).css(".player [data-card]"))) == (200, method == "post")
    assert tab.get(table).status_code == 404, "the old cookie opens nothing afterwards"


def test_a_press_sent_with_the_cookie_that_a_sign_in_replaced_leads_to_the_table():
    tab, signing_in = a_guest_signs_in()
    table = own_seats().get().get_absolute_url()
    new_cookies = signing_in().cookies
    late = tab.post(table, {"move": "flip 0", "revision": 0})
    tab.cookies.update(new_cookies)
    assert (late.url, tab.get(late.url).status_code) == (table, 200)


def test_a_cookie_of_release_one_carries_over_and_another_sites_is_left_alone(client):
    table = start(client).get_absolute_url()
    returning = Client()
    returning.cookies["sessionid"] = Session.objects.get().pk
    assert returning.get(table).status_code == 200
    returning.cookies["sessionid"] = "set-by-another-django-site"
    for browser, status in ((returning, 200), (Client(headers={"Cookie": "sessionid=not-one-of-ours"}), 404)):
        response = browser.get(table)
        assert (response.status_code, "sessionid" in response.cookies) == (status, False)
