"""A failing database and a damaged match, as the player and the log see them."""

import io
import logging
import re
from contextlib import contextmanager

import pytest
from django.db import IntegrityError, OperationalError, connection
from django.db.models import JSONField, Value
from django.template.loader import render_to_string
from django.test import Client

from games.contests.daily.services import enter
from games.engine.variants import NINE
from games.play.models import Match, Status, today
from games.play.visitors import VISIT_KEY
from tests.accounts import sign_in, signed_up
from tests.playing import fields_of, html, play_holes, send, start, text
from tests.rounds import become, finish, player

pytestmark = pytest.mark.django_db


@pytest.fixture
def log(settings):
    """What the site's own formatter would write."""
    formatter = logging.config.DictConfigurator({}).configure_formatter(
        settings.LOGGING["formatters"]["plain"]
    )
    handler = logging.StreamHandler(io.StringIO())
    handler.setFormatter(formatter)
    logging.root.addHandler(handler)
    yield handler.stream.getvalue
    logging.root.removeHandler(handler)


@contextmanager
def failing(client, beginning, fault):
    def fail(execute, sql, *rest):
        if sql.startswith(beginning):
            raise fault
        return execute(sql, *rest)

    client.raise_request_exception = False
    with connection.execute_wrapper(fail):
        yield


@contextmanager
def read_only(client):
    switch = "PRAGMA query_only" if connection.vendor == "sqlite" else "SET default_transaction_read_only"
    client.raise_request_exception = False
    connection.cursor().execute(f"{switch} = on")
    try:
        yield
    finally:
        connection.cursor().execute(f"{switch} = off")


@pytest.mark.parametrize("path", ["/", "/stats/", "/healthz", "/leaderboard/"])
def test_with_the_database_down_a_page_says_try_again(client, path):
    start(client)
    with failing(client, "", OperationalError("connection refused")):
        response = client.get(path)
    assert (response.status_code, response["Retry-After"]) == (503, "5")
    assert "try again" in text(response)


@pytest.mark.django_db(transaction=True)
def test_a_session_that_cannot_be_saved_is_not_the_visitors_fault(client):
    start(client)
    session = client.session
    session[VISIT_KEY] = "2000-01-01"
    session.save()
    with failing(client, 'UPDATE "django_session"', OperationalError("database or disk is full")):
        assert client.get("/").status_code == 503
    assert client.get("/").status_code == 200


@pytest.mark.django_db(transaction=True)
def test_the_log_holds_neither_a_matchs_link_nor_a_row_that_the_database_quotes(client, log):
    seat = start(client, "nine")
    quoting = IntegrityError('violates a constraint\nDETAIL:  Failing row contains ({"deck": ["KS"]})')
    with failing(client, "UPDATE", quoting):
        assert send(client, seat, "draw").status_code == 500
    assert "500 at /match/<slug:code>/" in log()
    assert "violates a constraint" in log()
    assert seat.match.code not in log()
    assert "Failing row" not in log()
    assert '"KS"' not in log()


@pytest.mark.django_db(transaction=True)
def test_a_database_that_cannot_be_written_is_not_taken_for_too_many_tries(client, log):
    signed_up()
    with read_only(client):
        assert sign_in(client).status_code == 503
        assert [client.get(path).status_code for path in ("/healthz", "/healthz?write=1")] == [200, 503]
    assert "503 at /accounts/login/: " in log()
    assert client.get("/healthz?write=1").status_code == 200
    assert sign_in(client).status_code == 302


@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_a_lock_left_on_a_limit_by_an_outage_is_not_taken_for_too_many_tries(client):
    signed_up()
    with failing(client, 'DELETE FROM "cache"', OperationalError("database or disk is full")):
        assert sign_in(client).status_code == 503
    assert sign_in(client).status_code in (302, 503)


def test_a_form_refused_for_its_origin_names_the_setting_on_the_page_and_in_the_log(log):
    browser = Client(enforce_csrf_checks=True, headers={"Host": "golf.lan", "Origin": "https://golf.lan"})
    refused = browser.post("/six/", fields_of(browser.get("/six/"), "form"))
    assert (refused.status_code, "GOLF_PUBLIC_URL" in text(refused)) == (403, True)
    assert "'https://golf.lan' was refused. If players use that address, set GOLF_PUBLIC_URL" in log()


def test_a_form_refused_for_its_token_gives_the_true_reason():
    browser = Client(enforce_csrf_checks=True)
    assert text(browser.post("/six/"), "h1") == "Golf needs cookies"
    browser.get("/six/")
    assert text(browser.post("/six/", {"csrfmiddlewaretoken": "x" * 32}), "h1") == "That page was out of date"


@pytest.fixture
def damaged(client):
    seat = play_holes(start(client, "nine"), holes=1)
    Match.objects.filter(pk=seat.match_id).update(state={"format": 1, "hole": "smudged"})
    seat.match.holes.update(record={"deck": []})
    return seat


def test_a_damaged_match_says_so_and_can_be_given_up(client, damaged, log):
    page = client.get(damaged.get_absolute_url())
    assert (page.status_code, text(page, "h1")) == (422, "This match is damaged")
    assert send(client, damaged, "next")["HX-Refresh"] == "true"
    assert f"match {damaged.match_id} does not replay" in log()

    dealt = client.post(
        html(page).css_first("#give-up").attributes["action"], {"give_up": "yes"}, follow=True
    )
    damaged.refresh_from_db()
    assert (dealt.status_code, damaged.status) == (200, Status.GIVEN_UP)
    assert html(client.get(damaged.get_absolute_url())).css_first("#give-up") is None


def test_a_damaged_match_leaves_its_owners_other_pages_working(client, damaged):
    sound = play_holes(start(client, holes=1))
    for path in ("/", "/matches/", "/stats/", "/leaderboard/", "/daily/", sound.get_absolute_url()):
        assert client.get(path).status_code == 200, path
    for page in ("scorecard/", "hole/1/", "review/", "record.json", "log/", "pile/"):
        assert client.get(damaged.get_absolute_url() + page).status_code in (200, 422), page


@pytest.mark.parametrize("earlier", [[[1]], [["one", 2]], [[None, 2]], [[1, 2]] * 10])
def test_earlier_scores_that_do_not_fit_are_damage(client, earlier):
    seat = start(client, "nine")
    Match.objects.update(state=seat.match.state | {"earlier": earlier})
    assert client.get(seat.get_absolute_url()).status_code == 422


@pytest.mark.parametrize("lost", [1, 5, 9])
@pytest.mark.slow
def test_a_match_that_lacks_a_hole_shows_no_wrong_card_and_breaks_no_other_page(client, lost):
    finish(enter(player("Bo"), NINE), 20)
    seat = finish(enter(become(client, player("Ann")), NINE), 10)
    seat.match.holes.filter(number=lost).delete()
    for page in ("scorecard/", "record.json"):
        assert client.get(seat.get_absolute_url() + page).status_code == 422, page
    for path in ("/", "/matches/", "/stats/", "/daily/", f"/daily/nine/{today()}/"):
        assert client.get(path).status_code == 200, path


def test_every_fault_page_has_a_title_even_without_a_request(settings):
    folder = settings.TEMPLATES[0]["DIRS"][0]
    names = [f"faults/{path.name}" for path in (folder / "faults").iterdir()]
    for name in [*names, "400.html", "403.html", "403_csrf.html", "429.html", "500.html"]:
        assert re.search(r"<title>\s*\w.*\s+· Golf</title>", render_to_string(name, {"retry_after": 5})), name


def test_a_match_whose_state_is_null_can_be_given_up(client, damaged):
    Match.objects.filter(pk=damaged.match_id).update(state=Value(None, JSONField()))
    assert client.post(f"{damaged.get_absolute_url()}give-up/").status_code == 302
    damaged.refresh_from_db()
    assert damaged.status == Status.GIVEN_UP
