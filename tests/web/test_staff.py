"""The host's page, and what players see of it."""

import re
from functools import partial
from importlib.metadata import version
from itertools import product

import pytest
from django.apps import apps
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.contests.events.models import Event
from games.play.admin import Listed
from games.play.models import Seat
from golfsite.accounts.deleting import delete_account
from golfsite.accounts.mail import send_reset
from golfsite.accounts.models import User
from golfsite.accounts.services import hold_name
from golfsite.hosting import upkeep
from golfsite.models import Job
from tests import events
from tests.accounts import PASSWORD, sign_in, sign_up, signed_in_as, signed_up, signed_up_and_confirmed
from tests.friends import Friend, StoppedClock, dealt
from tests.playing import fields_of, html, send, source, start, text
from tests.rounds import Clock, at_once, finish
from tests.timed_work import deliver, do_due_work, set_up_mail

pytestmark = pytest.mark.django_db

CLUB = "/admin/golfsite/club/1/change/"
CONTACT = "pat@example.org"


def page_of(name):
    return f"/admin/accounts/user/{User.objects.get(username=name).pk}/"


def event_page():
    return f"/admin/events/event/{Event.objects.earliest('pk').pk}/"


def figures(staff, *names):
    page = staff.get("/admin/")
    return [text(page, f"#{name} b") for name in names]


def test_it_counts_each_person_who_has_made_a_move_today_and_this_month(client, monkeypatch):
    clock, guest, idle = Clock(monkeypatch), Client(), Client()
    for browser in (Client(), guest):
        send(browser, start(browser, "nine"), "draw")
    clock.skip(days=1)
    for _ in range(2):
        send(guest, start(guest, "nine"), "draw")
    start(idle)
    sign_up(guest)
    host = User.objects.create_superuser("Host")
    for expected in (["1", "2"], ["0", "0"]):
        client.force_login(host)
        assert figures(client, "played-today", "played-this-month") == expected
        clock.skip(days=1)  # into April


def test_it_shows_work_that_is_waiting_or_has_failed_which_staff_can_try_again(admin_client, settings):
    set_up_mail(settings)
    signed_up_and_confirmed()
    upkeep.clear_expired.schedule()
    do_due_work()
    assert figures(admin_client, "version", "waiting", "failed") == [version("golf"), "None", "None"]
    send_reset.schedule(User.objects.get(username="Ada").pk)
    assert figures(admin_client, "waiting", "failed") == ["1", "None"]
    settings.CAN_SEND_EMAIL = False
    do_due_work()
    assert "A link to reset a password: GOLF_EMAIL_URL" in text(admin_client.get("/admin/"), "#failed")

    settings.CAN_SEND_EMAIL = True
    chosen = list(Job.objects.values_list("pk", flat=True))
    admin_client.post("/admin/golfsite/job/", {"action": "try_again", "_selected_action": chosen})
    assert len(deliver()) == 1


def test_it_says_plainly_when_there_is_no_backup(admin_client, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    assert figures(admin_client, "backup") == [
        "None yet" if connection.vendor == "sqlite" else "Yours to make"
    ]


def test_the_staff_pages_ask_for_the_password_again_after_a_day(client, monkeypatch):
    clock = StoppedClock(monkeypatch)
    User.objects.create_superuser("Host", password=PASSWORD)
    sign_in(client, "Host")
    clock.skip(hours=23)
    form = fields_of(client.get(CLUB), "#club_form") | {"name": "Leeds"}
    clock.skip(hours=2)
    asking = client.post(CLUB, form).url
    assert (client.get("/admin/").status_code, client.get("/accounts/").status_code) == (302, 200)
    assert "not your password" in text(client.post(asking, {"password": "wrong"}))
    assert text(client.get("/"), "h1") != "Leeds"
    assert client.post(asking, {"password": PASSWORD}).url == CLUB
    client.post(CLUB, form)
    assert text(client.get("/"), "h1") == "Leeds"


def test_the_clubs_words_and_the_latest_round_of_its_event_are_on_the_home_page(admin_client, client):
    first = events.hold(organiser := Client())
    pinned = html(admin_client.get(CLUB)).css("#id_pinned_event option")[1].attributes["value"]
    words = {"name": " <b>Zoë’s</b>  club", "notice": "No play <i>Friday</i>", "pinned_event": pinned}
    assert admin_client.post(CLUB, words).url == "/admin/"
    second = organiser.post(f"{first}next/").url
    home = client.get("/")
    assert (text(home, "h1"), text(home, "#club-notice")) == ("<b>Zoë’s</b> club", words["notice"])
    assert html(home).css_first("#pinned a").attributes["href"] == second
    assert text(client.get("/stats/"), "title").endswith("· <b>Zoë’s</b> club")
    admin_client.post(CLUB, {})
    assert not html(client.get("/")).css("#pinned, #club-notice")


def test_the_contact_stands_wherever_a_page_says_to_ask(admin_client, client, settings):
    admin_client.post(CLUB, {"contact": f"<Pat>, {CONTACT}"})
    for path in ("/privacy/", "/accounts/signup/", "/accounts/password/reset/", "/accounts/inactive/"):
        assert text(client.get(path), ".contact") == f"To reach them: <Pat>, {CONTACT}"
    set_up_mail(settings)
    signed_up(email="ada@example.org")
    assert CONTACT in deliver()[0].body
    for path in settings.TEMPLATES[0]["DIRS"][0].rglob("*.html"):
        source = path.read_text()
        if re.search(r"hoever runs th\w+ site", source) and path.parent.name != "admin":
            assert 'include "contact.html"' in source, path


def test_a_new_name_from_staff_replaces_the_old_everywhere_and_holds(admin_client):
    rude = signed_up("Rudolf")
    _, bo = dealt(Friend("Rudolf", rude), "Bo", variant="nine")
    finish(events.enter(event := events.hold(bo.client), "Rudolf the Rude", rude), 5)
    bo.client.post(f"{event}close/")
    admin_client.post(f"{page_of('Rudolf')}change/", {"username": "Player 7", "is_active": "on"})

    assert rude.post("/accounts/name/", {"username": "Rudolf"}).status_code == 403
    room = rude.post("/friends/", {"name": "Rudolf"}).url
    for page in (bo.client.get(bo.url), bo.client.get(event), rude.get(room)):
        assert ("Player 7" in page.text, "Rudolf" in page.text) == (True, False)

    admin_client.post(f"{page_of('Player 7')}change/", {"username": "Player 7", "is_active": "on"})
    rude.post("/accounts/name/", {"username": "Rudy"})
    assert signed_in_as(rude) == "Rudy"


def test_a_held_name_outlasts_its_owners_powers_and_takes_nobody_elses(admin_client):
    rude, as_guest = signed_up("Rudolf"), Client()
    own = events.enter(event := events.hold(rude), "Rudolf", rude)
    events.enter(event, "Bo", Client())
    admin_client.post(f"{page_of('Rudolf')}change/", {"username": "Bo", "is_active": "on"})
    assert rude.post(f"{event}players/{own.pk}/rename/", {"name": "Rudolf"}).status_code == 400
    events.enter(events.hold(Client()), "Rudolf", as_guest)
    sign_in(as_guest, "Bo")
    assert sorted(Seat.objects.people().values_list("name", flat=True)) == ["Bo", "Bo 2", "Bo 2"]


@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_a_name_goes_even_while_the_organiser_closes_the_round_or_renames_that_player():
    for going, organising in product((hold_name, delete_account), ("close/", "players/{}/rename/")):
        rude, organiser = signed_up("Rudolf"), Client()
        seat = finish(events.enter(event := events.hold(organiser, holes=1), "Rudolf", rude), 5)
        if "rename" in organising:
            organiser.post(f"{event}close/")
        User.objects.filter(username="Rudolf").update(username="Player", folded_name=seat.pk)
        user, path = User.objects.get(username="Player"), event + organising.format(seat.pk)
        at_once(partial(going, user), partial(organiser.post, path, {"name": "Rudy"}))
        assert "Rudolf" not in organiser.get(f"{event}results.csv").text
        User.objects.filter(pk=user.pk).update(username=seat.pk)


@pytest.mark.parametrize("typed", ["ZOË", " zoe\u0308 ", "Zoe@Example", "O’Lee"])
def test_staff_find_someone_however_they_type_it(admin_client, typed):
    signed_up("Zoë O'Lee", email="zoe@example.org")
    found = html(admin_client.get("/admin/accounts/user/", {"q": typed})).css("tbody .field-username")
    assert [cell.text() for cell in found] == ["Zoë O'Lee"]


def test_an_account_is_closed_and_reopened_but_not_by_its_own_hand(admin_client):
    ada = signed_up()
    admin_client.post(f"{page_of('Ada')}change/", {"username": "Ada"})
    pages = [ada.get("/matches/", headers={"Accept": "text/html"}, follow=True) for _ in range(2)]
    assert [text(page, "h1") == "This account is closed" for page in pages] == [True, False]
    for ticked, leads_to in (({}, "/accounts/inactive/"), ({"is_active": "on"}, "/")):
        admin_client.post(f"{page_of('Ada')}change/", {"username": "Ada"} | ticked)
        assert sign_in(Client()).url == leads_to
    admin_client.post(f"{page_of('admin')}change/", {"username": "admin"})
    assert admin_client.post(f"{page_of('admin')}delete/", {"post": "yes"}).status_code == 403
    assert admin_client.get("/admin/").status_code == 200


@pytest.mark.parametrize("reopened", [False, True])
def test_closing_an_account_leaves_its_browser_a_guests_matches(client, reopened):
    signed_up()
    waiting = start(client)
    sign_in(client, guest="not mine")
    User.objects.update(is_active=False)
    begun_since = start(client)  # from a page that was open already
    User.objects.update(is_active=reopened)
    assert client.get("/", headers={"Accept": "text/html"}).status_code == (200 if reopened else 302)
    assert [client.get(seat.get_absolute_url()).status_code for seat in (waiting, begun_since)] == [200, 200]


def test_staff_are_not_told_that_an_events_winner_lost_to_the_computer(admin_client, client):
    seat = finish(events.enter(events.hold(client, holes=1), "Cal", Client()), 15)
    Seat.objects.filter(pk=seat.pk).update(status="lost")
    matches = "/admin/play/match/"
    assert text(admin_client.get(matches, {"status": "finished"}), ".field-people") == "A guest: Played, 15"
    assert not html(admin_client.get(matches, {"status": "lost"})).css(".field-people")
    assert "Lost" not in text(admin_client.get(f"{matches}{seat.match_id}/change/"))


def test_a_reset_link_from_staff_works_once_with_no_mail(admin_client, client):
    signed_up()
    link = html(admin_client.post(f"{page_of('Ada')}reset-link/")).css_first("#link").attributes["value"]
    client.post(client.get(link).url, dict.fromkeys(["password1", "password2"], "a new long drive"))
    assert signed_in_as(client) == "Ada"
    assert "does not work" in text(Client().get(link))


def test_a_helper_can_take_over_no_staff_account_and_give_no_powers(admin_user, client):
    signed_up()
    client.force_login(helper := User.objects.create_user("Helper", is_staff=True))
    assert client.post(f"{page_of('Ada')}reset-link/").status_code == 403
    helper.user_permissions.set(Permission.objects.filter(codename__in=["change_user", "delete_user"]))
    assert client.post(f"{page_of('Ada')}reset-link/").status_code == 200
    for action in ("reset-link", "password", "change", "delete"):
        assert client.post(f"{page_of('admin')}{action}/", {"post": "yes"}).status_code == 403
    chosen = {"action": "delete_selected", "_selected_action": admin_user.pk, "post": "yes"}
    assert client.post("/admin/accounts/user/", chosen).status_code == 403
    client.post(f"{page_of('Ada')}change/", {"username": "Ada", "is_staff": "on", "is_superuser": "on"})
    assert User.objects.get(is_superuser=True) == admin_user


def test_the_host_gives_a_helper_one_duty_and_takes_away_none_by_accident(admin_client):
    helper, change = signed_up("Bo"), f"{page_of('Bo')}change/"
    User.objects.get(username="Bo").user_permissions.add(Permission.objects.get(codename="view_user"))
    assert "Tick Staff too" in text(admin_client.post(change, {"username": "Bo", "is_superuser": "on"}))
    boxes = html(admin_client.get(change)).css("#id_user_permissions label")
    ticked = [each.css_first("input").attributes for each in boxes]
    chosen = [
        box["value"]
        for box, label in zip(ticked, boxes, strict=True)
        if "checked" in box or "notice" in label.text()
    ]
    admin_client.post(
        change, {"username": "Bo", "is_active": "on", "is_staff": "on", "user_permissions": chosen}
    )
    pages = (CLUB, "/admin/accounts/user/", "/admin/events/event/")
    assert [helper.get(path).status_code for path in pages] == [200, 200, 403]


def test_an_events_new_title_from_staff_holds(admin_client, client):
    second = client.post(f"{events.hold(client, title='Rude')}next/").url
    admin_client.post(f"{event_page()}change/", {"title": " Club  night "})
    client.post(f"{second}amend/", {"title": "Rude"})
    third = client.post(f"{second}next/", {"title": "Rude"}).url
    assert [event.title for event in Event.objects.all()] == ["Club night"] * 3
    assert html(client.get(f"{third}amend/")).css("#title[readonly]")

    admin_client.post(f"{event_page()}change/", {"title": "Club night"})
    client.post(f"{third}amend/", {"title": "Final"})
    assert Event.objects.latest("pk").title == "Final"


def test_a_removed_event_leaves_every_page_and_its_players_keep_their_matches(admin_client, client):
    event, ann = events.hold(client, title="Rude"), Client()
    seat, code = events.enter(event, "Ann", ann), Event.objects.get().short_code
    admin_client.post(CLUB, {"pinned_event": Event.objects.get().group_id})
    assert "Rude" in text(admin_client.get("/admin/events/event/", {"q": code.upper()}), "#result_list")
    admin_client.post(f"{event_page()}delete/", {"post": "yes"}, follow=True)

    assert {client.get(path).status_code for path in (event, f"{event}next/", f"/join/{code}/")} == {404}
    assert "This event was removed" in text(ann.get(seat.get_absolute_url()))
    table = finish(seat, 5).get_absolute_url()
    for browser, path in ((client, "/"), (ann, "/"), (ann, "/matches/"), (ann, table), (admin_client, CLUB)):
        page = browser.get(path)
        assert (page.status_code, "Rude" in source(page)) == (200, False), path
        assert not re.search(r'href="[^"]*/event/', page.text), path


def test_no_list_counts_a_whole_table(admin_client):
    for model in filter(admin.site.is_registered, apps.get_models()):
        with CaptureQueriesContext(connection) as queries:
            path = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
            assert admin_client.get(path, follow=True).status_code == 200
        assert [
            each["sql"] for each in queries if "COUNT(" in each["sql"] and "LIMIT" not in each["sql"]
        ] == []


def test_a_long_list_is_read_page_by_page(admin_client, monkeypatch):
    monkeypatch.setattr(Listed, "list_per_page", 2)
    User.objects.bulk_create(User(username=f"player {number}") for number in range(6))
    names, query = [], ""
    while query is not None:
        page = html(admin_client.get(f"/admin/accounts/user/{query}"))
        names += [cell.text() for cell in page.css("tbody .field-username")]
        query = (onward := page.css_first("[rel=next]")) and onward.attributes["href"]
    assert names == ["admin", *(f"player {number}" for number in range(6))]


def test_the_privacy_page_is_one_tap_away_and_tells_of_this_sites_backups(client):
    page = client.get(html(client.get("/")).css("footer a")[-1].attributes["href"])
    assert ("its last 7 daily copies" in text(page)) == (connection.vendor == "sqlite")
