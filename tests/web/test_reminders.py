"""Email for a member whose turn has come. tests/hosting sends it through a real mail server."""

import re
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from django.core import mail
from django.test import Client

from golfsite.accounts import reminders
from tests.friends import Friend, StoppedClock, dealt
from tests.members import PASSWORD, member
from tests.playing import text

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def post_office(settings, monkeypatch):
    """Its `deliver` does what the mailing thread would."""
    settings.CAN_SEND_EMAIL, settings.PUBLIC_URL = True, urlsplit("http://testserver")
    clock, waiting, timers = StoppedClock(monkeypatch), [], []
    monkeypatch.setattr(reminders, "_waiting", lambda: SimpleNamespace(put=waiting.append))
    monkeypatch.setattr(reminders, "_later", lambda *timer: timers.append(timer))

    def deliver(meanwhile=lambda: None):
        mail.outbox.clear()
        while waiting:
            waiting.pop(0)()
        while timers:
            wait, job = timers.pop(0)
            clock.time += wait
            meanwhile()
            job()
        return mail.outbox

    return SimpleNamespace(clock=clock, deliver=deliver)


def links(message):
    return re.findall(r"http://testserver(\S+)", message.body)


def confirmed():
    browser = member("Bo", email="bo@example.org")
    browser.post("/accounts/reminders/")
    assert Client().post(links(mail.outbox[-1])[0]).status_code == 302
    return Friend("Bo", browser)


def round_of(*friends):
    for friend in friends:
        friend.play("draw", "swap 0")


def test_nothing_is_sent_until_the_address_is_confirmed_by_a_press(post_office):
    browser = member("Bo", email="bo@example.org")
    browser.post("/accounts/reminders/")
    assert Client().get(links(mail.outbox[0])[0]).status_code == 200
    ann, _ = dealt("Ann", Friend("Bo", browser), variant="nine")
    round_of(ann)
    assert post_office.deliver() == []


def test_a_table_sends_at_most_one_in_six_hours_and_its_link_stops_them(post_office):
    ann, bo = dealt("Ann & <Co>", confirmed(), variant="nine")
    round_of(ann)
    (message,) = post_office.deliver()
    table, stop = links(message)
    assert (message.to, table, message.extra_headers) == (
        ["bo@example.org"],
        bo.url,
        {"List-Unsubscribe": f"<http://testserver{stop}>"},
    )
    assert "Nine Card Golf with Ann & <Co>, on hole 1" in message.body

    for hours, sent in ((5, 0), (1, 1)):
        post_office.clock.skip(hours=hours)
        round_of(bo, ann)
        assert len(post_office.deliver()) == sent
    assert Client().post(stop).status_code == 302
    post_office.clock.skip(days=1)
    round_of(bo, ann)
    assert post_office.deliver() == []


def test_someone_with_the_page_open_gets_none(post_office):
    ann, bo = dealt("Ann", confirmed(), variant="nine")
    bo.look()
    round_of(ann)
    assert post_office.deliver(meanwhile=bo.look) == []


def test_a_new_address_must_be_confirmed_again_and_voids_the_old_links():
    bo = confirmed()
    (old_link,) = links(mail.outbox[0])
    assert "Reminders are on" in text(bo.client.get("/accounts/reminders/"))
    bo.client.post("/accounts/email/", {"email": "new@example.org", "password": PASSWORD})
    assert [Client().post(link).status_code for link in (old_link, old_link.replace("/on/", "/off/"))] == [
        404
    ] * 2
    assert "They are off" in text(bo.client.get("/accounts/reminders/"))


def test_confirmations_are_limited_and_a_site_without_mail_says_so(settings):
    browser = member("Bo", email="bo@example.org")
    assert [browser.post("/accounts/reminders/").status_code for _ in range(4)] == [302, 302, 302, 429]
    settings.CAN_SEND_EMAIL = False
    assert "cannot send email" in text(browser.get("/accounts/reminders/"))
