"""“Which one are you?”, at a group, a table and an event."""

import pytest
from django.core.management import call_command
from django.test import Client

from games.play.models import Claim, Golfer, Member
from tests import events
from tests.accounts import sign_up, signed_up
from tests.friends import StoppedClock, dealt, link_on, skip_to_hole_end, waiting_room
from tests.groups import Person, founded, game, win
from tests.playing import enabled, fields_of, html, text
from tests.rounds import rows

pytestmark = pytest.mark.django_db


def is_in(person):
    return person.visit("results.csv").status_code == 200


def answers(page):
    return [form.attributes["action"].split("/")[-2] for form in html(page).css("form[action^='/claim/']")]


def in_hand(page):
    card = html(page).css_first("#hand [data-card]")
    return card and card.attributes["data-card"]


def people(start, *names, **terms):
    return start(*map(Person, names), **terms)


@pytest.mark.parametrize("approver", [0, 1], ids=["the founder", "her own browser"])
def test_an_approved_browser_gains_that_place_and_nothing_else_and_the_first_keeps_working(approver):
    ann, bo, cy = everyone = founded("Ann", "Bo", "Cy")
    alone, (other,) = bo.client.post("/six/").url, founded(Person("Bo", bo.client))
    safari = bo.ask()
    number = text(safari.visit("claim/"), "#number")
    assert [answers(each.visit()) for each in everyone] == [["approve", "refuse"]] * 2 + [[]]
    assert (number in text(everyone[approver].visit(), ".claim"), is_in(safari)) == (True, False)
    assert cy.client.post(f"/claim/{Claim.objects.get().pk}/approve/").status_code == 403
    assert safari.client.post(f"/claim/{Claim.objects.get().pk}/approve/").status_code == 404
    everyone[approver].answer()
    assert (safari.visit("claim/").url, is_in(safari), is_in(bo)) == (ann.group, True, True)
    assert safari.sit().url == bo.sit().url
    assert [seat.name for seat in bo.match.seating] == ["Bo"]
    assert [safari.client.get(each).status_code for each in (alone, f"{other.group}members/")] == [404, 403]


def test_the_first_browser_is_told_and_can_shut_the_new_one_out():
    ann, bo = founded("Ann", "Bo")
    safari = bo.ask()
    ann.answer()
    safari.sit()
    assert "has been let in to play as you" in text(bo.client.get("/"), ".claim")
    assert answers(safari.visit()) == []
    bo.answer("refuse")
    assert (is_in(safari), safari.open().status_code, is_in(bo)) == (False, 404, True)
    assert "was not allowed" in text(safari.visit("claim/"))


def test_a_browser_that_someone_else_approved_has_no_role_until_the_member_confirms_it():
    ann, bo, cy = founded("Ann", "Bo", "Cy")
    ann.manage(bo, "role")
    second = ann.ask()
    bo.answer()
    ann.ask()
    asking = Claim.objects.latest("pk").pk
    tries = (
        second.send("settings/", title="Mine"),
        second.manage(cy, "remove"),
        second.manage(ann, "rename", name="X"),
        *(second.client.post(f"/claim/{pk}/approve/") for pk in (asking, asking - 1)),
    )
    assert {reply.status_code for reply in tries} == {403}
    ann.answer()
    assert second.visit("settings/").status_code == 200
    assert bo.client.post(f"/claim/{asking - 1}/refuse/").status_code == 302
    assert is_in(second)


def test_leaving_in_a_browser_that_someone_else_approved_takes_out_only_that_browser():
    ann, bo = founded("Ann", "Bo")
    safari = bo.ask()
    ann.answer()
    safari.send("leave/")
    assert (is_in(safari), is_in(bo)) == (False, True)


def test_an_account_cannot_be_claimed(client):
    ann, bo = founded(Person("Ann", signed_up("Ann")), "Bo")
    refused = client.post(f"{ann.group}claim/", {"name": "Ann"})
    assert (refused.status_code, "sign in" in text(refused), Claim.objects.count()) == (409, True, 0)
    assert client.post(f"{ann.group}claim/", {"name": "Nobody"}).status_code == 400
    safari = bo.ask()
    bo.answer()
    sign_up(bo.client, "Bo")
    assert (is_in(safari), is_in(bo)) == (False, True)


def test_signing_in_in_the_new_browser_takes_nothing_from_the_first():
    ann, bo = founded("Ann", "Bo")
    game(bo, ann)
    safari = bo.ask()
    ann.answer()
    sign_up(safari.client)
    assert (is_in(safari), is_in(bo), bo.open().status_code, bo.seat.user_id) == (True, True, 200, None)
    bo.answer("refuse")
    assert not is_in(safari)


def test_claims_are_limited_in_rate_and_in_number_and_expire(settings, monkeypatch):
    settings.CLAIMS_PER_HOUR, clock = 5, StoppedClock(monkeypatch)
    (ann,) = founded("Ann")
    replies = [Client().post(f"{ann.group}claim/", {"name": name}) for name in ["Nobody", *["Ann"] * 5]]
    assert [reply.status_code for reply in replies] == [400, 302, 302, 302, 302, 429]
    assert answers(ann.visit()).count("approve") == 3
    clock.skip(days=8)
    assert answers(ann.visit()) == []
    call_command("clean_up")
    assert not Claim.objects.exists()


@pytest.mark.parametrize("start", [dealt, waiting_room])
def test_at_a_table_a_new_browser_is_offered_its_own_seat(client, start):
    _, bo = people(start, "Ann", "Bo")
    assert "Which one are you?" in text(client.get(bo.link))
    safari = bo.ask(bo.link)
    assert safari.open().status_code == 404
    button = html(bo.open()).css_first("[formaction$='/approve/'], [action$='/approve/']").attributes
    assert bo.client.post(button.get("formaction") or button["action"], {"next": bo.url}).url == bo.url
    assert (safari.client.get(bo.link).url, safari.open().status_code, bo.open().status_code) == (
        bo.url,
        200,
        200,
    )
    assert bo.url in safari.client.get("/").text


def test_an_invitations_form_asks_a_namesake_before_it_seats_them(client):
    (ann,) = waiting_room("Ann")
    event = events.hold(Client())
    events.enter(event, "Ann")
    for link, form in ((ann.link, "main form"), (event, "#enter")):
        asked = client.post(link, fields_of(client.get(link), form) | {"name": "ann"})
        assert (asked.status_code, text(asked, "h1")) == (409, "Ann is here already")


def test_play_again_in_either_browser_makes_one_seat():
    ann, cy = people(dealt, "Ann", "Cy", holes=1)
    tablet = cy.ask(cy.link)
    cy.answer(page=f"{cy.url}players/")
    win(ann.match, 1)
    assert tablet.play_again().url == cy.play_again().url
    assert [seat.name for seat in cy.match.seating] == ["Ann", "Cy"]
    assert "Wins at this table: You 1" in text(tablet.open(), "#room")


@pytest.mark.slow
def test_a_browser_that_the_host_let_in_sees_no_card_that_it_did_not_draw_until_the_next_hole():
    ann, bo = friends = people(dealt, "Ann", "Bo", variant="nine", holes=2, hints="on")
    ann.play("draw", "swap 0")
    bo.play("draw")
    bo.post("hint/")
    spy = bo.ask(bo.link)
    ann.answer(page=f"{ann.url}players/")
    assert text(spy.open("pile/"), ".sheet") == text(ann.open("pile/"), ".sheet")
    page = spy.look()
    assert (in_hand(page), enabled(page), "Hint" in text(page)) == (None, {"play hand"}, False)
    assert (spy.post("hint/").status_code, in_hand(bo.look()) is None) == (400, False)
    spy.play("play hand")
    ann.play("draw", "swap 1")
    assert in_hand(spy.press("draw")) == in_hand(spy.look()) == in_hand(bo.look())
    spy.play("swap 1")
    ann.play("draw", "swap 2")
    assert (in_hand(bo.press("draw")) is None, in_hand(spy.look())) == (False, None)
    skip_to_hole_end(friends)
    ann.play("next")
    spy.play("next")
    assert in_hand(bo.press("draw")) == in_hand(spy.look()) is not None
    call_command("replay_matches")


def test_nor_does_it_see_the_seats_four_cards_or_get_a_hint_until_the_next_hole():
    ann, bo = friends = people(dealt, "Ann", "Bo", variant="four", holes=2, hints="on")
    ann.play("draw", "discard")
    bo.play("draw", "swap 0")
    ann.play("draw", "discard")
    bo.post("hint/")
    spy = bo.ask(bo.link)
    ann.answer(page=f"{ann.url}players/")
    page = spy.look(seen="1-0-0")
    secrets = [str(card) for card in bo.match.table().view(1).grid if card]
    assert [card for card in secrets if f"&quot;{card}&" in page.text or f'"{card}"' in page.text] == []
    assert text(spy.open("pile/"), ".sheet") != text(bo.open("pile/"), ".sheet")
    assert ("Hint" in text(page), spy.post("hint/").status_code) == (False, 400)
    assert "from the next hole" in text(page, "#prompt")
    skip_to_hole_end(friends)
    ann.play("next")
    assert len(html(spy.press("next")).css(".player [data-card]")) == 2


def test_a_further_browser_cannot_share_a_match_or_read_of_the_members_others():
    ann, bo = founded("Ann", "Bo")
    safari = bo.ask()
    ann.answer()
    game(bo, ann)
    safari.url = bo.url
    assert (safari.client.post(f"{bo.url}share/").status_code, safari.open("scorecard/").status_code) == (
        404,
        200,
    )
    assert ("/handicap/" in bo.open().text, "/handicap/" in safari.open().text) == (True, False)
    assert text(safari.client.get("/stats/"), "h1") == "No stats yet"


def test_an_entrant_goes_on_as_themselves_in_a_new_browser_and_the_organiser_can_approve():
    organiser, ann = Person("Olga"), Person("Ann")
    event = events.hold(organiser.client)
    first = events.score(event, "Ann", 9, ann.client)
    assert text(Client().get(event), ".which-one") == "Ann"
    safari = ann.ask(event)
    organiser.answer(page=event)
    second = organiser.client.post(f"{event}next/").url
    assert safari.client.post(event).url == first.get_absolute_url()
    assert "round 2" in text(safari.client.get("/"))
    seat = events.score(second, "Someone else", 4, safari.client)
    assert (seat.golfer, rows(ann.client.get(f"{event}season/"))) == (first.golfer, ["1 Ann (you) 1 1 2"])
    ann.answer("refuse", page=second)
    assert safari.client.get(seat.get_absolute_url()).status_code == 404


def test_clean_up_spares_a_guest_whose_further_browser_still_visits():
    ann, bo = people(dealt, "Ann", "Bo")
    safari = bo.ask(bo.link)
    ann.answer(page=f"{ann.url}players/")
    Golfer.objects.filter(members__in=Member.objects.filter(name="Bo")).update(last_visit="2001-01-01")
    call_command("clean_up")
    assert len(safari.moves) == 6


def test_joining_as_somebody_new_withdraws_the_claim_and_only_the_member_undoes_their_leaving():
    ann, bo = founded("Ann", "Bo")
    bo.ask().send(name="Bo B")
    assert answers(ann.visit()) == []
    safari = bo.ask()
    ann.answer()
    bo.send("leave/")
    safari.send(name="Cy")
    assert (is_in(bo), safari.sit().match.host.name) == (False, "Cy")


def test_cancelling_a_private_link_undoes_the_approvals_made_with_it():
    (ann,) = founded("Ann")
    thief = ann.ask()
    thief.client.post(link_on(ann.client.post("/accounts/key/")))
    thief.answer()
    ann.client.post("/accounts/key/cancel/")
    assert (is_in(thief), answers(ann.visit())) == (False, ["approve", "refuse"])
