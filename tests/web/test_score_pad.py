"""Keeping score for real cards, and scoring a hand."""

import json
from random import Random
from zipfile import ZipFile

import pytest
from django.test import Client

from games.engine.hole import deal, legal_moves, play
from games.engine.house_rules import read_house_rules
from games.engine.variants import VARIANTS
from games.play.models import Golfer, Match, Member
from games.scorepad.models import Pad
from golfsite.accounts.export import archive
from golfsite.accounts.models import User
from leaderboard.models import Standing
from tests.accounts import delete_account, sign_in, sign_up, signed_up
from tests.groups import Person, founded, results, table
from tests.pads import Keeper
from tests.playing import html, text
from tests.positions import seeded_shuffle

pytestmark = pytest.mark.django_db


def hand(client, cards, variant="six", **rules):
    return client.get("/score/cards/", {"variant": variant, "cards": cards, "rules": json.dumps(rules)})


def total(page):
    return int(html(page).css_first("[data-total]").attributes["data-total"])


def in_group(person, *names, **terms):
    return Keeper(*names, client=person.client, group=person.group.split("/")[2], **{"holes": 1} | terms)


def test_a_pad_adds_up_and_says_who_deals_who_leads_and_who_won():
    pad = Keeper("Ann", "Bo", "", "Cy", holes=2)
    assert "Cy deals, and Ann goes first." in text(pad.open())
    pad.play((4, 9, 12))
    assert ("Ann deals, and Bo goes first." in text(pad.open()), pad.lead) == (True, "Ann leads by 5.")
    assert pad.rows == ["Ann,4,4,", "Bo,9,9,", "Cy,12,12,"]
    pad.enter(2, 10, 0, -3)
    assert (pad.lead, html(pad.open()).css("#entry")) == ("Bo and Cy tie on 9.", [])
    assert (Match.objects.count(), Standing.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    ("form", "named"),
    [
        ({"player": ["Ann", " "]}, "at least two"),
        ({"player": [f"P{n}" for n in range(13)]}, "room for 12"),
        ({"player": ["Ann", " ANN"]}, "“ANN”"),
        ({"player": ["Ann", "x" * 31]}, "30 characters"),
        ({"variant": "ten"}, "“variant”"),
        ({"holes": 19}, "“holes”"),
        ({"rules": '{"jokers": 3}'}, "jokers"),
    ],
)
def test_bad_input_is_named_and_starts_nothing(client, form, named):
    refused = client.post("/score/", {"player": ["Ann", "Bo"]} | form)
    assert (refused.status_code, named in text(refused, "#faults")) == (400, True)
    assert (Golfer.objects.count(), Pad.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    ("typed", "read"),
    [("−4", -4), ("–4", -4), ("- 4", -4), ("+4", 4), (" 4 ", 4), ("１２", 12), ("٤", 4), ("07", 7)],
)
def test_a_score_is_read_as_people_type_it(typed, read):
    assert Keeper(holes=1).play((typed, 0)).rows[0] == f"Ann,{read},{read}"


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("", "missing"),
        ("4.5", "“4.5” cannot be read"),
        ("777", "from −99 to 500"),
        ("K 7 7 / 2 7", "5 cards"),
        ("9" * 5000, "cannot be read"),
    ],
    ids=lambda each: each[:12],
)
def test_a_score_that_is_blank_or_bad_is_asked_for_and_nothing_shifts(typed, named):
    pad = Keeper("Ann", "Bo", "Cy", holes=1)
    page = pad.enter(1, 0, typed, 7)
    assert (page.status_code, text(page, "[role=alert]")[:3], named in text(page, "[role=alert]")) == (
        400,
        "Bo:",
        True,
    )
    assert [field.attributes["value"] or "" for field in html(page).css(".score-field input")] == [
        "0",
        typed,
        "7",
    ]
    assert pad.rows == ["Ann,0,", "Bo,0,", "Cy,0,"]


def test_holes_come_in_order_and_none_follows_the_end():
    pad = Keeper(holes=2)
    assert [pad.enter(hole, 1, 2).status_code for hole in (0, 2, 1, 2, 3)] == [400, 400, 302, 302, 400]


def test_a_correction_is_shown_and_the_last_entry_can_be_undone_once():
    pad = Keeper(holes=2).play((4, 9), (5, 1))
    for _ in range(2):
        pad.enter(1, 14, 9)
    page = pad.open()
    assert (pad.lead, text(page, ".correction")) == (
        "Bo wins with 10.",
        "Hole 1 was corrected: Ann had 4, and now has 14.",
    )
    for _ in range(2):
        pad.send("undo/", entry=html(page).css_first("[name=entry]").attributes["value"])
    assert (pad.lead, html(pad.open()).css(".correction")) == ("Ann wins with 9.", [])
    pad.send("undo/")
    assert pad.rows == ["Ann,4,4,", "Bo,9,9,"]


def test_a_hole_that_is_sent_again_does_not_undo_a_later_correction():
    pad = Keeper(holes=1)
    for scores, token in (((4, 9), "a"), ((5, 9), "b"), ((4, 9), "a")):
        pad.enter(1, *scores, resend_token=token)
    assert pad.rows[0] == "Ann,5,5"


def test_a_game_to_a_target_runs_past_eighteen_holes_and_a_correction_can_reopen_it():
    pad = Keeper(holes="target").play(*[(5, 1)] * 20)
    assert (pad.lead, len(html(pad.open()).css(".nine"))) == ("Bo wins with 20.", 3)
    pad.enter(1, 4, 1)
    assert (pad.lead, text(pad.open(), "#entry-title")) == ("Bo leads by 79.", "Hole 21")
    assert Keeper(rules='{"target": 20}').play((20, 3)).lead == "Bo wins with 3."


def test_a_game_can_stop_early_and_the_next_is_as_long_as_was_planned():
    pad = Keeper("Ann", "Bo", variant="nine", holes=9, rules='{"lines": "rows"}').play((4, 9), (5, 1))
    assert [pad.send("holes/", holes=holes).status_code for holes in (1, 2)] == [400, 302]
    again = pad.client.post(html(pad.client.get("/")).css_first("#last-pad + form").attributes["action"])
    made = Pad.objects.get(code=again.url.split("/")[2])
    assert (made.length, made.rules.lines, [each.name for each in made.players.all()]) == (
        9,
        "rows",
        ["Ann", "Bo"],
    )


@pytest.mark.parametrize(
    ("fill", "row", "lead"), [("", "Cy,0,,0", "Ann wins with 9."), ("3", "Cy,3,3,0", "Cy wins with 3.")]
)
def test_someone_who_arrives_late_gets_the_keepers_score_or_no_place(fill, row, lead):
    pad = Keeper(holes=2).play((4, 9))
    assert [pad.send("players/", player=name, fill=fill).status_code for name in ("ann", "", "Cy")] == [
        400,
        400,
        302,
    ]
    assert (pad.enter(2, 5, 9).status_code, pad.enter(2, 5, 9, 0).status_code) == (400, 302)
    assert (pad.rows[2], pad.lead) == (row, lead)


@pytest.mark.parametrize(
    ("fill", "row", "lead"), [("", "Bo,0,0,", "Ann wins with 9."), ("8", "Bo,8,0,8", "Bo wins with 8.")]
)
def test_someone_who_leaves_early_gets_the_keepers_score_or_no_place(fill, row, lead):
    pad = Keeper("Ann", "Bo", "Cy", holes=2).play((4, 0, 9))
    assert [pad.send(f"players/{n}/", away="yes", fill=fill).status_code for n in (1, 2, 3)] == [
        302,
        400,
        404,
    ]
    assert pad.lead.startswith("Bo" if fill else "Ann")
    pad.send("hole/2/", score0=5, score2=1)
    assert (pad.rows[1], pad.lead) == (row, lead)


def test_a_hand_gets_the_penalty_for_going_out_and_a_number_is_final():
    pad = Keeper(holes=2, rules='{"out_penalty": "ten"}')
    pad.enter(1, "K 7 7 / 2 7 A", 3, out=0)
    assert "Going out without the lowest score adds 10." in text(Client().get(pad.url), "#hands")
    pad.enter(2, 6, "K K K K K K", out="Ann")
    assert pad.rows == ["Ann,22,16,6", "Bo,3,3,0"]
    assert html(pad.open("hole/1/")).css_first("#score0").attributes["value"] == "K 7 7 / 2 7 A"
    assert [pad.enter(1, "K 7 7 / 2 7 A", 9, out=out).status_code for out in (5, 0)] == [400, 302]
    assert pad.rows[0] == "Ann,12,6,6"


def test_anyone_with_the_link_reads_and_only_the_keeper_changes(client):
    pad = Keeper("=Ann", "<b>Bo</b>", holes=2).play((4, 9))
    client.post("/six/")
    for page in (
        "hole/1/",
        "hole/2/",
        "undo/",
        "players/",
        "players/0/",
        "holes/",
        "delete/",
        "again/",
        "uncount/",
    ):
        assert client.post(pad.url + page, {"score0": 1, "score1": 1, "holes": 1}).status_code == 403
    page = client.get(pad.url)
    assert (text(page, "#result"), "<b>Bo" in page.text, html(page).css("main form[method]")) == (
        "=Ann leads by 5.",
        False,
        [],
    )
    assert (pad.rows[0], client.get(f"{pad.url}changes/").status_code) == ("'=Ann,4,4,", 200)


@pytest.mark.parametrize("cards", ["K 7 7 / 2 7 A", "k,7,7,2,7,a", " K77/27A ", "Ｋ７７／２７Ａ"])
def test_a_hand_is_read_in_any_spelling_and_explained(client, cards):
    page = hand(client, cards)
    assert (total(page), [each.text() for each in html(page).css(".hand li")]) == (
        6,
        ["The sevens in column 2 cancel.", "The cards that count: 0 + 7 − 2 + 1 = 6."],
    )
    assert total(Client().get(html(page).css_first("#link").attributes["value"])) == 6


def test_tens_jokers_bonuses_and_mixed_decks(client):
    assert total(hand(client, "10 joker 4 4 / T X 4 4", "eight")) == -20
    assert "Four of a kind takes 10 off." in text(hand(client, "T X 4 4 T X 4 4", "eight"))
    assert total(hand(client, "K K K / K K 5")) == 5
    for cards, named in (
        ("K 7 7 2 7", "5 cards"),
        ("K 7 7 2 7 1", "cannot be read"),
        ("X 7 7 2 7 A", "no jokers"),
    ):
        page = hand(client, cards)
        assert (page.status_code, named in text(page, "[role=alert]")) == (400, True)
    assert "/score/cards/?variant=nine" in client.get("/nine/rules/").text


@pytest.mark.parametrize(
    ("variant", "rules"),
    [
        ("six", {"out_penalty": "double", "four_bonus": 5}),
        ("eight", {"out_penalty": "ten"}),
        ("nine", {"lines": "diagonals"}),
    ],
)
def test_hands_score_as_they_do_at_the_table(variant, rules):
    rng, game = Random(1), read_house_rules(VARIANTS[variant], json.dumps(rules))
    pad, totals = Keeper("A", "B", "C", variant=variant, rules=json.dumps(rules), holes=3), [0, 0, 0]
    for number in (1, 2, 3):
        hole = deal(game, 3, number, seeded_shuffle(rng)(game.deck))
        while not hole.over:
            hole = play(hole, rng.choice(legal_moves(hole)))
        pad.enter(number, *(" ".join(card.rank for card in grid) for grid in hole.grids), out=hole.out)
        totals = [sum(each) for each in zip(totals, hole.scores, strict=True)]
    assert [int(row.split(",")[1]) for row in pad.rows] == totals


def test_a_groups_pad_counts_in_its_table_and_a_correction_rewrites_the_result(client):
    ann, bo = founded("Ann", "Bo")
    pad = in_group(bo, "ANN", "Bo", "Nan")
    assert (results(ann), Member.objects.get(golfer=None).name) == ([], "Nan")
    pad.play((4, 9, 12))
    assert table(ann.visit()) == ["1 Ann 1 1 4.0", "2 Bo 1 0 9.0", "2 Nan 1 0 12.0"]
    pad.enter(1, 4, 9, 2)
    assert [results(ann)[0][column] for column in ("kind", "name", "place")] == ["pad", "Nan", "1"]
    assert table(ann.visit())[0] == "1 Nan 1 1 2.0"
    for _ in range(2):
        pad.send("undo/")
    assert (results(ann), html(ann.visit()).css("#standings table")) == ([], [])
    for page in ("", "scores.csv", "hole/1/", "players/"):
        assert ann.group.split("/")[2] not in client.get(pad.url + page, follow=True).text


def test_only_a_member_keeps_a_pad_for_a_group_and_the_founder_can_take_one_out(client):
    ann, bo = founded("Ann", "Bo")
    for code in (ann.group.split("/")[2], "nonsense"):
        assert client.post("/score/", {"player": ["A", "B"], "group": code}).status_code == 403
    pad = in_group(bo, "Ann", "Bo").play((9, 0))
    ann.manage(bo, "remove")
    assert (pad.enter(1, 99, 0).status_code, ann.group in pad.open().text) == (403, False)
    assert ann.client.post(f"{pad.url}uncount/").url == ann.group
    assert (results(ann), pad.enter(1, 8, 0).status_code, pad.rows) == ([], 302, ["Ann,8,8", "Bo,0,0"])


def test_a_member_with_no_device_can_get_one_and_never_inherits_the_role():
    (ann,) = founded("Ann")
    in_group(ann, "Ann", "Nan", "Pop").play((9, 0, 5))
    nan = Person("Nan")
    nan.group = ann.group
    assert nan.send(name="Nan").status_code == 409
    nan = nan.ask()
    ann.answer()
    assert "You are 1st of 3" in text(nan.client.get("/"), "#groups")
    nan.send("leave/")
    ann.send("leave/")
    assert (Member.objects.running().exists(), Client().get(ann.group).status_code) == (False, 404)


def test_pads_follow_a_sign_in_and_are_in_the_history_and_the_download():
    signed_up("Ada")
    pad = Keeper(holes=1).play(("K 7 7 2 7 A", 9))
    assert "1 score pad" in text(pad.client.get("/accounts/login/"), "#belongings")
    sign_in(pad.client)
    sign_in(laptop := Client())
    assert "Ann wins with 6." in text(laptop.get("/matches/"), "#pads")
    assert "Ann wins with 6." in text(laptop.get("/score/yours/"))
    assert text(laptop.get("/stats/"), "h1") == "No stats yet"
    with archive(User.objects.get()) as file, ZipFile(file) as zipped:
        (saved,) = json.loads(zipped.read("score-pads.json"))
    assert saved["holes"] == [{"scores": [6, 9], "hands": {"0": "K 7 7 / 2 7 A"}}]


def test_only_a_groups_finished_pad_outlives_its_keeper_and_without_their_name(client):
    ann, bo = founded("Ann", "Bartholomew")
    kept = in_group(bo, "Ann", "Bartholomew").play((9, 0))
    gone = [in_group(bo, "Ann", "Bartholomew"), Keeper(client=bo.client, holes=1).play((1, 2))]
    sign_up(bo.client)
    delete_account(User.objects.get())
    assert [client.get(each.url).status_code for each in (kept, *gone)] == [200, 404, 404]
    assert (kept.rows, table(ann.visit())[0]) == (["Ann,9,9", "Former player,0,0"], "1 Former player 1 1 0.0")


def test_playing_on_past_a_target():
    pad = Keeper(holes="target").play((100, 1))
    pad.send("holes/", holes=2)
    assert (pad.enter(2, 0, 1).status_code, pad.lead) == (302, "Bo wins with 2.")


def test_someone_who_has_left_the_group_keeps_one_line_and_is_not_brought_back():
    ann, bo = founded("Ann", "Bo")
    in_group(ann, "Ann", "Bo").play((9, 0))
    bo.send("leave/")
    for _ in range(2):
        in_group(ann, "Ann", "Bo").play((9, 0))
    assert (table(ann.visit())[0], Member.objects.current().count()) == ("1 Bo 3 3 0.0", 1)


def test_a_deleted_accounts_name_leaves_a_pad_that_was_taken_out_of_its_group():
    ann, _ = founded("Ann", Person("Bo", signed_up("Bo")))
    pad = in_group(ann, "Ann", "Bo").play((9, 0))
    pad.send("uncount/")
    ann.send("leave/")
    delete_account(User.objects.get())
    assert pad.rows == ["Ann,9,9", "Former player,0,0"]


def test_the_deal_goes_round_those_who_are_there_and_a_missed_hole_is_nobodys_best():
    pad, dealers = Keeper("Ann", "Bo", "Cy"), []
    for hole in range(1, 7):
        if hole == 3:
            pad.send("players/1/", away="yes", fill=0)
        dealers.append(text(pad.open(), "#now").split()[0])
        pad.enter(hole, 4, 9 if hole < 3 else "", 5)
    assert dealers == ["Cy", "Ann", "Cy", "Ann", "Cy", "Ann"]
    assert {cell.text(strip=True) for cell in html(pad.open()).css(".best-score")} == {"4"}


def test_a_reader_is_led_on_to_the_next_game_of_that_sitting(client):
    pad = Keeper(holes=1).play((4, 9))
    assert pad.send("again/").url in client.get(pad.url).text
