"""Links as they are really sent, and names as they are really typed."""

import re

import pytest
from django.test import Client

from games.contests.challenges.services import make_challenge
from games.lobby import sharing
from games.play.models import Seat
from tests.accounts import sign_up, signed_up
from tests.events import enter, hold, rename
from tests.friends import Friend, waiting_room
from tests.playing import QUICK, html, start, text
from tests.rounds import played, player

pytestmark = pytest.mark.django_db


def link_and_warning(page):
    return html(page).css_first("#link").attributes["value"], bool(html(page).css("#only-here"))


@pytest.mark.parametrize(
    ("asked", "listening", "network", "given", "warned"),
    [
        ("127.0.0.1", "127.0.0.1", "192.168.1.20", "127.0.0.1", True),
        ("localhost", "127.0.0.1", "192.168.1.20", "localhost", True),
        ("[::1]", "::1", "192.168.1.20", "[::1]", True),
        ("127.0.0.1", "0.0.0.0", "192.168.1.20", "192.168.1.20", False),
        ("0.0.0.0", "0.0.0.0", "192.168.1.20", "192.168.1.20", False),
        ("127.0.0.1", "0.0.0.0", None, "127.0.0.1", True),
        ("club.local", "0.0.0.0", "192.168.1.20", "club.local", False),
    ],
)
@pytest.mark.sqlite_only
def test_a_link_is_one_that_a_phone_can_reach_or_says_that_it_is_not(
    monkeypatch, asked, listening, network, given, warned
):
    monkeypatch.setattr(sharing, "network_address", lambda: network)
    browser = Client(HTTP_HOST=f"{asked}:8000", SERVER_NAME=listening)
    (host,) = waiting_room(Friend("Ann", browser))
    for page in (host.open(), browser.get(hold(browser)), browser.get("/six/")):
        link, warning = link_and_warning(page)
        assert (link.startswith(f"http://{given}:8000/"), warning) == (True, warned)
    assert f"home page of {given}:8000" in text(host.open())


@pytest.mark.parametrize("ending", ["/.", ".", "/).", "/,", "/!", "/%E3%80%82", "/%E2%80%9D", "/%20"])
@pytest.mark.sqlite_only
def test_a_link_with_the_end_of_its_sentence_still_opens(client, ending):
    (host,), seat = waiting_room("Ann"), played(player("Bo"), 5, QUICK)
    for link in (host.link, hold(host.client), make_challenge(seat).get_absolute_url()):
        page = client.get(link.removesuffix("/") + ending, follow=True)
        assert (page.status_code, text(page, "h1")) == (200, text(client.get(link), "h1"))


@pytest.mark.parametrize("path", ["/join/wrong/.", "/join/a/b/", "/event/wrong/.", "/challenge/wrong/."])
def test_a_wrong_invitation_gets_the_code_box(client, path):
    page = client.get(path, follow=True)
    assert (page.status_code, len(html(page).css("input[name=code]"))) == (404, 1)


@pytest.mark.parametrize("path", ["/%2Fexample.org/.", "/nowhere/.", "/...", "/nowhere/?a=1."])
def test_no_other_wrong_address_leads_anywhere(client, path):
    assert client.get(path).status_code == 404


SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize("emoji", ["\U0001fa77", "\U0001fae9", "👩\u200d🎨", "❤\ufe0f", SCOTLAND])
def test_any_emoji_is_accepted_in_a_name_or_title(emoji):
    name = f"Zoe {emoji}"
    browser = signed_up(name)
    assert enter(hold(browser, title=name), name, browser).name == waiting_room(name)[0].seat.name == name


@pytest.mark.parametrize("name", ["Zoe\U000e0067", "Zoe\u202e", "Zoe\u2068", "Zoe\ue000"])
def test_hidden_characters_are_still_refused(client, name):
    assert client.post("/friends/", {"name": name}).status_code == 400


def test_each_name_that_reads_leftwards_is_isolated_on_a_page_and_plain_in_the_record(client):
    names = ("דנה", "سارة", "אבי")
    ann, *others = waiting_room("Ann", *names)
    pages = [client.get(ann.link)]
    ann.play("start"), others[0].leave()
    pages += [ann.open(page) for page in ("", "log/", "players/", "scorecard/")]
    pages += [ann.client.get("/"), ann.client.get("/matches/"), client.get(ann.link)]
    for page in pages:
        tree = html(page)
        assert any(name in tree.text() for name in names)
        tree.strip_tags(["bdi"])
        assert not re.search("|".join(names), re.sub("\u2068.*?\u2069", "", tree.body.text()))
    assert ann.open("record.json").json()["seats"] == ["Ann", *names]


def computers(seat):
    return list(
        Seat.objects.filter(match=seat.match_id)
        .exclude(level="")
        .order_by("number")
        .values_list("name", flat=True)
    )


def test_a_person_keeps_their_name_and_the_computer_takes_another(client):
    (ann,) = waiting_room("Ann")
    ann.play("add club")
    assert computers(Friend("MINA").join(ann.link).seat) == ["Otis"]
    mina = signed_up("Mina")
    assert computers(start(mina, opponents=5)) == ["Vera", "Otis", "Ravi", "Nell", "Hugo"]
    assert "against Otis" in text(mina.get("/daily/"))
    assert "against Otis" in text(mina.post("/daily/", follow=True), "h1")
    assert computers(enter(hold(mina), "mina")) == ["Otis"]


def test_the_computer_also_gives_way_to_a_name_that_comes_later(client):
    seat, entry = start(client), enter(event := hold(organiser := Client()), "Ann")
    sign_up(client, "Mina"), rename(organiser, event, entry, "Mina")
    assert computers(seat) == computers(entry) == ["Otis"]
    client.post("/accounts/name/", {"username": "Otis"})
    assert computers(seat) == ["Mina"]
