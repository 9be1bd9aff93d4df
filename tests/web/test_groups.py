"""Founding and joining a group, its tables, and what its results come to."""

from collections import Counter
from datetime import UTC, datetime
from random import Random

import pytest
from django.test import Client

from games.groups import members
from games.groups.models import HeadToHead, Tally
from games.groups.results import recount
from games.play.models import Golfer, Group, Match
from tests.accounts import signed_up
from tests.friends import Friend, StoppedClock, dealt, link_on, skip_to_hole_end, waiting_room
from tests.groups import Person, founded, game, results, table, win
from tests.playing import enabled, html, play_holes, text
from tests.rounds import at_once

pytestmark = pytest.mark.django_db


@pytest.fixture
def clock(monkeypatch):
    return StoppedClock(monkeypatch)


def test_a_group_needs_only_a_title_and_a_name(client):
    made = client.post("/groups/", {"title": " The  Sunday table", "name": "Ann"})
    group, page = Group.objects.get(), client.get(made.url)
    assert (group.title, group.variant, group.length, group.every) == ("The Sunday table", "six", 3, "")
    assert (link_on(page), len(html(page).css(".qr-code svg"))) == (made.url, 1)
    for typed in (text(page, "#code"), text(page, "#code").lower(), f"http://x{made.url}"):
        assert Client().get("/join/", {"code": typed}).url == made.url
    assert Client().get(f"{made.url}.").url == made.url
    assert signed_up("Bo").post("/groups/", {"title": "Mine"}).status_code == 302


@pytest.mark.parametrize(
    ("form", "named"),
    [
        ({"title": " "}, "Give the group a name"),
        ({"title": "x" * 81}, "80 characters"),
        ({"name": ""}, "Type your name"),
        ({"variant": "ten"}, "“variant”"),
        ({"holes": 19}, "“holes”"),
        ({"every": "hour"}, "“every”"),
        ({"round_holes": 0}, "“round_holes”"),
        ({"time_zone": "../Mars"}, "“time_zone”"),
        ({"rules": '{"jokers": 3}'}, "jokers"),
    ],
)
def test_bad_input_is_named_and_makes_nothing(client, form, named):
    refused = client.post("/groups/", {"title": "Sundays", "name": "Ann"} | form)
    assert (refused.status_code, named in text(refused, "[role=alert]")) == (400, True)
    assert (Golfer.objects.count(), Group.objects.count()) == (0, 0)


def test_a_stranger_sees_the_title_and_the_names_and_no_result(client):
    ann, bo = founded("Ann", "Bo")
    game(ann, bo)
    page = client.get(ann.group)
    assert (text(page, "h1"), text(page, ".which-one"), html(page).css("table")) == ("Sundays", "Ann Bo", [])
    for address in ("results.csv", "games/", "members/", "changes/", "settings/", "table/", "round/"):
        assert client.get(ann.group + address).status_code == 403
    assert Golfer.objects.count() == 2


def test_a_name_that_a_member_has_gets_the_offer_to_claim_it(client):
    (zoe,) = founded("Zoë")
    refused = client.post(zoe.group, {"name": " ZOE\N{COMBINING DIAERESIS} "})
    assert (refused.status_code, Golfer.objects.count()) == (409, 1)
    assert html(refused).css_first(f"[action='{zoe.group}claim/'] [name=name]").attributes["value"] == "Zoë"


def test_a_full_group_takes_nobody_else_until_someone_leaves(client, monkeypatch):
    monkeypatch.setattr(members, "MOST_MEMBERS", 2)
    ann, bo = founded("Ann", "Bo")
    for link in (ann.group, ann.sit().link):
        assert client.post(link, {"name": "Cy"}).status_code == 409
    bo.send("leave/")
    assert client.post(ann.group, {"name": "Cy"}).status_code == 302


def test_wrong_codes_are_limited_but_shut_out_no_member(client, settings):
    settings.WRONG_CODES = 3
    (ann,) = founded("Ann")
    tries = ("/group/aaaaaaaaaa/", "/group/aaaaaaaaaa/claim/", "/join/?code=aaaaaaaaaa", ann.group)
    assert [client.get(each).status_code for each in tries] == [404, 404, 404, 429]
    assert ann.visit().status_code == 200


def test_one_press_opens_a_table_that_the_others_see_and_sit_down_at():
    ann, bo = founded("Ann", "Bo", variant="nine", holes=2, rules='{"lines": "rows"}')
    ann.sit()
    assert "A table is open." in text(bo.client.get("/"), "#waiting")
    assert "Ann has sat down" in text(bo.visit(), "#play-now")
    assert bo.sit().url == bo.sit().url == ann.url
    assert (ann.match.variant, ann.match.length, ann.match.rules.lines) == ("nine", 2, "rows")
    ann.play("start")
    assert text(ann.client.get("/"), "#waiting li").startswith("With Bo Your turn")


@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_presses_at_one_moment_open_one_table_and_a_seventh_member_opens_another():
    *six, last = founded(*"ABCDEFG")
    at_once(*(each.sit for each in six))
    assert ({each.url for each in six}, six[0].match.seat_count) == ({six[0].url}, 6)
    assert last.sit().url != six[0].url


def test_opening_a_table_gives_no_power_over_those_at_it_and_none_to_hold_it_up(clock):
    ann, bo, cy = founded("Ann", "Bo", "Cy")
    for each in (bo, ann, cy):
        each.sit().open()
    assert (bo.press(f"remove {ann.seat.pk}").status_code, enabled(cy.open())) == (400, set())
    clock.skip(minutes=2)
    ann.open()
    assert enabled(cy.open()) == {"start", f"remove {bo.seat.pk}"}


def test_someone_whom_the_founder_removes_from_a_table_stays_in_the_group_and_sits_at_the_next():
    ann, bo, cy = (each.sit() for each in founded("Ann", "Bo", "Cy"))
    ann.play(f"remove {bo.seat.pk}")
    assert (bo.send("table/").status_code, bo.client.post(ann.link).status_code) == (409, 409)
    assert "You were removed from the table" in text(bo.visit(), "#play-now")
    assert not any("Sit down" in text(page) for page in (bo.visit(), bo.client.get("/")))
    ann.play("start")
    assert bo.sit().url != cy.url


def test_a_watchers_link_never_leads_into_the_group(client):
    ann, bo = founded("Ann", "Bo", "Absent")[:2]
    game(ann, bo)
    watching = ann.link
    ann.play_again()
    pages = [client.get(watching + page) for page in ("", "claim/", "pile/", "rules/")]
    pages.append(client.post(watching, {"name": "Cy"}))
    for secret in (ann.group.split("/")[2], ann.link, "Absent", "Wins at this table"):
        assert not any(secret in page.text for page in pages), secret
    assert client.get(ann.group + "results.csv").status_code == 403


@pytest.mark.slow
def test_a_table_becomes_a_group_with_its_people_and_their_wins(client):
    ann, bo = dealt(Person("Ann"), Person("Bo"), holes=1, clock=30)
    win(ann.match, 1)
    settings = next(each for each in html(ann.open()).css(".further a") if "group" in each.text())
    address = settings.attributes["href"]
    assert (bo.client.post(address, {"title": "Mine"}).status_code, client.get(address).status_code) == (
        403,
        404,
    )
    ann.group = bo.group = ann.client.post(address, {"title": "Sundays"}).url
    assert [row[:8] for row in table(bo.visit())] == ["1 Bo 1 1", "2 Ann 1 "]
    assert "You are 1st of 2 this year." in text(bo.client.get("/"), "#groups")
    assert ann.sit().match.length == 1


@pytest.mark.slow
def test_the_page_has_the_year_all_time_records_bests_and_games(clock):
    clock.time = datetime(2030, 12, 31, 23, 30, tzinfo=UTC)
    ann, bo, cy = founded("Ann", "Bo", "Cy", time_zone="Europe/Madrid")
    clock.skip(hours=-1)
    _, first = game(ann, bo)
    clock.skip(hours=1)  # which is next year in Madrid
    _, second, third = game(bo, ann, cy)
    assert table(ann.visit())[0] == "1 Bo 1 1 0.0"
    assert table(ann.visit(period="all")) == [
        f"1 Ann 2 1 {second / 2:.1f}",
        f"1 Bo 2 1 {first / 2:.1f}",
        f"3 Cy 1 0 {third:.1f}",
    ]
    assert table(ann.visit(), "#head-to-head")[0] == "Bo 1 0 1"
    assert table(ann.visit(member=bo.member.pk), "#head-to-head") == ["Ann 1 0 1", "Cy 1 0 0"]
    assert table(ann.visit(), "#bests") == ["Lowest hole Ann and Bo 0"]
    links = html(cy.visit()).css("#recent li a")
    assert [link.text() for link in links] == ["Bo won with 0.", "Ann won with 0."]
    assert table(cy.client.get(links[1].attributes["href"]), ".scorecard")[1] == f"Bo {first} {first}"
    listed = [(row["date"], row["kind"], row["name"], row["total"], row["place"]) for row in results(cy)]
    assert listed[:3] == [
        ("2030-12-31", "table", "Ann", "0", "1"),
        ("2030-12-31", "table", "Bo", str(first), "2"),
        ("2031-01-01", "table", "Bo", "0", "1"),
    ]


@pytest.mark.slow
def test_points_under_different_rules_are_kept_apart_but_a_target_changes_none():
    ann, bo = founded("Ann", "Bo")
    for rules in ("{}", '{"target": 100}', '{"out_penalty": "ten"}'):
        ann.send("settings/", rules=rules)
        game(ann, bo)
    page = ann.visit()
    assert table(page) == ["1 Ann 3 3", "2 Bo 3 0"]
    assert [table(page, f"#standings details:nth-of-type({n})")[0] for n in (1, 2)] == [
        "1 Ann 2 2 0.0",
        "1 Ann 1 1 0.0",
    ]


def test_someone_who_walks_out_has_no_place_and_a_computer_has_no_line():
    ann, bo = (each.sit() for each in founded("Ann", "Bo"))
    ann.play("add casual", "start")
    bo.leave()
    win(ann.match, 0)
    assert [(row["name"], row["place"], row["status"]) for row in results(bo)] == [
        ("Ann", "1", "finished"),
        ("Mina", "2", "finished"),
        ("Bo", "", "gave up"),
    ]
    assert table(bo.visit()) == ["1 Ann 1 1 0.0"]


def test_names_and_titles_stay_text_on_the_pages_and_in_the_spreadsheet():
    ann, bo = founded("=1+1", "<b>Bo</b>", title='<i>"\u05d0"</i>')
    game(ann, bo)
    assert [row["name"] for row in results(ann)] == ["'=1+1", "<b>Bo</b>"]
    for page in (ann.visit(), ann.visit("members/"), ann.client.get("/"), Client().get(ann.group)):
        assert ("<b>Bo" in page.text, '<i>"' in page.text) == (False, False)


@pytest.mark.slow
def test_the_running_sums_equal_a_recount_and_the_download(clock):
    rng, everyone = Random(1), founded(*"ABCD", every="day")
    for _ in range(4):
        game(*rng.sample(everyone, rng.randint(2, 4)))
        for each in rng.sample(everyone, rng.randint(1, 3)):
            each.score(rng.choice([4, 9]))
        clock.skip(days=130)
        for each in everyone:
            each.visit()

    def sums():
        tallies = Tally.objects.order_by("member", "year").values_list(
            "games", "wins", "points", "best_totals"
        )
        return list(tallies), list(HeadToHead.objects.order_by("pk").values())

    before = sums()
    recount(Group.objects.get())
    assert sums() == before
    shown = {row.split()[1]: int(row.split()[2]) for row in table(everyone[0].visit(period="all"))}
    assert shown == Counter(row["name"] for row in results(everyone[0]))


@pytest.mark.slow
def test_someone_who_misses_a_rematch_is_invited_to_the_next_and_their_win_stands():
    ivy, jo, kit = dealt("Ivy", "Jo", "Kit", holes=1)
    win(ivy.match, 1)
    ivy.play_again()
    kit.play_again()
    ivy.play(f"remove {ivy.match.seats.get(name='Jo').pk}", "start")
    win(ivy.match, 0)
    jo.url = ivy.play_again().url
    assert (enabled(jo.open()), "Wins at this table: You 1, Jo 1" in text(ivy.open())) == ({"ready"}, True)


def test_the_host_stays_the_host_whoever_asks_first_but_need_not_be_waited_for(clock):
    ann, bo, cy = dealt("Ann", "Bo", "Cy", holes=1)
    win(ann.match, 0)
    bo.play_again()
    cy.play_again()
    assert (bo.match.host.name, enabled(bo.open())) == ("Ann", set())
    clock.skip(minutes=1)
    bo.play(f"remove {bo.match.host.pk}")
    bo.play(f"remove {Friend('Stranger').join(bo.link).seat.pk}", "start")
    win(bo.match, 0)
    assert cy.play_again().match.host.name == "Ann"


def test_someone_who_is_dealt_in_while_reading_the_result_is_told_of_their_turn():
    ann, bo = dealt("Ann", "Bo", holes=1)
    win(ann.match, 0)
    ann.play_again().play("start")
    page = bo.look()
    assert text(page, "#next-match") == "The next match is dealt, and it is your turn."
    assert html(page).css_first("#results").attributes["href"] == ann.url


def test_someone_removed_from_a_table_cannot_sit_down_again_and_its_link_can_be_replaced(client):
    ann, bo = waiting_room("Ann", "Bo")
    link, (members_page,) = ann.link, html(ann.open()).css("a[href$='/members/']")
    ann.play(f"remove {bo.seat.pk}")
    refused = bo.client.post(link, {"name": "Another"})
    assert (refused.status_code, "You were removed" in text(refused)) == (409, True)
    ann.client.post(members_page.attributes["href"].replace("members", "link"))
    assert [client.get(each).status_code for each in (link, ann.link)] == [404, 200]
    assert bo.client.post(ann.link, {"name": "Bo"}).status_code == 409
    assert Friend("Bo").join(ann.link).seat.number == 1


def test_someone_who_walked_out_is_not_invited_but_can_come_back_to_their_wins():
    ann, bo, cy = dealt("Ann", "Bo", "Cy", holes=1)
    win(ann.match, 0)
    for each in (ann, bo, cy):
        each.play_again()
    ann.leave()
    skip_to_hole_end([bo, cy])
    assert [seat.name for seat in bo.play_again().match.seating] == ["Bo", "Cy"]
    assert "You 1" in text(ann.join(bo.link).open(), "#room")
    assert (bo.match.host.name, Match.objects.count()) == ("Bo", 3)


def test_beating_only_the_computer_is_no_win_in_the_group():
    (ann,) = founded("Ann")
    ann.sit().play("add casual", "start")
    win(ann.match, 0)
    assert table(ann.visit()) == ["1 Ann 1 0 0.0"]


def test_home_offers_a_groups_rematch_once():
    ann, bo = (each.sit() for each in founded("Ann", "Bo", holes=1))
    ann.play("start")
    play_holes(ann.seat)
    ann.play_again()
    assert text(bo.client.get("/"), "#waiting ul") == "With Ann Your friends want to play again. Play"
