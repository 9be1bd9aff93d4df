"""Subscribing, whose a device is, and what a push service may answer."""

from urllib.parse import urlsplit

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from golfsite.accounts.models import Device, Reminder, User
from golfsite.accounts.notifying import push, reminders
from golfsite.hosting import environment
from golfsite.models import Job
from tests.accounts import PASSWORD, sign_in, sign_up, signed_up
from tests.friends import Friend, StoppedClock, dealt, link_on
from tests.playing import html, text
from tests.pushes import STALL, Subscription
from tests.timed_work import do_due_work

pytestmark = pytest.mark.django_db

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"
)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return StoppedClock(monkeypatch)


@pytest.fixture
def table():
    return dealt("Ann", "Bo", variant="nine")


@pytest.fixture
def told(table, clock):
    """Which of these devices hear of Bo's turn. It can be asked once."""

    def told(*phones):
        table[0].play("draw", "swap 0")
        clock.skip(minutes=1)
        do_due_work()
        return [bool(phone.read()) for phone in phones]

    return told


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://FCM.googleapis.com:443/fcm/send/a", True),
        ("https://web.push.apple.com/Q", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/g", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=B%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://*.push.apple.com/a", False),
        ("https://example.org/.push.apple.com", False),
        ("https://example.org#.push.apple.com", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\@fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com/a\nb", False),
        ("https://fcm.googleapiſ.com/a", False),
        ("http://127.0.0.1:8000/a", False),
        ("", False),
    ],
)
def test_by_default_only_the_browsers_own_services_are_allowed(endpoint, allowed):
    assert push.is_allowed(endpoint) == allowed


def test_the_hosts_list_of_services_is_read_as_people_type_it(monkeypatch):
    monkeypatch.setenv("GOLF_PUSH_SERVICES", " HTTPS://*.Example.org:443/ , http://127.0.0.1:81,")
    assert environment.push_services() == ("https://*.example.org", "http://127.0.0.1:81")
    monkeypatch.setenv("GOLF_PUSH_SERVICES", "None")
    assert environment.push_services() == ()
    for wrong in ("example.org", "http://example.org", "https://example.org/push", "https://*", "*"):
        monkeypatch.setenv("GOLF_PUSH_SERVICES", wrong)
        with pytest.raises(ImproperlyConfigured, match="GOLF_PUSH_SERVICES"):
            environment.push_services()


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("endpoint", "https://example.org/a"),
        ("endpoint", ""),
        ("p256dh", "B" + "A" * 86),
        ("p256dh", "é"),
        ("auth", "AAAA"),
        ("time_zone", "../etc"),
    ],
)
def test_a_bad_subscription_is_named_and_stores_nothing(client, push_service, field, value):
    refused = client.post("/accounts/push/", Subscription(push_service).form | {field: value})
    assert refused.status_code == 400
    assert field in text(refused, "[role=alert]")
    assert (Device.objects.count(), dict(client.session)) == (0, {})


def test_a_push_is_signed_with_the_key_that_pages_give_and_names_the_public_address(
    push_service, table, settings, clock
):
    phone = push_service.subscribe(table[1].client)
    key = html(table[1].client.get("/accounts/push/")).css_first("[data-key]").attributes["data-key"]
    table[0].play("draw", "swap 0")
    settings.PUBLIC_URL = urlsplit("https://golf.example.org:8443")
    clock.skip(minutes=1)
    do_due_work()
    (message,) = phone.read()
    assert (message["key"], message["claims"]["sub"]) == (key, "https://golf.example.org:8443")


def test_a_person_has_ten_at_most_and_one_endpoint_counts_once(push_service, table, told):
    phones = [push_service.subscribe(table[1].client) for _ in range(11)]
    table[1].client.post("/accounts/push/", phones[-1].form)
    assert told(*phones) == [False] + [True] * 10
    assert phones[-1].tries == 1


def test_an_endpoint_goes_with_the_browser_that_sent_it_last(push_service, table, told):
    phone = push_service.subscribe(table[1].client)
    Client().post("/accounts/push/", phone.form)
    assert told(phone) == [False]


def test_the_list_turns_off_one_device_or_all_and_nobody_elses(push_service, table, told):
    bo = table[1].client
    sign_up(bo, "Bo")
    sign_in(iphone := Client(headers={"User-Agent": IPHONE}), "Bo")
    phones = [push_service.subscribe(each) for each in (bo, iphone)]
    rows = html(bo.get("/accounts/push/")).css("#devices li")
    assert [row.css_first("b").text().strip() for row in rows] == ["Safari on iPhone", "A browser"]
    assert ["This device" in row.text() for row in rows] == [False, True]
    lost, own = (row.css_first("button").attributes["formaction"] for row in rows)
    table[0].client.post(own)
    table[0].client.post("/accounts/push/off/")
    bo.post(lost)
    assert told(*phones) == [True, False]
    bo.post("/accounts/push/off/")
    assert not Device.objects.exists()


def change_password(browser, _):
    new = {"oldpassword": PASSWORD, "password1": "a short putt out", "password2": "a short putt out"}
    assert browser.post("/accounts/password/change/", new).status_code == 302


@pytest.mark.parametrize(
    ("act", "still"),
    [
        pytest.param(lambda first, second: None, [True, True], id="nothing"),
        pytest.param(lambda first, second: second.post("/accounts/logout/"), [True, False], id="sign out"),
        pytest.param(change_password, [True, False], id="a new password"),
        pytest.param(lambda *_: User.objects.update(is_active=False), [False, False], id="closed by staff"),
        pytest.param(
            lambda first, _: first.post("/accounts/delete/", {"password": PASSWORD}),
            [False, False],
            id="deleted",
        ),
    ],
)
def test_an_accounts_device_goes_when_its_browser_is_shut_out(push_service, table, told, act, still):
    first, second = table[1].client, Client()
    phones = [push_service.subscribe(first)]  # as a guest, so it has to follow them
    sign_up(first, "Bo")
    sign_in(second, "Bo")
    phones.append(push_service.subscribe(second))
    act(first, second)
    assert told(*phones) == still
    reminders.clear_old.work(0)
    assert Device.objects.count() == sum(still)


@pytest.mark.parametrize(
    ("act", "still"),
    [
        pytest.param(lambda first, second: None, [True, True], id="nothing"),
        pytest.param(
            lambda first, second: first.post("/accounts/key/cancel/"), [True, False], id="cancelled"
        ),
        pytest.param(lambda first, second: first.post("/accounts/key/"), [True, False], id="replaced"),
        pytest.param(lambda first, second: second.post("/accounts/key/"), [True, True], id="replaced there"),
        pytest.param(
            lambda first, second: second.post("/accounts/key/cancel/"), [True, False], id="put down"
        ),
        pytest.param(lambda first, second: sign_up(first, "Bo"), [True, False], id="the first signs up"),
        pytest.param(lambda first, second: sign_up(second, "Bo"), [False, True], id="the second signs up"),
        pytest.param(
            lambda first, _: signed_up("Bea") and sign_in(first, "Bea", guest="not mine"),
            [False, True],
            id="somebody else signs in",
        ),
    ],
)
def test_a_guests_device_does_too(push_service, table, told, act, still):
    first, second = table[1].client, Client()
    second.post(link_on(first.post("/accounts/key/")))
    phones = [push_service.subscribe(each) for each in (first, second)]
    act(first, second)
    assert told(*phones) == still
    reminders.clear_old.work(0)
    assert Device.objects.count() == sum(still)


def test_opening_a_key_gives_its_maker_no_device(push_service, table, told, client):
    phone = push_service.subscribe(client)
    client.post(link_on(table[1].client.post("/accounts/key/")))
    assert told(phone) == [False]


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_has_ended_is_dropped(push_service, table, told, status):
    phone = push_service.subscribe(table[1].client)
    phone.answers = [(status, {})]
    assert told(phone) == [False]
    assert [model.objects.count() for model in (Device, Reminder, Job)] == [0, 0, 0]


@pytest.mark.parametrize("answer", [(429, {}), (503, {}), STALL])
def test_one_that_fails_is_tried_later_and_the_others_go_once(
    push_service, table, told, clock, monkeypatch, caplog, answer
):
    monkeypatch.setattr(push, "TIMEOUT_SECONDS", 0.2 if answer is STALL else 30)
    failing, other = (push_service.subscribe(table[1].client) for _ in range(2))
    failing.answers = [answer]
    assert told(failing, other) == [False, True]
    assert failing.path not in caplog.text + Job.objects.get().fault
    clock.skip(seconds=10)
    do_due_work()
    assert (len(failing.read()), other.read()) == (1, [])


def test_a_service_that_asks_for_time_gets_it(push_service, table, told, clock):
    phone = push_service.subscribe(table[1].client)
    phone.answers = [(429, {"Retry-After": "300"})]
    told(phone)
    for seconds, sent in ((299, 0), (1, 1)):
        clock.skip(seconds=seconds)
        do_due_work()
        assert len(phone.read()) == sent


@pytest.mark.parametrize("status", [302, 307, 403])
def test_a_redirect_or_a_refusal_is_logged_and_left_at_that(push_service, table, told, caplog, status):
    phone, elsewhere = push_service.subscribe(table[1].client), Subscription(push_service)
    phone.answers = [(status, {"Location": elsewhere.form["endpoint"]})]
    assert told(phone, elsewhere) == [False, False]
    assert (elsewhere.tries, Job.objects.count(), Device.objects.count()) == (0, 0, 1)
    assert push_service.origin in caplog.text
    assert html(table[0].look()).css("#tell")


def test_a_new_secret_key_shuts_a_guests_device_out(push_service, table, settings):
    push_service.subscribe(table[1].client)
    settings.SECRET_KEY = "another" * 10
    reminders.clear_old.work(0)
    assert not Device.objects.exists()


def test_nothing_goes_to_a_service_that_the_host_no_longer_allows(push_service, table, told, settings):
    phone = push_service.subscribe(table[1].client)
    settings.PUSH_SERVICES = ("http://127.0.0.1:1",)
    assert (told(phone), phone.tries) == ([False], 0)


def test_a_site_that_cannot_push_says_so_and_makes_no_offer(table):
    assert "not set up to send" in text(Friend("Cy").client.get("/accounts/push/"))
    assert not html(table[0].open()).css(".push-offer")
