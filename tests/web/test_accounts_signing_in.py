import re
import time
from datetime import datetime, timedelta

import pytest
from django.core import mail
from django.db import IntegrityError, connection
from django.test import Client

from golfsite.accounts.models import User
from golfsite.accounts.reset_links import ResetKeys
from tests.members import PASSWORD, member, sign_in, sign_up, signed_in_as
from tests.playing import html, start, text
from tests.rounds import Clock

pytestmark = pytest.mark.django_db

LOCKED = "Too many wrong passwords"


@pytest.mark.parametrize(
    "name", ["李", "Ærø", "Зоя К.", "हिन्दी", "علی\u200cرضا", "น้ำ", "O'Neil", "<b>Ada</b>"]
)
def test_a_name_may_be_in_any_script(client, name):
    sign_up(client, name)
    assert text(client.get("/"), "nav.account") == name


def test_a_name_is_trimmed_and_composed(client):
    sign_up(client, "  Zoe\u0308   Lee\u00a0")
    assert signed_in_as(client) == "Zoë Lee"


@pytest.mark.parametrize(
    ("name", "variant"),
    [
        ("Ada", " ADA "),
        ("Émile", "e\u0301mile"),
        ("Зоя", "зОЯ"),
        ("Straße", "STRASSE"),
        ("Ada", "Ａｄａ"),
        ("Ada", "A\u200dda\ufe0f"),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
    ],
)
def test_variants_of_a_name_are_one_name(client, name, variant):
    member(name)
    assert "already plays under that name" in text(sign_up(client, variant))
    sign_in(client, variant)
    assert signed_in_as(client) == name
    with pytest.raises(IntegrityError):
        User.objects.bulk_create([User(username=variant)])


@pytest.mark.parametrize(
    "name", ["", "   ", "\u3164", "...", "a\x00b", "\u202eadA", "ada@example.org", "a" * 31]
)
def test_an_unusable_name_is_refused_beside_its_field(client, name):
    assert text(sign_up(client, name), "#id_username_error")
    assert not User.objects.exists()


@pytest.mark.parametrize("password", ["short", "password123", "Adalovelace"])
def test_a_weak_password_is_refused(client, password):
    assert text(sign_up(client, "Adalovelace", password), "#id_password1_error")


@pytest.mark.django_db(transaction=True)
def test_losing_a_race_for_a_name_is_an_ordinary_refusal(client, monkeypatch):
    def overtaken(password):
        User.objects.create_user("ADA")
        return password

    monkeypatch.setattr("golfsite.accounts.views.signing_in.HashedPassword", overtaken)
    assert "already plays under that name" in text(sign_up(client, "Ada"))


def test_an_email_signs_in_and_belongs_to_one_account(client):
    member(email="Ada@Example.org")
    assert "Another account has" in text(sign_up(client, "Bo", email="ada@example.ORG"))
    sign_in(client, "ADA@example.org")
    assert signed_in_as(client) == "Ada"
    assert mail.outbox == []


def test_password_managers_can_fill_the_forms(client):
    def hints(path):
        return [field.attributes["autocomplete"] for field in html(client.get(path)).css("[autocomplete]")]

    assert hints("/accounts/signup/") == ["username", "new-password", "new-password", "email"]
    assert hints("/accounts/login/") == ["username", "current-password"]
    sign_up(client)
    assert hints("/accounts/password/change/") == ["username", "current-password", *["new-password"] * 2]


def test_the_way_back_survives_a_change_of_form_and_a_mistake(client):
    login = client.get(html(client.get("/six/rules/?a=1&b=2")).css_first("nav.account a").attributes["href"])
    signup = client.get(html(login).css_first(".newcomer a").attributes["href"])
    back = html(signup).css_first("[name=next]").attributes["value"]
    back = html(sign_up(client, "", next=back)).css_first("[name=next]").attributes["value"]
    assert sign_up(client, next=back).url == "/six/rules/?a=1&b=2"


@pytest.mark.parametrize("way", ["https://example.org/", "//example.org", "javascript:/a", "nonsense", "//["])
def test_the_way_back_never_leaves_the_site(client, way):
    assert sign_up(client, next=way).url == "/"
    assert client.post("/accounts/logout/", {"next": way}).url == "/"
    assert sign_in(client, next=way).url == "/"


def test_signing_out_leaves_nothing_of_the_account(client):
    seat = start(client)
    sign_up(client)
    assert "no-store" in client.get("/six/rules/")["Cache-Control"]
    client.get("/accounts/")
    before = {cookie.value for cookie in client.cookies.values()} - {""}
    home = client.post("/accounts/logout/", follow=True)
    assert "Ada" not in text(home)
    assert not before & {cookie.value for cookie in client.cookies.values()}
    assert dict(client.session) == {}
    assert client.get(seat.get_absolute_url()).status_code == 404


def test_every_spelling_of_an_account_shares_one_limit(client, monkeypatch):
    member("Émile", email="emile@example.org")
    for number, login in enumerate(["Émile", "ÉMILE", "e\u0301mile", "Éｍｉｌｅ", "emile@example.org"]):
        elsewhere = Client(REMOTE_ADDR=f"192.0.2.{number}", HTTP_HOST=f"localhost:{8000 + number}")
        assert "do not go together" in text(sign_in(elsewhere, login, "wrong"))
    assert LOCKED in text(sign_in(client, "Émile"))

    later = time.time() + 301
    monkeypatch.setattr(time, "time", lambda: later)
    assert sign_in(client, "Émile").status_code == 302


def test_failures_are_counted_in_the_database_that_all_processes_share(client):
    member()
    for _ in range(5):
        sign_in(client, password="wrong")
    assert LOCKED in text(sign_in(client))
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM cache")
    assert sign_in(client).status_code == 302


@pytest.mark.slow
def test_a_class_behind_one_address_can_all_sign_up_and_in():
    for number in range(35):
        member(f"Pupil {number}")
        client = Client()
        sign_in(client, f"Pupil {number}", "a slip")
        assert sign_in(client, f"Pupil {number}").status_code == 302


def test_one_address_cannot_try_names_without_end(client, settings):
    settings.ACCOUNT_RATE_LIMITS = {"login_failed": "5/5m/key,3/m/ip", "signup": "1/m/ip"}
    assert [LOCKED in text(sign_in(client, name)) for name in "abcd"] == [False, False, False, True]
    member()
    assert "Too many tries" in text(sign_up(client, "Bo"))


def ask_for_reset(client, email="ada@example.org"):
    return client.post("/accounts/password/reset/", {"email": email}, follow=True)


def reset_link():
    return re.search(r"http://\S+", mail.outbox[-1].body)[0]


def test_reset_is_unavailable_without_a_mail_server(client, settings):
    settings.CAN_SEND_EMAIL = False
    member(email="ada@example.org")
    assert "reset is unavailable" in text(client.get("/accounts/password/reset/"))
    assert "reset is unavailable" in text(ask_for_reset(client))
    assert mail.outbox == []


def test_a_reset_link_works_once_and_brings_a_guests_match_along(client, settings):
    settings.CAN_SEND_EMAIL = True
    other_device = member(email="ada@example.org")
    seat = start(client)
    assert text(ask_for_reset(client, "nobody@example.org")) == text(ask_for_reset(client))
    assert [message.to for message in mail.outbox] == [["ada@example.org"]]

    client.post(
        client.get(reset_link()).url, {"password1": "a new long drive", "password2": "a new long drive"}
    )
    assert signed_in_as(client) == "Ada"
    assert client.get(seat.get_absolute_url()).status_code == 200
    assert other_device.get("/accounts/").status_code == 302
    assert "no longer works" in text(Client().get(reset_link()))
    assert sign_in(Client(), password=PASSWORD).status_code == 200


def test_an_old_address_can_no_longer_reset_the_password(client, settings):
    settings.CAN_SEND_EMAIL = True
    ada = member(email="ada@example.org")
    ask_for_reset(client)
    ada.post("/accounts/email/", {"email": "new@example.org", "password": PASSWORD})
    assert "no longer works" in text(client.get(reset_link()))
    ask_for_reset(client)
    ask_for_reset(client, "new@example.org")
    assert [message.to for message in mail.outbox[1:]] == [["new@example.org"]]


def test_a_mail_server_that_is_down_is_reported_and_uses_up_no_allowance(client, settings, monkeypatch):
    def refuse(message):
        raise ConnectionRefusedError

    settings.CAN_SEND_EMAIL = True
    member(email="ada@example.org")
    with monkeypatch.context() as outage:
        outage.setattr(mail.EmailMessage, "send", refuse)
        for _ in range(4):
            assert "could not be sent" in text(ask_for_reset(client))
    assert [ask_for_reset(client).status_code for _ in range(4)] == [200, 200, 200, 429]
    assert len(mail.outbox) == 3


def change_password(ada, monkeypatch):
    new = "a new long drive"
    ada.post("/accounts/password/change/", {"oldpassword": PASSWORD, "password1": new, "password2": new})


def change_email(ada, monkeypatch):
    ada.post("/accounts/email/", {"email": "", "password": PASSWORD})


def sign_in_later(ada, monkeypatch):
    Clock(monkeypatch)
    sign_in(Client())


def wait_four_days(ada, monkeypatch):
    monkeypatch.setattr(ResetKeys, "_now", lambda keys: datetime.now() + timedelta(days=4))


@pytest.mark.parametrize(
    ("meanwhile", "reason"),
    [
        (change_password, "password has been changed"),
        (change_email, "email address has been changed"),
        (sign_in_later, "has been signed in to since"),
        (wait_four_days, "more than three days old"),
    ],
)
def test_a_reset_link_that_no_longer_works_gives_the_true_reason(
    client, settings, monkeypatch, meanwhile, reason
):
    settings.CAN_SEND_EMAIL = True
    ada = member(email="ada@example.org")
    ask_for_reset(client)
    meanwhile(ada, monkeypatch)
    assert reason in text(client.get(reset_link()))
    made_up = re.sub(r"_\w+/$", "_0_0_0/", reset_link())
    assert "Open the whole link" in text(client.get(made_up))


def test_a_reset_link_mailed_by_an_earlier_release_still_works(client, settings):
    settings.CAN_SEND_EMAIL = True
    member(email="ada@example.org")
    ask_for_reset(client)
    assert (
        text(client.get(reset_link().partition("_")[0] + "/", follow=True), "h1") == "Choose a new password"
    )


def test_a_closed_account_is_told_so_only_for_its_right_password(client):
    member()
    User.objects.update(is_active=False)
    assert "do not go together" in text(sign_in(client, password="wrong"))
    for _ in range(6):
        assert text(client.get(sign_in(client).url), "h1") == "This account is closed"
    assert signed_in_as(client) is None


@pytest.mark.parametrize("page", ["email", "password/change", "delete"])
def test_a_member_who_is_asked_for_a_forgotten_password_can_reset_it(settings, page):
    settings.CAN_SEND_EMAIL = True
    ada = member(email="ada@example.org")
    reset = ada.get(html(ada.get(f"/accounts/{page}/")).css_first(".aside a").attributes["href"])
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
        (True, "ada@example.org", ""),
    ],
)
def test_a_member_who_could_not_reset_a_password_is_warned_before_signing_out(
    settings, sends_email, email, warning
):
    settings.CAN_SEND_EMAIL = sends_email
    ada = member(email=email)
    for page in (ada.get("/accounts/"), ada.get("/accounts/logout/")):
        assert (
            warning in text(page, "#sign-out-warning") if warning else not html(page).css("#sign-out-warning")
        )
    assert ("reset is unavailable" in text(ada.get("/accounts/password/reset/"))) == bool(warning)


def test_an_overlong_email_is_refused_rather_than_cut_short(client):
    refused = sign_up(client, email=f"ada@{'long.' * 55}org")
    assert "at most 254 characters" in text(refused)
    assert signed_in_as(client) is None
