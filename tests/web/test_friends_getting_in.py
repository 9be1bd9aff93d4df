"""Opening a table, its link and code, and the waiting room."""

import json

import pytest
from django.core.management import call_command
from django.test import Client

from games.friends.models import Sitting
from games.play.models import Golfer, Match, Seat
from golfsite.accounts.models import User
from tests.accounts import delete_account, signed_up
from tests.friends import Friend, dealt, link_on, waiting_room
from tests.playing import enabled, fields_of, html, text
from tests.rounds import at_once

pytestmark = pytest.mark.django_db


def names(friend):
    return [seat.name for seat in friend.match.seating]


def test_the_host_opens_a_table_a_friend_sits_down_and_the_host_deals(client):
    assert text(client.get("/"), "a[href='/friends/']") == "With friends Send them one link."
    (ann,) = waiting_room("Ann")
    room = ann.open()
    assert enabled(room) == {"add casual", "add club", "add pro"}
    assert html(room).css(".qr-code svg path")
    assert text(room, ".terms") == "Six Card Golf, 9 holes No time limit. No hints."

    bo = Friend("Bo").join(link_on(room))
    assert bo.url == ann.url
    assert (enabled(bo.open()), text(bo.open(), "#room .notice")) == (set(), "Waiting for Ann to deal.")
    ann.play("add pro", "add casual", "start")
    assert [(seat.name, seat.level) for seat in ann.match.seating] == [
        ("Ann", ""),
        ("Bo", ""),
        ("Mina", "pro"),
        ("Otis", "casual"),
    ]
    assert [name.text() for name in html(bo.open()).css(".nameplate bdi")] == ["Mina", "Otis", "Ann", "You"]
    assert client.get(ann.url).status_code == 404


def test_a_link_previews_in_a_chat_and_creates_nothing(client):
    (ann,) = waiting_room("Ann", variant="nine")
    page = client.get(ann.link)
    preview = {tag.attributes["property"]: tag.attributes["content"] for tag in html(page).css("[property]")}
    assert preview["og:title"] == "Ann invites you to play Nine Card Golf"
    assert preview["og:url"] == f"http://testserver{ann.link}"
    assert client.get(preview["og:image"]).status_code == 200
    assert (Golfer.objects.count(), Seat.objects.count(), ann.match.revision) == (1, 1, 0)
    assert ann.match.code not in page.content.decode()


def test_a_code_is_read_in_any_case_or_spacing(client):
    (ann,) = waiting_room("Ann")
    shown = text(ann.open(), "#code")
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in shown.replace(" ", ""))
    for typed in (
        shown,
        shown.lower(),
        " ".join(shown),
        shown.replace(" ", "-"),
        wide,
        f"http://x{ann.link}",
    ):
        assert client.get("/join/", {"code": typed}).url == ann.link, typed
    assert client.get(f"/join/{shown}/").status_code == 200
    wrong = client.get("/join/", {"code": "AAAA AAAA"})
    assert (wrong.status_code, html(wrong).css_first("#code").attributes["value"]) == (404, "AAAA AAAA")


def test_guessing_codes_is_limited_on_every_route_but_shuts_nobody_out_of_their_seat(client, settings):
    settings.WRONG_CODES = 4
    ann, _ = dealt("Ann", "Bo")
    for page in ("", "changes/", "pile/", "rules/"):
        assert client.get(f"/join/aaaaaaaa/{page}").status_code == 404
    for page in ("", "changes/", "pile/", "rules/"):
        assert client.get(ann.link + page).status_code == 429
    assert "Try again in" in text(client.get("/join/", {"code": ann.match.sitting.code}))
    assert ann.client.get(ann.link).url == ann.url
    assert client.get(ann.link, REMOTE_ADDR="192.0.2.7").status_code == 200


@pytest.mark.parametrize(
    ("form", "named"),
    [
        ({"name": "  "}, "Type your name"),
        ({"name": "x" * 31}, "30 characters"),
        ({"name": "Ann\N{RIGHT-TO-LEFT OVERRIDE}"}, "hidden characters"),
        ({"variant": "ten"}, "“variant”"),
        ({"holes": 19}, "“holes”"),
        ({"clock": 7}, "“clock”"),
        ({"rules": '{"jokers": 3}'}, "jokers"),
    ],
)
def test_a_bad_name_or_option_is_named_and_opens_no_table(client, form, named):
    refused = client.post("/friends/", {"name": "Ann"} | form)
    assert (refused.status_code, named in text(refused, "[role=alert]")) == (400, True)
    assert (Golfer.objects.count(), Match.objects.count()) == (0, 0)


def test_an_account_needs_no_name_and_a_guest_is_offered_their_last():
    ann, bo = waiting_room(Friend("", signed_up("Ann")), "Bo")
    assert names(ann) == ["Ann", "Bo"]
    assert html(bo.client.get("/friends/")).css_first("#name").attributes["value"] == "Bo"


def test_one_person_gets_one_seat_and_nobody_is_found_by_name():
    ann, *others = waiting_room("Ann", "ANN", "You", "mina")
    assert others[0].client.post(ann.link, {"name": "Another"}).url == ann.url
    assert others[0].client.get(ann.link).url == ann.url
    ann.play("add club")
    assert names(ann) == ["Ann", "ANN 2", "You 2", "mina", "Otis"]
    assert enabled(others[0].open()) == set()


@pytest.mark.django_db(transaction=True)
def test_of_two_who_want_the_last_seat_one_sits_and_the_other_is_told():
    ann, *_ = waiting_room("Ann", "Bo", "Cy", "Di", "Ed")
    link = ann.link
    replies = at_once(*(lambda name=name: Client().post(link, {"name": name}) for name in ("Flo", "Gus")))
    sat, told = sorted(replies, key=lambda reply: reply.status_code)
    assert (sat.status_code, told.status_code, len(names(ann))) == (302, 409, 6)
    assert text(told, "[role=alert]").startswith("The table is full")
    assert not any(move.startswith("add") for move in enabled(ann.open()))


def test_someone_who_comes_after_the_deal_watches(client):
    ann, _ = dealt("Ann", "Bo")
    late = client.post(ann.link, {"name": "Cy"})
    assert (late.status_code, names(ann), Golfer.objects.count()) == (409, ["Ann", "Bo"], 2)
    assert text(late, "#prompt b") == "The cards are already dealt, so you are watching."


def test_only_the_host_changes_the_table_and_each_press_counts_once():
    ann, bo = waiting_room("Ann", "Bo")
    for move in ("add club", "start", f"remove {ann.seat.pk}"):
        refused = bo.press(move)
        assert (refused.status_code, text(refused, "[role=alert]")) == (400, "Only the host can do that.")
    assert bo.client.post(f"{bo.url}options/", {"holes": 1}).url == bo.url
    assert [ann.press(move).status_code for move in ("draw", "remove 0", f"remove {ann.seat.pk}")] == [
        400
    ] * 3

    drawn_at = ann.match.revision
    Friend("Cy").join(ann.link)
    assert [ann.press("add club", revision=drawn_at).status_code for _ in range(2)] == [200, 409]
    assert (names(ann), ann.match.length) == (["Ann", "Bo", "Cy", "Mina"], 9)


def test_the_host_removes_anyone_and_the_others_move_up():
    ann, bo, cy = waiting_room("Ann", "Bo", "Cy")
    ann.play(
        "add club",
        f"remove {bo.seat.pk}",
    )
    ann.play(f"remove {ann.match.seats.get(name='Mina').pk}")
    assert [(seat.number, seat.name) for seat in ann.match.seating] == [(0, "Ann"), (1, "Cy")]
    assert bo.open().status_code == 404
    ann.play("start")
    assert len(cy.moves) == 6


def test_the_host_chooses_the_game_its_rules_the_holes_the_clock_and_hints():
    ann, bo = waiting_room("Ann", "Bo", holes=3)
    nine = next(link for link in html(ann.open("options/")).css("#games a") if link.text() == "Nine Card")
    form = fields_of(ann.client.get(nine.attributes["href"]), "#start")
    form |= {"lines": "rows", "clock": 86400, "hints": "on"}
    assert ann.client.post(f"{ann.url}options/", form | {"target": 5}).status_code == 400
    assert ann.client.post(f"{ann.url}options/", form).url == ann.url
    assert text(bo.open(), ".terms") == "Nine Card Golf, 3 holes A day for each turn. Hints are allowed."
    assert json.loads(ann.match.house_rules) == {"lines": "rows"}
    assert fields_of(ann.open("options/"), "#start")["lines"] == "rows"


def test_a_start_screen_hands_its_choices_on_to_a_friends_table(client):
    start = client.get("/eight/", {"holes": 4, "rules": '{"jokers": false}'})
    page = client.get(html(start).css_first("#with-friends a").attributes["href"])
    client.post("/friends/", fields_of(page, "main form") | {"name": "Ann"})
    match = Match.objects.get()
    assert (match.variant, match.length, match.rules.jokers) == ("eight", 4, False)


@pytest.mark.parametrize("leave", [Friend.leave, lambda _: delete_account(User.objects.get())])
def test_when_the_host_leaves_before_the_deal_another_person_is_host_and_the_link_works(leave):
    (ann,) = waiting_room(Friend("Ann", signed_up("Ann")))
    ann.play("add club")
    link = ann.link
    bo = Friend("Bo").join(link)
    leave(ann)
    Friend("Cy").join(link)
    assert names(bo) == ["Mina", "Bo", "Cy"]
    call_command("replay_matches")
    bo.play("start")
    assert len(bo.moves) == 6


def test_a_waiting_room_has_no_other_pages_and_goes_with_its_last_person():
    (ann,) = waiting_room("Ann")
    ann.play("add club")
    for page in ("pile/", "log/", "scorecard/", "review/", "record.json", "new/", "players/", "hint/"):
        assert ann.open(page).url == ann.url
    assert "Waiting for the deal" in text(ann.client.get("/"))
    ann.leave()
    assert (Match.objects.count(), Sitting.objects.count()) == (0, 0)


def test_an_invitation_links_to_the_rules_that_will_be_played(client):
    (ann,) = waiting_room("Ann", variant="nine", rules='{"lines": "rows"}')
    address = html(client.get(ann.link)).css_first("#in-short a").attributes["href"]
    assert address == "/nine/rules/?rules=%7B%22lines%22%3A%22rows%22%7D"


def test_someone_who_is_sent_a_seats_own_address_is_asked_for_the_code(client):
    (ann,) = waiting_room("Ann")
    page = client.get(ann.url)
    assert (page.status_code, len(html(page).css("input[name=code]"))) == (404, 1)
