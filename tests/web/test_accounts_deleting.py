"""An account with a long history goes at once, and its matches follow in small steps."""

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.play.models import Golfer, Match
from golfsite.accounts import deleting
from golfsite.accounts.models import User
from golfsite.models import Job
from tests import events
from tests.accounts import PASSWORD, sign_in, signed_in_as, signed_up
from tests.friends import Friend, StoppedClock, dealt
from tests.playing import play_holes, start, text
from tests.rounds import finish
from tests.timed_work import do_due_work

pytestmark = pytest.mark.django_db


def delete(browser):
    return browser.post("/accounts/delete/", {"password": PASSWORD}, follow=True)


def failing_at(statement):
    def fail(execute, sql, *rest):
        if sql.startswith(statement):
            raise OperationalError("database is locked")
        return execute(sql, *rest)

    return connection.execute_wrapper(fail)


@pytest.mark.slow
def test_the_name_leaves_every_page_at_once_and_the_rest_outlasts_a_failure(monkeypatch):
    clock, ada, bo = StoppedClock(monkeypatch), signed_up("Adelheid"), Client()
    _, at_table = dealt(Friend("Adelheid", ada), Friend("Bo", bo), variant="nine")
    finish(events.enter(event := events.hold(bo), "Adelheid", ada), 5)
    finish(start(ada, "nine"), 5)
    bo.post(f"{event}close/")
    events.enter(still_open := events.hold(bo), "Adelheid", ada)
    shared = play_holes(start(ada, holes=1)).get_absolute_url()
    ada.post(f"{shared}share/")
    pages = [
        at_table.url,
        "/",
        event,
        f"{event}results.csv",
        still_open,
        "/leaderboard/",
        f"{shared}scorecard/",
    ]
    assert [path for path in pages if "Adelheid" not in bo.get(path).text] == []

    with failing_at('DELETE FROM "play_seat"'):
        assert "Your account is deleted. Its matches are being removed" in text(delete(ada))
    assert (signed_in_as(ada), User.objects.count()) == (None, 0)
    assert [path for path in pages if "Adelheid" in bo.get(path).text] == []
    assert bo.get(f"{shared}scorecard/").status_code == 404
    signed_up("Adelheid")

    clock.skip(minutes=1)
    do_due_work()
    assert (Golfer.objects.count(), Match.objects.count(), Job.objects.count()) == (1, 1, 0)
    assert "Former player" in text(bo.get(event))


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("statement", ['DELETE FROM "accounts_user"', 'DELETE FROM "django_session"'])
def test_a_deletion_that_is_told_to_try_again_has_deleted_nothing(statement):
    ada = signed_up()
    seat, ada.raise_request_exception = play_holes(start(ada, holes=1)), False
    with failing_at(statement):
        assert delete(ada).status_code == 503
    assert (ada.get(seat.get_absolute_url()).status_code, Job.objects.count()) == (200, 0)


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_no_transaction_grows_with_the_number_of_tables():
    def longest_transaction(tables):
        ada = signed_up()
        for _ in range(tables):
            dealt(Friend("Ada", ada), "Bo", variant="nine")
        with CaptureQueriesContext(connection) as queries:
            deleting.delete_account(User.objects.get())
            do_due_work()
        depth = length = longest = 0
        for sql in (query["sql"] for query in queries):
            depth += sql.startswith("SAVEPOINT") - sql.startswith("RELEASE")
            length = length + 1 if depth else 0
            longest = max(longest, length)
        assert not Job.objects.exists()
        return longest

    assert longest_transaction(2 * deleting.STEPS_IN_A_RUN) <= longest_transaction(2)


def test_no_session_of_another_browser_keeps_the_address():
    ada, _ = signed_up(email="ada@example.org"), signed_up("Bo")
    sign_in(Client(), "ada@example.org")
    delete(ada)
    do_due_work()
    assert [each.get_decoded()["_auth_user_id"] for each in Session.objects.all()] == [
        str(User.objects.get().pk)
    ]
