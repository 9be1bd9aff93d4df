"""Email for a player whose turn has come. tests/hosting sends it through a real mail server."""

import pytest
from django.core.mail import EmailMessage
from django.test import Client

from tests.accounts import PASSWORD, signed_up, signed_up_and_confirmed
from tests.friends import Friend, StoppedClock, dealt
from tests.playing import text
from tests.timed_work import deliver, links, set_up_mail

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def clock(settings, monkeypatch):
    set_up_mail(settings)
    return StoppedClock(monkeypatch)


def wanting_reminders():
    browser = signed_up_and_confirmed("Bo", "bo@example.org")
    browser.post("/accounts/reminders/")
    return Friend("Bo", browser)


def round_of(*friends):
    for friend in friends:
        friend.play("draw", "swap 0")


def ask_from_tab(friend, tab):
    friend.client.get(friend.url, {"seen": "", "tab": tab}, headers={"HX-Request": "true"})


def test_nothing_is_sent_until_the_address_is_confirmed_by_a_press(clock):
    browser = signed_up("Bo", email="bo@example.org")
    deliver()
    browser.post("/accounts/reminders/")
    (link,) = links(deliver()[0])
    assert browser.get(link).status_code == 200
    ann, bo = dealt("Ann", Friend("Bo", browser), variant="nine")
    round_of(ann)
    clock.skip(minutes=1)
    assert deliver() == []
    browser.post(link)
    round_of(bo, ann)
    clock.skip(minutes=1)
    assert len(deliver()) == 1


def test_a_turn_within_six_hours_of_a_reminder_gets_its_own_when_they_are_up(clock):
    ann, bo = dealt("Ann & <Co>", wanting_reminders(), variant="nine")
    clock.skip(minutes=1)
    round_of(ann)
    (message,) = deliver()
    assert (message.to, links(message)[0]) == (["bo@example.org"], bo.url)
    assert "Nine Card Golf with Ann & <Co>, on hole 1" in message.body

    round_of(bo, ann)
    for hours, sent in ((5, 0), (1, 1), (7, 0)):
        clock.skip(hours=hours)
        assert len(deliver()) == sent


@pytest.mark.parametrize(
    ("meanwhile", "sent"),
    [
        pytest.param(lambda bo: ask_from_tab(bo, "hidden"), 1, id="a hidden tab asks"),
        pytest.param(lambda bo: bo.client.get(f"{bo.url}changes/"), 1, id="its stream renews"),
        pytest.param(lambda bo: bo.client.get(bo.url, {"tab": "hidden"}), 1, id="a hidden tab reloads"),
        pytest.param(lambda bo: ask_from_tab(bo, "back"), 0, id="he goes back to the tab"),
        pytest.param(lambda bo: bo.client.get(bo.url), 0, id="he opens the table"),
        pytest.param(lambda bo: bo.play("draw"), 0, id="he draws"),
        pytest.param(lambda bo: bo.leave(), 0, id="he leaves"),
    ],
)
def test_it_is_sent_unless_the_player_has_moved_or_come_back(clock, meanwhile, sent):
    ann, bo = dealt("Ann", wanting_reminders(), variant="nine")
    bo.look()
    round_of(ann)
    assert deliver() == []
    meanwhile(bo)
    clock.skip(minutes=1)
    assert len(deliver()) == sent


def test_a_page_that_asks_while_the_mail_is_going_brings_no_second_one(clock, monkeypatch):
    ann, bo = dealt("Ann", wanting_reminders(), variant="nine")
    round_of(ann)
    monkeypatch.setattr(EmailMessage, "send", lambda _: sent.append(ask_from_tab(bo, "shown")))
    sent = []
    for _ in range(3):
        clock.skip(hours=7)
        deliver()
    assert len(sent) == 1


def test_it_waits_while_the_table_stays_in_sight(clock):
    ann, bo = dealt("Ann", wanting_reminders(), variant="nine")
    bo.look()
    round_of(ann)
    for _ in range(5):
        ask_from_tab(bo, "shown")
        clock.skip(seconds=36)
        assert deliver() == []
    clock.skip(seconds=10)
    assert len(deliver()) == 1


@pytest.mark.parametrize(("sent", "status"), [({"List-Unsubscribe": "One-Click"}, 200), ({}, 302)])
def test_a_mail_apps_own_button_stops_them_as_the_page_does(clock, sent, status):
    ann, bo = dealt("Ann", wanting_reminders(), variant="nine")
    clock.skip(minutes=1)
    round_of(ann)
    (message,) = deliver()
    stop = links(message)[1]
    assert message.extra_headers == {
        "List-Unsubscribe": f"<http://testserver{stop}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    round_of(bo, ann)
    assert Client(enforce_csrf_checks=True).post(stop, sent).status_code == status
    clock.skip(days=1)
    assert deliver() == []


def test_a_new_address_must_be_confirmed_again_and_voids_the_old_links():
    bo = signed_up("Bo", email="bo@example.org")
    bo.post("/accounts/reminders/")
    old_links = [links(message)[0] for message in deliver()]
    for link in old_links:
        bo.post(link)
    assert "Reminders are on, and go to" in text(bo.get("/accounts/reminders/"))
    bo.post("/accounts/email/", {"email": "new@example.org", "password": PASSWORD})
    assert [bo.post(link).status_code for link in old_links] == [404] * 2
    assert "They are off" in text(bo.get("/accounts/reminders/"))


def test_confirmations_are_limited_and_a_site_without_mail_says_so(settings):
    browser = signed_up("Bo", email="bo@example.org")  # which sends the first
    assert [browser.post("/accounts/reminders/").status_code for _ in range(3)] == [302, 302, 429]
    settings.CAN_SEND_EMAIL = False
    assert "cannot send email" in text(browser.get("/accounts/reminders/"))


def test_a_turn_that_comes_while_the_last_reminder_is_going_gets_its_own(clock, monkeypatch):
    def send_slowly(message):
        sent.append(message)
        if len(sent) == 1:
            clock.skip(seconds=3)
            round_of(bo, ann)
            clock.skip(seconds=3)

    ann, bo = dealt("Ann", wanting_reminders(), variant="nine")
    round_of(ann)
    sent = []
    monkeypatch.setattr(EmailMessage, "send", send_slowly)
    for _ in range(3):
        clock.skip(hours=7)
        deliver()
    assert len(sent) == 2
