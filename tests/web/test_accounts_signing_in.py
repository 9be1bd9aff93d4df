import time

import pytest
from django.db import IntegrityError, connection
from django.test import Client

from golfsite.accounts import known_browsers
from golfsite.accounts.models import User
from tests.accounts import PASSWORD, sign_in, sign_up, signed_in_as, signed_up
from tests.playing import html, start, text
from tests.timed_work import deliver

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
    signed_up(name)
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


def test_an_email_signs_in_and_sign_up_does_not_tell_whether_it_is_in_use():
    signed_up(email="Ada@Example.org")
    replies = [
        sign_up(Client(), name, "another long putt", email=email)
        for name, email in (("Bo", "ada@example.ORG"), ("Cy", "cy@example.org"))
    ]
    assert [(reply.status_code, reply.url) for reply in replies] == [(302, "/")] * 2
    for name, password in (("Ada", PASSWORD), ("Bo", "another long putt")):
        sign_in(browser := Client(), "ADA@example.org", password)
        assert signed_in_as(browser) == name
    assert deliver() == []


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
    assert before & {cookie.value for cookie in client.cookies.values()} == {
        client.cookies[known_browsers.COOKIE].value  # which only keeps strangers from locking it out
    }
    assert dict(client.session) == {}
    assert client.get(seat.get_absolute_url()).status_code == 404


def test_every_spelling_of_an_account_shares_one_limit(client, monkeypatch):
    signed_up("Émile", email="emile@example.org")
    for number, login in enumerate(["Émile", "ÉMILE", "e\u0301mile", "Éｍｉｌｅ", "emile@example.org"]):
        next_door = Client(HTTP_HOST=f"localhost:{8000 + number}")
        assert "do not go together" in text(sign_in(next_door, login, "wrong"))
    assert LOCKED in text(sign_in(client, "Émile"))

    later = time.time() + 301
    monkeypatch.setattr(time, "time", lambda: later)
    assert sign_in(client, "Émile").status_code == 302


def test_accounts_at_one_address_neither_lock_each_other_out_nor_tell_of_each_other():
    signed_up("Mum", email="family@example.org")
    for number in range(5):
        signed_up(f"Kid {number}", password=f"{PASSWORD} {number}", email="family@example.org")
    for number in (*range(5), 0):
        assert sign_in(Client(), "family@example.org", f"{PASSWORD} {number}").status_code == 302
    assert [sign_in(Client(), *who).status_code for who in (["Mum"], ["Kid 4", f"{PASSWORD} 4"])] == [302] * 2


def guess(times, address="127.0.0.1", login="Ada"):
    return [LOCKED in text(sign_in(Client(REMOTE_ADDR=address), login, "wrong")) for _ in range(times)]


def test_a_stranger_who_keeps_guessing_locks_out_only_their_own_network(client):
    signed_up()
    assert guess(40, "192.0.2.1") == [False] * 5 + [True] * 35
    assert sign_in(client).status_code == 302


@pytest.mark.slow
def test_guessing_from_many_networks_is_stopped_but_not_a_browser_that_has_signed_in_before(settings):
    settings.ACCOUNT_RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS | {"wrong_from_network": "5/m/ip"}
    signed_in, been_before = signed_up(), Client()
    sign_in(been_before)
    been_before.post("/accounts/logout/")
    for address in ("127.0.0.1", *(f"192.0.2.{number}" for number in range(5))):
        assert guess(5, address) == [False] * 5
    assert LOCKED in text(sign_in(Client(REMOTE_ADDR="203.0.113.1")))

    assert sign_in(been_before).status_code == 302
    del signed_in.cookies[known_browsers.COOKIE]  # as if from before there was one
    assert signed_in.post("/accounts/email/", {"email": "a@example.org", "password": PASSWORD}).url
    assert signed_in.post("/accounts/delete/", {"password": PASSWORD}).url == "/"
    assert not User.objects.exists()


def test_a_browser_that_has_signed_in_has_a_limit_too_and_no_favour_at_other_accounts():
    signed_up(email="ada@example.org")
    bo = signed_up("Bo", email="ada@example.org")
    bo.post("/accounts/logout/")
    guess(5)
    assert LOCKED in text(sign_in(bo, "Ada"))
    assert [LOCKED in text(sign_in(bo, "Bo", "wrong")) for _ in range(6)] == [False] * 5 + [True]
    assert sign_in(bo, "ada@example.org").status_code == 200
    assert signed_in_as(bo) is None


def test_locking_a_name_does_not_tell_which_address_is_its_own():
    signed_up(email="ada@example.org")
    signed_up("Bo", email="bo@example.org")
    guess(5)
    answers = [sign_in(Client(), f"{name}@example.org", "wrong") for name in ("ada", "bo", "nobody")]
    assert len({text(answer, ".error") for answer in answers}) == 1


@pytest.mark.parametrize("password", [PASSWORD, "wrong"])
def test_a_try_that_another_overtakes_at_the_limit_is_refused_right_or_wrong(client, monkeypatch, password):
    def overtaken(user, typed):
        monkeypatch.undo()
        assert guess(1) == [False]
        return user.check_password(typed)

    signed_up()
    guess(4)
    monkeypatch.setattr(User, "check_password", overtaken)
    assert LOCKED in text(sign_in(client, password=password))


@pytest.mark.slow
def test_counts_last_their_time_however_many_there_are(client):
    signed_up()
    guess(5)
    rows = [(f":1:z{number}", "", "2999-01-01") for number in range(25_000)]
    with connection.cursor() as cursor:
        cursor.executemany("INSERT INTO cache (cache_key, value, expires) VALUES (%s, %s, %s)", rows)
    start(client)
    assert LOCKED in text(sign_in(client))


def test_failures_are_counted_in_the_database_that_all_processes_share(client):
    signed_up()
    for _ in range(5):
        sign_in(client, password="wrong")
    assert LOCKED in text(sign_in(client))
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM cache")
    assert sign_in(client).status_code == 302


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_a_class_behind_one_address_can_all_sign_up_and_in():
    for number in range(35):
        signed_up(f"Pupil {number}")
        client = Client()
        sign_in(client, f"Pupil {number}", "a slip")
        assert sign_in(client, f"Pupil {number}").status_code == 302


def test_one_address_cannot_try_names_without_end(client, settings):
    settings.ACCOUNT_RATE_LIMITS = {"wrong_from_network": "3/m/ip", "signup": "1/m/ip"}
    assert [LOCKED in text(sign_in(client, name)) for name in "abcd"] == [False, False, False, True]
    signed_up()
    assert "Too many tries" in text(sign_up(client, "Bo"))


def test_a_closed_account_is_told_so_only_for_its_right_password(client):
    signed_up()
    User.objects.update(is_active=False)
    assert "do not go together" in text(sign_in(client, password="wrong"))
    for _ in range(6):
        assert text(client.get(sign_in(client).url), "h1") == "This account is closed"
    assert signed_in_as(client) is None


def test_an_overlong_email_is_refused_rather_than_cut_short(client):
    refused = sign_up(client, email=f"ada@{'long.' * 55}org")
    assert "at most 254 characters" in text(refused)
    assert signed_in_as(client) is None
