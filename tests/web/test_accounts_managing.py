import csv
import io
import json
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.test import Client

from games.engine.record import read_record
from games.play.models import Golfer, Match, StoredChange, UnfinishedHole
from games.play.seating import give_up
from games.table.viewers import Viewer
from golfsite.accounts.models import User
from tests.accounts import PASSWORD, sign_in, signed_in_as, signed_up
from tests.friends import Friend, dealt
from tests.playing import play_holes, send, start, text
from tests.timed_work import do_due_work

pytestmark = pytest.mark.django_db


@pytest.fixture
def ada():
    return signed_up(email="ada@example.org")


@pytest.mark.parametrize("path", ["", "name/", "email/", "password/change/", "download/", "delete/"])
def test_the_account_pages_need_an_account(client, path):
    ask = client.post if path else client.get
    assert ask(f"/accounts/{path}").url.startswith("/accounts/login/?next=")


def test_a_new_name_signs_in_and_frees_the_old_one(ada, client):
    ada.post("/accounts/name/", {"username": " Åsa "})
    sign_in(client, "åSA")
    assert signed_in_as(client) == "Åsa"
    signed_up("Ada")


def test_a_name_may_change_case_but_not_become_anothers(ada):
    signed_up("Øyvind")
    for name in ("øYVIND", "Øyvind"):
        refusal = ada.post("/accounts/name/", {"username": name})
        assert text(refusal, "#id_username_error") == "Somebody already plays under that name."
        assert text(refusal, "nav.account") == "Ada"
    assert text(ada.post("/accounts/name/", {"username": "a@b"}), "#id_username_error")
    assert text(ada.post("/accounts/name/", {}), "#id_username_error")
    ada.post("/accounts/name/", {"username": "ADA"})
    assert signed_in_as(ada) == "ADA"


def test_changing_the_email_takes_the_password(ada):
    signed_up("Bo", email="bo@example.org")

    def change(email, password=PASSWORD):
        ada.post("/accounts/email/", {"email": email, "password": password})
        return User.objects.get(username="Ada").email

    assert change("new@example.org", "wrong") == "ada@example.org"
    assert change("BO@example.org") == "bo@example.org"  # a refusal would tell that it is in use
    assert change("New@example.org") == "new@example.org"
    assert sign_in(Client(), "ada@example.org").status_code == 200
    assert change("") == ""


def test_a_new_password_signs_out_the_other_devices(ada, client):
    sign_in(client)
    new = {"oldpassword": PASSWORD, "password1": "a new long drive", "password2": "a new long drive"}
    assert "password is changed" in text(ada.post("/accounts/password/change/", new, follow=True))
    assert client.get("/accounts/").status_code == 302
    assert sign_in(client, password="a new long drive").status_code == 302


def download(client):
    return ZipFile(io.BytesIO(b"".join(client.post("/accounts/download/").streaming_content)))


def rows(zipped, name):
    return list(csv.DictReader(io.StringIO(zipped.read(name).decode())))


def test_the_download_holds_every_match_and_no_hole_in_play():
    client = signed_up("=SUM(A1)")
    finished, unfinished = play_holes(start(client, holes=1)), start(client)
    start(signed_up("Bo"))
    zipped = download(client)

    assert json.loads(zipped.read("account.json"))["name"] == "=SUM(A1)"
    assert (
        read_record(json.loads(zipped.read(f"records/{finished.match.code}.json")))
        == Viewer(finished).record()
    )
    assert json.loads(zipped.read(f"records/{unfinished.match.code}.json"))["holes"] == []
    results, holes = rows(zipped, "results.csv"), rows(zipped, "holes.csv")
    assert [(row["code"], int(row["total"])) for row in results] == [
        (finished.match.code, finished.total),
        (unfinished.match.code, 0),
    ]
    assert [int(row["score"]) for row in holes] == [finished.total]
    assert not any(cell.startswith(("=", "+", "@")) for row in results + holes for cell in row.values())


def test_the_download_gives_points_lost_in_hundredths(ada):
    play_holes(start(ada, holes=1)).scores.update(strokes_lost=0.1 + 0.2)
    send(ada, left := start(ada, "nine"), "draw")
    give_up(left)
    UnfinishedHole.objects.update(strokes_lost=1.1 + 2.2)
    zipped = download(ada)
    assert [row["strokes_lost"] for row in rows(zipped, "holes.csv")] == ["0.3"]
    assert [row["strokes_lost_in_unfinished_hole"] for row in rows(zipped, "results.csv")] == ["", "3.3"]


def test_the_download_has_one_record_of_a_match_with_two_of_the_players_seats(ada, monkeypatch):
    monkeypatch.setattr("golfsite.accounts.export.BATCH", 1)
    host, guest = dealt(Friend("Ada", ada), "Bo")
    sign_in(guest.client)
    records = [name for name in download(ada).namelist() if name.startswith("records/")]
    assert records == [f"records/{host.match.code}.json"]


def test_the_download_replays_nothing(ada, monkeypatch):
    seat = play_holes(start(ada, holes=1))
    record = ada.get(f"{seat.get_absolute_url()}record.json").json()
    monkeypatch.delattr("games.engine.record.play")
    assert json.loads(download(ada).read(f"records/{seat.match.code}.json")) == record


def test_a_damaged_match_is_downloaded_as_it_is(ada):
    damaged, sound = (play_holes(start(ada, holes=1)) for _ in range(2))
    damaged.match.holes.update(record={"deck": "torn"})
    zipped = download(ada)
    assert json.loads(zipped.read(f"damaged/{damaged.match.code}.json")) == [{"deck": "torn"}]
    assert f"records/{sound.match.code}.json" in zipped.namelist()


def test_deleting_the_account_takes_the_password(ada):
    assert "not your password" in text(ada.post("/accounts/delete/", {"password": "wrong"}))
    assert signed_in_as(ada) == "Ada"


@pytest.mark.slow
def test_deleting_the_account_leaves_no_row_of_it(ada, client):
    seat = play_holes(start(ada, level="casual"))
    ada.post(f"/match/{seat.match.code}/challenge/")
    sign_in(client)
    assert "are deleted" in text(ada.post("/accounts/delete/", {"password": PASSWORD}, follow=True))
    StoredChange.objects.all().delete()  # each is only a match's id and a revision
    for app in ("accounts", "account", "play", "leaderboard", "challenges"):
        assert [model for model in apps.get_app_config(app).get_models() if model.objects.exists()] == []
    assert client.get("/accounts/").status_code == 302
    assert start(client).golfer.user is None


def test_staff_sign_in_under_the_same_limit(client):
    User.objects.create_superuser("Marshal", password=PASSWORD)
    refused = client.post("/admin/login/", {"username": "Marshal", "password": PASSWORD})
    assert refused.url.startswith("/accounts/login/")
    assert signed_in_as(client) is None
    assert client.get(sign_in(client, "marshal", next="/admin/").url).status_code == 200


def test_a_player_cannot_open_the_admin(ada):
    assert ada.get("/admin/", follow=True).status_code == 403


def test_staff_can_find_rename_close_and_delete_a_player(ada, admin_client):
    play_holes(start(ada, holes=1))
    page = f"/admin/accounts/user/{User.objects.get(username='Ada').pk}"
    assert "ada@example.org" in text(admin_client.get("/admin/accounts/user/?q=ada"))
    assert admin_client.get("/admin/accounts/user/add/").status_code == 200
    assert "already plays" in text(admin_client.post(f"{page}/change/", {"username": "ADMIN"}))

    admin_client.post(f"{page}/change/", {"username": "Player 7"})  # and Active unticked
    assert ada.get("/accounts/").status_code == 302
    assert sign_in(Client(), "player 7").url == "/accounts/inactive/"

    assert "Matches: 1" in text(admin_client.get(f"{page}/delete/"))
    admin_client.post(f"{page}/delete/", {"post": "yes"})
    do_due_work()
    assert not Golfer.objects.exists()
    assert not Match.objects.exists()
