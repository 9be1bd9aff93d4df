"""Confirming an address, and resetting a password through it."""

import re

import pytest
from django.core import mail
from django.db import connection
from django.test import Client

from golfsite.accounts.models import User
from golfsite.models import Job
from tests.accounts import PASSWORD, sign_in, signed_in_as, signed_up, signed_up_and_confirmed
from tests.friends import StoppedClock
from tests.playing import html, start, text
from tests.rounds import Clock
from tests.timed_work import deliver, do_due_work, links, set_up_mail

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def mail_is_set_up(settings):
    set_up_mail(settings)


def ask_for_reset(client, email="ada@example.org"):
    reply = client.post("/accounts/password/reset/", {"email": email}, follow=True)
    do_due_work()
    return reply


def reset_link():
    return re.search(r"http://\S+", mail.outbox[-1].body)[0]


def test_reset_is_unavailable_without_a_mail_server(client, settings):
    settings.CAN_SEND_EMAIL = False
    signed_up(email="ada@example.org")
    assert "reset is unavailable" in text(client.get("/accounts/password/reset/"))
    assert "reset is unavailable" in text(ask_for_reset(client))
    assert mail.outbox == []


def test_a_reset_link_works_once_and_brings_a_guests_match_along(client):
    other_device = signed_up_and_confirmed()
    seat = start(client)
    assert text(ask_for_reset(client, "nobody@example.org")) == text(ask_for_reset(client))
    assert [message.to for message in mail.outbox[1:]] == [["ada@example.org"]]

    client.post(
        client.get(reset_link()).url, {"password1": "a new long drive", "password2": "a new long drive"}
    )
    assert signed_in_as(client) == "Ada"
    assert client.get(seat.get_absolute_url()).status_code == 200
    assert other_device.get("/accounts/").status_code == 302
    assert "does not work" in text(Client().get(reset_link()))
    assert sign_in(Client(), password=PASSWORD).status_code == 200


def test_an_old_address_can_no_longer_reset_the_password(client):
    ada = signed_up_and_confirmed()
    ask_for_reset(client)
    ada.post("/accounts/email/", {"email": "new@example.org", "password": PASSWORD})
    assert "does not work" in text(client.get(reset_link()))
    ada.post(links(deliver()[0])[0])
    ask_for_reset(client)
    ask_for_reset(client, "new@example.org")
    assert [message.to for message in mail.outbox[1:]] == [["new@example.org"]]


def test_the_owner_of_a_mistyped_address_can_neither_confirm_it_nor_reset_the_password(client):
    signed_up(email="stranger@example.org")
    (link,) = links(deliver()[0])
    for guessed in ({}, {"password": "a guess"}):
        assert client.post(link, guessed).status_code == 200
    ask_for_reset(client, "stranger@example.org")
    assert (len(mail.outbox), User.objects.get().email_is_confirmed) == (1, False)


def test_an_address_is_confirmed_in_another_browser_with_the_password_and_never_by_a_fetch(client):
    ada = signed_up(email="ada@example.org")
    (link,) = links(deliver()[0])
    ada.get(link)
    assert not User.objects.get().email_is_confirmed
    client.post(link, {"password": PASSWORD})
    assert (User.objects.get().email_is_confirmed, signed_in_as(client)) == (True, None)


def test_an_address_from_before_is_asked_about_until_it_is_confirmed(client):
    client.force_login(User.objects.create_user("Ada", "ada@example.org"))
    for path in ("/", "/accounts/", "/accounts/password/reset/"):
        asking = html(client.get(path)).css_first("#unconfirmed")
    client.post(asking.attributes["action"])
    client.post(links(deliver()[0])[0])
    assert not html(client.get("/")).css("#unconfirmed")


def test_a_couple_with_one_address_each_get_their_own_link(client):
    for name in ("Ada", "Bo"):
        signed_up_and_confirmed(name)
    ask_for_reset(client)
    forms = [html(Client().get(links(message)[0], follow=True)) for message in mail.outbox[1:]]
    assert {form.css_first("[autocomplete=username]").attributes["value"] for form in forms} == {"Ada", "Bo"}


def test_mail_waits_for_a_server_that_is_down_and_no_address_is_logged(client, monkeypatch, caplog):
    def refuse(message):
        raise ConnectionRefusedError(message.to)

    clock = StoppedClock(monkeypatch)
    signed_up_and_confirmed()
    with monkeypatch.context() as outage:
        outage.setattr(mail.EmailMessage, "send", refuse)
        assert [ask_for_reset(client).status_code for _ in range(4)] == [200, 200, 200, 429]
    assert "could not be reached" in caplog.text
    assert "ada@" not in caplog.text + str(Job.objects.values())
    clock.skip(minutes=1)
    assert [message.subject for message in deliver()] == ["Reset your Golf password"]


def test_an_address_past_its_limit_stores_nothing_more(client, settings):
    def counts_after(numbers):
        for number in numbers:
            ask_for_reset(client, f"{number}@example.org")
        with connection.cursor() as cursor:
            cursor.execute("SELECT count(*) FROM cache")
            return cursor.fetchone()

    limit = settings.ACCOUNT_RATE_LIMITS["reset_password"].replace("60/m", "3/h")
    settings.ACCOUNT_RATE_LIMITS = {"reset_password": limit}
    assert counts_after(range(3)) == counts_after(range(3, 9))


def change_password(ada, monkeypatch):
    new = "a new long drive"
    ada.post("/accounts/password/change/", {"oldpassword": PASSWORD, "password1": new, "password2": new})


def change_email(ada, monkeypatch):
    ada.post("/accounts/email/", {"email": "", "password": PASSWORD})


def sign_in_later(ada, monkeypatch):
    Clock(monkeypatch)
    sign_in(Client())


def outlast_the_link(ada, monkeypatch):
    monkeypatch.setattr("django.conf.settings.PASSWORD_RESET_TIMEOUT", -1)


@pytest.mark.parametrize("meanwhile", [change_password, change_email, sign_in_later, outlast_the_link])
def test_a_reset_link_stops_working_and_offers_a_new_one(client, monkeypatch, meanwhile):
    ada = signed_up_and_confirmed()
    ask_for_reset(client)
    meanwhile(ada, monkeypatch)
    refusal = client.get(reset_link())
    assert text(refusal, "h1") == "That link does not work"
    assert html(refusal).css('a[href="/accounts/password/reset/"]')


@pytest.mark.parametrize("form", ["email", "password/change", "delete"])
def test_someone_who_is_asked_for_a_forgotten_password_can_reset_it(form):
    ada = signed_up_and_confirmed()
    reset = ada.get(html(ada.get(f"/accounts/{form}/")).css_first(".aside a").attributes["href"])
    ask_for_reset(ada, html(reset).css_first("[name=email]").attributes["value"])
    ada.post(ada.get(reset_link()).url, {"password1": "a new long drive", "password2": "a new long drive"})
    assert signed_in_as(ada) == "Ada"
    assert sign_in(Client(), password="a new long drive").status_code == 302


@pytest.mark.parametrize(
    ("sends_email", "email", "warning"),
    [
        (True, "", "has no email address"),
        (False, "ada@example.org", "sends no email"),
        (False, "", "sends no email"),
        (True, "ada@example.org", "is not confirmed"),
        (True, "confirmed@example.org", ""),
    ],
)
def test_someone_who_could_not_reset_a_password_is_warned_before_signing_out(
    settings, sends_email, email, warning
):
    settings.CAN_SEND_EMAIL = sends_email
    ada = signed_up(email=email) if warning else signed_up_and_confirmed(email=email)
    for page in (ada.get("/accounts/"), ada.get("/accounts/logout/")):
        assert (
            warning in text(page, "#sign-out-warning") if warning else not html(page).css("#sign-out-warning")
        )
    assert ("reset is unavailable" in text(ada.get("/accounts/password/reset/"))) == bool(warning)


def test_a_reset_link_with_an_impossible_user_id_is_only_a_bad_link(client):
    assert client.get("/accounts/password/reset/key/zzzzzzzzzzzzz-abc/").status_code == 200
