"""What those who run a group can do, leaving it, and groups through sign-ins and deletions."""

import json
from zipfile import ZipFile

import pytest
from django.core.management import call_command
from django.test import Client

from games.play.deleting import delete_golfers
from games.play.models import Golfer, Group, Member
from golfsite.accounts.export import archive
from golfsite.accounts.models import User
from golfsite.accounts.services import hold_name
from tests import events
from tests.accounts import delete_account, sign_in, sign_up, signed_up
from tests.friends import StoppedClock
from tests.groups import Person, founded, game, results, table
from tests.playing import html, seat_of, source, text
from tests.rounds import finish

pytestmark = pytest.mark.django_db


def places(person):
    return [(row["name"], row["place"]) for row in results(person)]


def running():
    return list(Member.objects.running().order_by("pk").values_list("name", flat=True))


def test_joining_earns_no_power_over_others():
    ann, bo, cy = founded("Ann", "Bo", "Cy")
    before = list(Member.objects.values()), list(Group.objects.values())
    for action in ("rename", "remove", "merge", "role", "put-back"):
        assert bo.manage(cy, action, name="Hacked", into=bo.member.pk).status_code == 403
    assert bo.manage(bo, "role").status_code == 403
    assert [bo.send(page, title="Mine").status_code for page in ("settings/", "link/")] == [403, 403]
    assert (list(Member.objects.values()), list(Group.objects.values())) == before
    assert ann.send("settings/", title="Mondays").url == ann.group


def test_a_new_name_reaches_every_result_and_the_founders_holds():
    ann, bo = founded("Ann", "Bo")
    game(ann, bo)
    assert [bo.manage(bo, "rename", name=name).status_code for name in ("ANN", "", "Bob")] == [400, 400, 302]
    bo.name = "Bob"
    ann.manage(bo, "rename", name="Robert")
    bo.name = "Robert"
    assert bo.manage(bo, "rename", name="Bo").status_code == 400
    bo.send("leave/")
    bo.send(name="Bo")
    assert places(bo) == [("Ann", "1"), ("Robert", "2")]


def test_an_entrants_name_that_the_organiser_gave_holds_in_the_next_round(client):
    event = events.hold(organiser := Client())
    events.rename(organiser, event, events.enter(event, "Rude", client), "Ben")
    assert events.enter(organiser.post(f"{event}next/").url, "Rude", client).name == "Ben"


def test_someone_removed_stays_out_in_every_browser_until_it_is_undone():
    ann, bo = founded("Ann", "Bo")
    game(bo, ann)
    tablet = bo.ask()
    bo.answer()
    bo.sit()
    ann.sit()
    ann.manage(bo, "remove")
    assert ([seat.name for seat in ann.match.seating], table(ann.visit())[0]) == (["Ann"], "1 Bo 1 1 0.0")
    for each in (bo, tablet):
        tries = (each.send(name="New"), each.send("table/"), each.client.post(ann.link, {"name": "New"}))
        assert [reply.status_code for reply in tries] == [403, 403, 409]
        assert each.send("claim/", name="Ann").url == ann.group
    sign_up(bo.client, "Bo")
    assert (bo.send().status_code, html(bo.client.get("/")).css("#groups")) == (403, [])
    ann.manage(bo, "put-back")
    assert bo.visit("results.csv").status_code == 200


def test_a_replaced_link_stops_working_and_members_keep_their_way_in(client):
    ann, bo = founded("Ann", "Bo")
    old = (ann.group, ann.sit().link)
    new = ann.send("link/").url
    assert [client.get(each).status_code for each in (*old, new, ann.link)] == [404, 404, 200, 200]
    assert html(bo.client.get("/")).css_first("#groups a").attributes["href"] == bo.visit().url == new


def test_the_role_can_be_shared_but_never_turned_on_the_founder():
    ann, bo, cy = founded("Ann", "Bo", "Cy")
    assert ann.manage(ann, "role", runs="no").status_code == 409
    ann.manage(bo, "role")
    assert bo.manage(cy, "rename", name="Cyril").status_code == 302
    assert {bo.manage(ann, action, runs="no").status_code for action in ("role", "remove", "merge")} == {403}
    assert bo.manage(bo, "merge", into=ann.member.pk).status_code == 400
    ann.manage(bo, "role", runs="no")
    assert running() == ["Ann"]


@pytest.mark.parametrize("going", ["leaves", "deletes her account"])
def test_when_the_founder_goes_the_role_passes_on_and_her_results_stand(going):
    ann, bo, cy = founded(Person("Ann", signed_up("Ann")), "Bo", "Cy")
    game(ann, cy)
    assert "Sundays" in text(ann.client.get("/accounts/delete/"), "#groups-left")
    ann.send("leave/") if going == "leaves" else delete_account(User.objects.get())
    name = "Ann" if going == "leaves" else "Former player"
    assert (running(), places(bo), table(bo.visit())[0]) == (
        ["Bo"],
        [(name, "1"), ("Cy", "2")],
        f"1 {name} 1 1 0.0",
    )
    assert ("Ann" in source(bo.visit())) == (going == "leaves")
    assert "Ann" not in source(Client().get(bo.group))


def test_someone_who_left_comes_back_to_their_results_and_no_role():
    ann, bo = founded("Ann", "Bo")
    game(ann, bo)
    ann.send("leave/")
    assert ann.visit("results.csv").status_code == 403
    assert (table(ann.enter(bo.group).visit())[0], running()) == ("1 Ann 1 1 0.0", ["Bo"])


def test_a_group_ends_with_its_last_member(client):
    (ann,) = founded(Person("Ann", signed_up("Ann")), every="day")
    ann.score(4)
    ann.send("leave/")
    assert client.post(ann.group, {"name": "Bo"}).status_code == 404
    delete_account(User.objects.get())
    assert not Group.objects.exists()


@pytest.mark.slow
def test_merged_members_add_up_and_a_game_that_both_played_counts_once():
    ann, bo, twin = founded("Ann", "Bo", "Bobby")
    game(bo, ann)
    game(twin, bo, ann)
    ranks = [place for _, place in places(ann)]
    ann.manage(twin, "merge", into=bo.member.pk)
    assert ([place for _, place in places(ann)], table(ann.visit())[0]) == (ranks, "1 Bo 2 2 0.0")
    assert table(twin.visit(), "#head-to-head") == ["Ann 2 0 0"]
    assert twin.sit().url == bo.sit().url
    assert [seat.name for seat in bo.match.seating] == ["Bo"]


def test_merging_gives_nobody_the_role_an_account_or_anothers_seat():
    ann, bo, cy, di = founded("Ann", "Bo", Person("Cy", signed_up("Cy")), Person("Di", signed_up("Di")))
    assert ann.manage(cy, "merge", into=di.member.pk).status_code == 409
    tablet = ann.ask()
    ann.answer()
    for each in (bo, cy):
        each.sit()
    bo.play("start")
    ann.manage(ann, "merge", into=bo.member.pk)
    assert [each.visit("settings/").status_code for each in (ann, bo)] == [200, 403]
    assert [each.client.get(bo.url).status_code for each in (ann, tablet, bo)] == [404, 404, 200]
    ed = Person("Ed").enter(ann.group)
    ann.manage(cy, "merge", into=ed.member.pk)
    assert [each.visit("results.csv").status_code for each in (cy, ed)] == [200, 403]


def test_signing_up_takes_the_group_and_the_role_to_any_device():
    ann, bo = founded("Ann", "Bo")
    game(ann, bo)
    assert "The group “Sundays”, as “Ann”" in text(ann.client.get("/accounts/signup/"), "#belongings")
    sign_up(ann.client, "Ada")
    sign_in(laptop := Client())
    assert laptop.get(f"{ann.group}settings/").status_code == 200
    with archive(User.objects.get()) as file, ZipFile(file) as zipped:
        assert json.loads(zipped.read("groups.json")) == [
            {"title": "Sundays", "name": "Ann", "runs_it": True, "left": None}
        ]
        (line,) = zipped.read("group-results.csv").decode().splitlines()[1:]
        assert (line.split(",")[0], line.split(",")[3:]) == ("Sundays", ["table", "Ann", "0", "1"])


@pytest.mark.slow
def test_a_guest_who_signs_in_to_a_members_account_becomes_that_member(monkeypatch):
    clock = StoppedClock(monkeypatch)
    guest, account, cy = founded("Annie", Person("Ann", signed_up("Ada")), "Cy", every="day")
    for each, total in ((guest, 4), (account, 0), (cy, 9)):
        each.score(total)
    clock.skip(days=1)
    game(guest, cy)
    sign_in(guest.client)
    assert (running(), table(cy.visit(period="all"))[0]) == (["Ann"], "1 Ann 2 2 0.0")
    assert places(cy)[:3] == [("Ann", "1"), ("Ann", "2"), ("Cy", "3")]


def test_a_name_that_staff_have_set_holds_in_a_group():
    rude, bo = founded(Person("Rude", signed_up("Ada")), "Bo")
    game(rude, bo)
    hold_name(User.objects.get())
    rude.name = "Ada"
    assert (rude.manage(rude, "rename", name="Rude").status_code, places(bo)[0]) == (400, ("Ada", "1"))


def test_clean_up_spares_a_guest_while_their_group_plays_and_passes_on_a_lost_role(monkeypatch):
    clock = StoppedClock(monkeypatch)
    ann, bo = founded("Ann", "Bo", every="day")
    game(ann, bo)
    for _ in range(2):
        clock.skip(days=200)
        bo.score(4)
        call_command("clean_up")
    assert (Golfer.objects.count(), running(), places(bo)[0]) == (2, ["Bo"], ("Ann", "1"))
    for _ in range(2):
        clock.skip(days=200)
        bo.visit()
        call_command("clean_up")
    assert (Golfer.objects.count(), places(bo)[0]) == (1, ("Former player", "1"))


def test_a_merged_browser_gains_nothing_through_its_old_seats():
    ann, bo, cy = founded("Ann", "Bo", "Cy")
    game(bo, cy)
    finished = bo.url
    cy.sit()
    bo.sit()
    ann.manage(bo, "merge", into=ann.member.pk)
    assert [seat.name for seat in cy.match.seating] == ["Cy"]
    assert bo.sit().press(f"remove {cy.seat.pk}").status_code == 400
    ann.answer("refuse")
    new_link = ann.send("link/").url
    assert new_link not in bo.client.get(finished).text
    assert bo.client.post(f"{finished}new/").url.startswith("/join/")


def test_someone_removed_cannot_be_merged_and_has_no_place_in_the_open_round(monkeypatch):
    clock = StoppedClock(monkeypatch)
    ann, bo = founded("Ann", Person("Bo", signed_up("Bo")), every="day")
    ann.score(9)
    attempt = seat_of(bo.arrive(bo.send("round/")).url)
    ann.manage(bo, "remove")
    assert ann.manage(bo, "merge", into=ann.member.pk).status_code == 400
    finish(attempt, 4)
    assert "Ann" not in text(bo.open())
    clock.skip(days=1)
    assert places(ann) == [("Ann", "1")]


def test_a_merge_gives_no_second_attempt_and_its_results_outlast_the_other_browser(monkeypatch):
    clock = StoppedClock(monkeypatch)
    ann, bo, twin = founded("Ann", "Bo", "Bobby", every="day")
    ann.score(4)
    played = twin.score(9)
    ann.manage(twin, "merge", into=bo.member.pk)
    assert (twin.send("round/").url, bo.send("round/").status_code) == (played.get_absolute_url(), 409)
    assert "You scored 9." in text(bo.visit(), "#round")
    clock.skip(days=1)
    delete_golfers(Golfer.objects.filter(pk=played.golfer_id))
    assert places(bo) == [("Ann", "1"), ("Bo", "2")]
