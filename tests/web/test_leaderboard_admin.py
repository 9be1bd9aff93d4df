import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission

from games.contests.daily.services import enter
from games.engine.variants import NINE as NINE_CARD
from games.play.models import Match
from leaderboard.models import Removal, Standing
from tests.playing import NINE, html, text
from tests.rounds import become, finish, played, player, rows
from tests.timed_work import do_due_work

pytestmark = pytest.mark.django_db


def act(client, action, golfer):
    return client.post("/admin/play/golfer/", {"action": action, "_selected_action": golfer.pk})


def test_a_removed_name_stays_off_every_board_until_it_is_put_back(admin_client, client):
    rude, ann = player("Rude"), player("Ann")
    played(rude, 10, NINE)
    played(ann, 20, NINE)
    assert "Rude" in text(admin_client.get("/admin/play/golfer/?q=rude"), "#result_list")
    act(admin_client, "remove", rude)
    played(rude, 5, NINE)
    finish(enter(rude, NINE_CARD), 5)
    assert rows(client.get("/leaderboard/")) == ["1 Ann 790 20"]
    assert rows(client.get("/daily/")) == []

    become(client, rude)
    assert "You would be 1st. Whoever runs this site has taken your name off" in text(
        client.get("/leaderboard/")
    )
    act(admin_client, "restore", rude)
    assert rows(client.get("/leaderboard/")) == ["1 Rude (you) 805 5", "2 Ann 790 20"]
    assert rows(client.get("/daily/")) == ["1 Rude (you) 805 5"]


def test_removing_a_name_takes_its_own_permission(client):
    staff, rude = become(client, player("Staff")).user, player("Rude")
    staff.is_staff = True
    staff.save()
    staff.user_permissions.add(Permission.objects.get(codename="view_golfer"))
    act(client, "remove", rude)
    assert not Removal.objects.exists()
    staff.user_permissions.add(Permission.objects.get(codename="add_removal"))
    act(client, "remove", rude)
    assert Removal.objects.get().golfer == rude


def test_the_admin_shows_the_same_whatever_the_cards_are(admin_client):
    seat = enter(player("Ann"), NINE_CARD)
    pages = ["/admin/play/match/?kind_key__exact=daily", f"/admin/play/match/{seat.match_id}/change/"]
    before = [text(admin_client.get(page)) for page in pages]
    assert all("Ann" in page for page in before)
    Match.objects.update(state={})
    seat.match.course.decks = []
    seat.match.course.save()
    assert [text(admin_client.get(page)) for page in pages] == before
    for question in ("state__hole__deck__0=KS", "state__icontains=KS", "course__decks__icontains=KS"):
        assert admin_client.get(f"/admin/play/match/?{question}").status_code == 400
    assert admin_client.get("/admin/play/course/").status_code == 404


@pytest.mark.slow
def test_staff_find_a_match_by_its_code_or_by_part_of_a_players_name(admin_client):
    zoes, anns = (played(player(name), 10).match for name in ("Zoë Lee", "Ann"))

    def found(typed):
        listed = html(admin_client.get("/admin/play/match/", {"q": typed})).css("tbody .field-id")
        return [int(cell.text()) for cell in listed]

    assert found("ZOË") == found(f" {zoes.code.upper()} ") == [zoes.pk]
    assert found("") == [anns.pk, zoes.pk]
    assert found("nobody") == []


def test_matches_are_read_only_yet_go_with_their_deleted_user(admin_client):
    ann = player("Ann")
    page = f"/admin/play/match/{played(ann, 10).match_id}"
    assert admin_client.post(f"{page}/change/", {"total": 0}).status_code == 403
    assert admin_client.post(f"{page}/delete/", {"post": "yes"}).status_code == 403
    assert not html(admin_client.get("/admin/play/match/")).css("[value=delete_selected]")
    admin_client.post(f"/admin/accounts/user/{ann.user_id}/delete/", {"post": "yes"})
    do_due_work()
    assert not Match.objects.exists()
    assert not Standing.objects.exists()


@pytest.mark.parametrize("name", ["Ann", "ANN", ""])
def test_staff_cannot_add_a_user_under_a_name_that_is_taken_or_empty(admin_client, name):
    player("Ann")
    form = {"username": name, "usable_password": "false"}
    assert html(admin_client.post("/admin/accounts/user/add/", form)).css(".field-username .errorlist")


def test_a_deleted_accounts_name_leaves_the_admins_log(admin_client):
    rude, ann = player("Rude"), player("Ann")
    for golfer in (rude, ann):
        act(admin_client, "remove", golfer)
    admin_client.post(f"/admin/accounts/user/{rude.user_id}/delete/", {"post": "yes"})
    assert [entry.object_repr for entry in LogEntry.objects.all()] == ["Ann"]
