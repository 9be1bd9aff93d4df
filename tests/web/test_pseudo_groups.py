"""A group's pages, claims and a guest's link, in a language that shows any unmarked word."""

import pytest
from django.test import Client

from games.friends.group_forms import time_zones
from tests.accounts import signed_up
from tests.friends import StoppedClock, dealt, link_on
from tests.groups import Person, founded, game, win
from tests.playing import html
from tests.pseudo_language import TYPED_HTML, assert_all_marked

pytestmark = [pytest.mark.slow, pytest.mark.sqlite_only]

SHORTENED = "<i>%(name)s…"  # TYPED_HTML, where there is little room


def test_a_groups_pages(client, in_pseudo, monkeypatch):
    clock = StoppedClock(monkeypatch)
    ann, bo, cy = founded("Ann", TYPED_HTML, "Cy", title="Ann", every="week")
    game(ann, bo)
    ann.score(4)
    clock.skip(days=7)
    ann.send("settings/", rules='{"out_penalty": "ten"}')
    game(bo, ann)
    bo.score(9)
    cy.sit()
    standings = html(bo.visit()).css_first("#round a").attributes["href"]
    games = [link.attributes["href"] for link in html(ann.visit()).css("#recent li a")]
    member, other = (f"members/{each.member.pk}/" for each in (bo, cy))
    for browser in (client, ann.client, bo.client):
        in_pseudo(browser)
    assert_all_marked(
        client.get("/groups/"),
        client.post("/groups/"),
        ann.visit("settings/"),
        names=[label for _, label in time_zones()],
    )
    assert_all_marked(
        *(client.get(each) for each in (ann.group, f"{ann.group}members/", "/group/aaaaaaaaaa/")),
        client.post(ann.group, {"name": "Ann"}),
        *(
            ann.visit(page)
            for page in ("", "games/", "members/", "link/", "leave/", member, f"{member}remove/")
        ),
        ann.visit(f"{other}merge/", into=bo.member.pk),
        ann.visit(member=cy.member.pk),
        *(bo.visit(page) for page in ("", "settings/")),
        *(bo.client.get(each) for each in ("/", standings, f"{standings}hole/1/", *games)),
        ann.client.get(f"{standings}hole/1/"),
        ann.sit().open(),
        names=[SHORTENED],
    )


def test_claims(client, in_pseudo):
    ann, bo = dealt(Person("Ann"), Person(TYPED_HTML), variant="nine", holes=1)
    ann.play("draw", "swap 0")
    bo.play("draw")
    safari = bo.ask(bo.link)
    for browser in (client, ann.client, bo.client, safari.client):
        in_pseudo(browser)
    pages = [client.get(f"{bo.link}claim/"), safari.client.get(f"{bo.link}claim/"), ann.open(), bo.open()]
    ann.answer(page="/")
    pages += [safari.open(), bo.open("players/"), ann.client.get("/")]
    win(ann.match, 0)
    ann.play_again().play("start")
    assert_all_marked(*pages, bo.open(), names=[SHORTENED])


def test_a_guests_link(client, in_pseudo):
    founded(Person("Ann", client), title="Ann")
    in_pseudo(client)
    before, made = client.get("/accounts/key/"), client.post("/accounts/key/")
    (tablet := in_pseudo(Client())).post("/six/")
    (account := signed_up("Ann")).get("/")
    assert_all_marked(
        before,
        made,
        client.get("/accounts/key/"),
        client.get("/accounts/login/"),
        tablet.get(link_on(made)),
        tablet.post(link_on(made), follow=True),
        tablet.get("/key/gone/"),
        in_pseudo(account).get(link_on(made)),
    )
