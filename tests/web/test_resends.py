"""Every form, sent twice: when the first reply was lost, when it arrived, and while it is on its way."""

import re
from copy import deepcopy
from functools import partial
from pathlib import Path

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection
from django.test import Client

from games.play.models import Golfer, Match, Status
from golfsite.accounts.models import User
from golfsite.hosting import resends, upkeep
from golfsite.models import Receipt
from tests.accounts import PASSWORD, SESSION_COOKIE, signed_in_as, signed_up, signed_up_and_confirmed
from tests.friends import StoppedClock
from tests.playing import fields_of, html, own_seats, start, text
from tests.rounds import at_once
from tests.timed_work import deliver, set_up_mail

pytestmark = pytest.mark.django_db

SIGN_UP = {"username": "Ada", "password1": PASSWORD, "password2": PASSWORD}
NEW_PASSWORD = {"password1": "a new long drive", "password2": "a new long drive"}


def strict(client):
    """A browser with the same cookies, whose forms need their CSRF tokens."""
    browser = Client(enforce_csrf_checks=True)
    browser.cookies = deepcopy(client.cookies)
    return browser


class Form:
    def __init__(self, client, path, selector="main form", **typed):
        self.browser = strict(client)
        page = self.browser.get(path, follow=True)
        self.action = html(page).css_first(selector).attributes.get("action") or path
        self.fields = fields_of(page, selector) | typed

    def send(self, **changes):
        return self.browser.post(self.action, self.fields | changes, follow=True)

    def send_and_lose_the_reply(self):
        return strict(self.browser).post(self.action, self.fields)


@pytest.fixture(params=["first reply lost", "first reply seen"])
def send_twice(request):
    def send_twice(form):
        form.send_and_lose_the_reply() if request.param == "first reply lost" else form.send()
        return form.send()

    return send_twice


def test_signing_up_twice_ends_signed_in_at_the_table(client, send_twice):
    seat = start(client)
    form = Form(client, f"/accounts/signup/?next={seat.get_absolute_url()}", **SIGN_UP)
    page = send_twice(form)
    assert html(page).css("#felt")
    assert page.content.count(b"You are signed in as Ada.") == 1
    assert signed_in_as(form.browser) == User.objects.get().username


def test_signing_in_and_out_twice(client, send_twice):
    signed_up()
    form = Form(client, "/accounts/login/", login="Ada", password=PASSWORD)
    assert "You are signed in as Ada." in text(send_twice(form))
    form = Form(form.browser, "/accounts/")
    assert "You are signed out." in text(send_twice(form))
    assert signed_in_as(form.browser) is None


@pytest.mark.parametrize("path", ["/", "/nine/", "/daily/", "/leaderboard/"])
def test_play_twice_starts_one_match_for_one_guest(client, send_twice, path):
    page = send_twice(Form(client, path, "main form[method=post]"))
    assert page.redirect_chain == [(Match.objects.get().get_absolute_url(), 302)]
    assert (page.status_code, Golfer.objects.count()) == (200, 1)


def test_giving_up_ten_times_deals_once(client):
    form = Form(client, f"{start(client).get_absolute_url()}new/", give_up="yes")
    tables = {form.send().redirect_chain[0][0] for _ in range(10)}
    assert tables == {own_seats().get(status=Status.PLAYING).get_absolute_url()}
    assert Match.objects.count() == 2


def test_changing_the_password_twice_stays_signed_in(send_twice):
    form = Form(signed_up(), "/accounts/password/change/", oldpassword=PASSWORD, **NEW_PASSWORD)
    assert "Your password is changed." in text(send_twice(form))
    assert signed_in_as(form.browser) == "Ada"


def test_a_reset_asked_for_and_finished_twice(client, settings, send_twice):
    set_up_mail(settings)
    signed_up_and_confirmed()
    assert "Check your email" in text(
        send_twice(Form(client, "/accounts/password/reset/", email="ada@example.org"))
    )
    (message,) = deliver()
    form = Form(client, re.search(r"http://\S+", message.body)[0], **NEW_PASSWORD)
    assert "Your password is changed." in text(send_twice(form))
    assert signed_in_as(form.browser) == "Ada"


def test_deleting_the_account_twice_says_it_is_deleted_and_keeps_no_receipt_of_its_name(client, send_twice):
    signing_up = Form(client, "/accounts/signup/", **SIGN_UP)
    signing_up.send()
    form = Form(signing_up.browser, "/accounts/delete/", password=PASSWORD)
    assert "Your account and all its matches are deleted." in text(send_twice(form))
    assert Receipt.objects.get().location == "/"


def test_the_admins_forms_are_done_once_too(admin_client, send_twice):
    page = send_twice(Form(admin_client, "/admin/accounts/user/add/", "#user_form", **SIGN_UP))
    assert "was added successfully" in text(page)


def test_a_resend_weeks_later_is_still_the_same_form(client, monkeypatch):
    clock = StoppedClock(monkeypatch)
    form = Form(client, "/six/")
    form.send_and_lose_the_reply()
    clock.skip(days=29)
    upkeep.delete_expired()
    assert html(form.send()).css("#felt")
    assert Match.objects.count() == 1


def test_a_network_keeps_only_its_latest_receipts_and_no_form_is_refused_for_that(client, monkeypatch):
    monkeypatch.setattr(resends, "MOST_RECEIPTS", 5)
    Client(REMOTE_ADDR="203.0.113.9").post("/accounts/logout/", {"resend_token": "elsewhere"})
    for number in range(12):
        assert client.post("/accounts/logout/", {"resend_token": number}).status_code == 302
    form = Form(client, "/six/")
    assert [form.send().status_code for _ in range(2)] == [200, 200]
    assert (Match.objects.count(), Receipt.objects.count()) == (1, 5 + 1)


def test_sendings_at_the_same_moment_all_get_the_one_result(client, transactional_db):
    start(client)
    form = Form(client, "/accounts/signup/", **SIGN_UP)
    replies = at_once(*[form.send_and_lose_the_reply] * 4)
    assert len({(reply.url, reply.cookies[SESSION_COOKIE].value) for reply in replies}) == 1
    assert own_seats().get().golfer.user == User.objects.get()


def test_a_resent_sign_up_proves_itself_by_its_password(client):
    form = Form(client, "/accounts/signup/", **SIGN_UP)
    form.send_and_lose_the_reply()
    assert "already plays under that name" in text(form.send(**NEW_PASSWORD))
    assert signed_in_as(form.browser) is None


def test_a_resend_never_brings_back_a_session_that_has_ended(client):
    form = Form(client, "/accounts/signup/", **SIGN_UP)
    elsewhere = Client()
    elsewhere.cookies = form.send_and_lose_the_reply().cookies
    elsewhere.post("/accounts/logout/")
    assert text(form.send(), "h1") == "That form was already sent"
    assert signed_in_as(form.browser) is None


def test_another_browser_gets_nothing_from_a_copy_of_the_form(client):
    form, other = Form(client, "/six/"), Form(Client(), "/six/")
    form.send()
    copied = other.send(resend_token=form.fields["resend_token"])
    assert (copied.status_code, copied.cookies, Match.objects.count()) == (409, {}, 1)


def test_a_resend_still_needs_its_csrf_token_and_origin(client, send_twice):
    form = Form(client, "/accounts/signup/", **SIGN_UP)
    send_twice(form)
    post = partial(form.browser.post, form.action)
    assert post(form.fields | {"csrfmiddlewaretoken": ""}).status_code == 403
    assert post(form.fields, headers={"Origin": "http://elsewhere.example"}).status_code == 403
    assert Client(enforce_csrf_checks=True).post(form.action, form.fields).status_code == 403


def test_a_form_that_was_refused_can_be_sent_again(client, settings):
    form = Form(client, "/six/")
    settings.MATCHES_PER_HOUR = 0
    assert form.send().status_code == 429
    settings.MATCHES_PER_HOUR = 1
    assert html(form.send()).css("#felt")


def test_other_choices_or_no_resend_token_make_another_form(client):
    form = Form(client, "/six/")
    for changes in ({}, {"level": "pro"}, {"resend_token": ""}, {"resend_token": ""}):
        form.send(**changes)
    assert Match.objects.count() == 4


def fail_on(client, statement):
    def fail(execute, sql, *rest):
        if sql.startswith(statement):
            raise OperationalError("database is locked")
        return execute(sql, *rest)

    client.raise_request_exception = False
    return connection.execute_wrapper(fail)


@pytest.mark.parametrize("statement", ['UPDATE "play_seat"', 'UPDATE "django_session"'])
@pytest.mark.slow
def test_a_sign_up_that_fails_part_way_is_undone_and_works_when_resent(client, transactional_db, statement):
    seat = start(client)
    form = Form(client, "/accounts/signup/", **SIGN_UP)
    with fail_on(form.browser, statement):
        assert form.send().status_code == 503
    assert not User.objects.exists()
    assert "You are signed in as Ada." in text(form.send())
    assert form.browser.get(seat.get_absolute_url()).status_code == 200


def test_a_new_password_whose_session_is_not_stored_is_undone(transactional_db):
    form = Form(signed_up(), "/accounts/password/change/", oldpassword=PASSWORD, **NEW_PASSWORD)
    with fail_on(form.browser, 'UPDATE "django_session"'):
        assert form.send().status_code == 503
    assert "Your password is changed." in text(form.send())


@pytest.mark.parametrize("statement", ['UPDATE "play_seat"', 'INSERT INTO "play_storedmatch"'])
def test_dealing_again_is_all_or_nothing(client, transactional_db, statement):
    form = Form(client, f"{start(client).get_absolute_url()}new/", give_up="yes")
    with fail_on(form.browser, statement):
        assert form.send().status_code == 503
    assert own_seats().get().playing
    assert html(form.send()).css("#felt")
    assert Match.objects.count() == 2


def test_a_form_that_fails_after_its_effect_is_not_repeated(client, transactional_db, monkeypatch):
    monkeypatch.setattr(resends, "WAIT_SECONDS", 0)
    form = Form(client, "/six/")
    with fail_on(form.browser, 'UPDATE "django_session"'):
        assert form.send().status_code == 503
    assert "check whether it went through" in text(form.send())
    assert Match.objects.count() == 1


def test_a_form_that_was_sent_signed_out_works_once_signed_in():
    form = Form(signed_up(), "/accounts/name/", username="Bo")
    Session.objects.all().delete()
    assert text(form.send(), "h1") == "Sign in"
    form.browser.force_login(User.objects.get())
    assert "Your name is changed." in text(form.send())


def test_a_repeated_press_at_the_table_gets_409(client):
    form = Form(client, start(client, "nine").get_absolute_url(), "#felt", move="draw")
    assert [form.send().status_code for _ in range(2)] == [200, 409]


def test_every_form_but_the_tables_carries_a_resend_token():
    sources = {path: path.read_text() for path in Path(settings.TEMPLATES[0]["DIRS"][0]).rglob("*.html")}
    without = [
        path.name
        for path, source in sources.items()
        for form in re.findall(r'<form[^>]*method="post".*?</form>', source, re.DOTALL)
        if "{% csrf_token %}" not in form and "account/fields.html" not in form
    ]
    # A revision makes a table's presses count once, and choosing a language twice does no harm.
    assert sorted(without) == ["felt.html", "languages.html", "waiting_room.html"]
