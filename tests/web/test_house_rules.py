"""Choosing, keeping and sending house rules, and what a match under them counts for."""

import io
import json
from zipfile import ZipFile

import pytest
from django.test import Client

from games.contests.challenges import services as challenges
from games.engine.house_rules import RULES, choices, rules_for, write_house_rules
from games.engine.variants import VARIANTS
from games.lobby.kept_rules import MOST_SETS
from games.play import seating
from games.play.formats import Format
from games.play.models import Golfer, KeptRules, Match
from games.words.rules import RULE_WORDS, rule_words
from golfsite.accounts.export import archive
from golfsite.hosting.audit import find_fault
from leaderboard.models import Standing
from leaderboard.standings import is_counted_right
from tests.accounts import sign_in, sign_up
from tests.playing import fields_of, html, play_holes, start, text
from tests.positions import HOUSE_TABLES, random_tables
from tests.rounds import become, player

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite_only]

JOKERS = '{"points":{"2":2},"jokers":true}'


def keep(client, name, rules=JOKERS):
    return client.post("/six/", {"rules": rules, "set_name": name, "keep": ""}, follow=True)


def sets_on(response):
    return {
        link.css_first("b").text(): link.attributes["href"] for link in html(response).css(".rule-sets a")
    }


def test_every_rule_and_each_of_its_choices_has_words():
    assert RULE_WORDS.keys() == RULES.keys()
    for game in VARIANTS.values():
        for name in rules_for(game):
            values = rule_words(game, name).values
            assert values is None or set(values) == set(choices(game, name))


@pytest.mark.slow
def test_a_link_fills_the_form_in_and_the_form_deals_those_rules(client):
    for variant, _ in [*HOUSE_TABLES, *random_tables(20, seed=4)]:
        written = write_house_rules(variant)
        page = client.get(f"/{variant.key}/", {"rules": written or "{}"})
        assert start(client, variant.key, **fields_of(page, "#start")).match.rules == variant
        link = html(page).css_first("#link").attributes["value"]
        assert text(Client().get(link), "#in-force") == text(page, "#in-force")


def test_rules_that_repeat_the_games_own_are_no_house_rules(client):
    match = start(client, rules='{"jokers": false, "points": {"K": 0}, "lines": "columns"}').match
    assert (match.house_rules, match.ranks) == ("", True)


def test_the_named_sets_come_first_and_keep_the_options_chosen(client):
    page = client.get("/six/", {"opponents": 4})
    assert list(sets_on(page)) == ["The usual rules", "By the book", "Jokers", "Crazy Nines"]
    match = start(client, "nine", **fields_of(client.get(sets_on(page)["Crazy Nines"]), "#start")).match
    assert str(match.format) == "Nine Card Golf, 9 holes against 4 opponents at Club (medium), “Crazy Nines”"


def test_the_last_rules_are_remembered_and_shown_but_never_added_to_a_post(client):
    start(client, rules=JOKERS)
    assert text(client.get("/six/"), "#in-force") == "House rules, “Jokers”: jokers; twos score 2."
    assert fields_of(client.get("/"), 'form[action="/six/"]')["rules"] == JOKERS
    assert start(client).match.house_rules == ""


@pytest.mark.parametrize("method", ["get", "post"])
@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"rules": '{"<b>wild</b>": true}'}, "'<b>wild</b>' is not a house rule"),
        ({"rules": '{"\\ud800": true}'}, "is not a house rule"),
        ({"rules": '{"jokers": "\\ud800"}'}, "“jokers”: it takes true or false"),
        ({"rules": '{"lines": "rows"}'}, "“lines”: it is not a rule of Six Card Golf"),
        ({"rules": "jokers"}, "“rules” must be a JSON object"),
        ({"rules": '{"": 1}'}, "'' is not a house rule"),
        ({"rules": '{"points": 5}'}, "“points”: it takes ranks and their points"),
        ({"rules": '{"jokers": [1]}'}, "it takes true or false, not [...]"),
        ({"target": "10"}, "“End the match early when a total reaches”"),
        ({"target": "9" * 5000}, "reaches”: it takes"),
        ({"target": "null and void"}, "takes a whole number from 20 to 500, not 'null and void'"),
        ({"rules": '{"jokers": true}', "target": "5"}, "reaches”: it takes"),
        ({"four_bonus": ""}, "it takes a whole number from 0 to 25, not ''"),
        ({"points_K": "26"}, "”: a king takes a whole number from −5 to 25, not 26"),
        ({"jokers": "wild"}, "“Jokers”: it takes true or false, not 'wild'"),
        ({"points_Z": "1"}, "it takes the ranks"),
        ({"lines": "rows"}, "it is not a rule of Six Card Golf"),
    ],
)
@pytest.mark.slow
def test_a_bad_rule_is_named_and_starts_nothing(client, method, given, named):
    response = getattr(client, method)("/six/", given)
    assert (response.status_code, named in text(response, ".error")) == (400, True)
    assert not Golfer.objects.exists()


def test_a_field_changes_the_rules_that_are_sent_beside_it(client):
    client.post("/six/", {"rules": '{"jokers": true, "target": 50}', "target": "60"})
    assert Match.objects.get().house_rules == '{"jokers":true,"target":60}'


def test_a_bad_rule_loses_none_of_the_other_choices(client):
    shown = fields_of(client.post("/six/", {"target": "5", "jokers": "true", "level": "pro"}), "#start")
    assert (shown["jokers"], shown["level"], shown["target"]) == ("true", "pro", "5")


def test_without_javascript_a_button_scores_the_pictures_again(client):
    page = client.post("/six/", {"four_bonus": "7", "show": ""}, follow=True)
    assert "Bonus −7" in text(page, "#pictured")
    assert not Match.objects.exists()


class TestKeepingASet:
    def test_it_is_listed_by_name_sent_with_its_name_and_removed(self, client):
        page = keep(client, "  Oma’s   <i>Ре́gels</i> ")
        name = "Oma’s <i>Ре́gels</i>"
        assert text(client.get(sets_on(page)[name]), "#in-force").startswith(f"House rules, “{name}”: jokers")
        friends = Client().get(html(page).css_first("#link").attributes["value"])
        assert html(friends).css_first("#set-name").attributes["value"] == name
        assert name in text(friends, "#in-force")
        removal = {"remove": KeptRules.objects.get().pk}
        Client().post("/six/", removal)
        assert name in sets_on(client.get("/nine/"))
        assert name not in sets_on(client.post("/six/", removal, follow=True))
        assert not Match.objects.exists()

    @pytest.mark.parametrize(
        ("name", "rules", "refusal"),
        [
            (" ", JOKERS, "Give these rules a name"),
            ("x" * 41, JOKERS, "up to 40 characters"),
            ("a\0b", JOKERS, "hidden characters"),
            ("\u200d\u3164", JOKERS, "hidden characters"),
            ("\u202eab", JOKERS, "hidden characters"),
            ("Plain", "{}", "These are the usual rules"),
            ("OURS", '{"target": 50}', "You already keep other rules as “OURS”"),
        ],
    )
    def test_a_refusal_says_why_and_loses_nothing(self, client, name, rules, refusal):
        keep(client, "Ours")
        keep(client, "ours")
        page = keep(client, name, rules)
        assert (page.status_code, refusal in text(page, ".error")) == (400, True)
        assert list(KeptRules.objects.values_list("name", "house_rules")) == [("Ours", JOKERS)]

    @pytest.mark.slow
    def test_there_is_a_limit(self, client):
        statuses = [keep(client, f"Set {number}").status_code for number in range(MOST_SETS + 1)]
        assert statuses == [200] * MOST_SETS + [400]

    def test_a_guests_sets_follow_them_into_their_account_and_its_download(self, client, django_user_model):
        keep(client, "Ours")
        sign_up(client)
        keep(phone := Client(), "Ours")
        keep(phone, "Short", '{"target": 50}')
        sign_in(phone)
        with archive(django_user_model.objects.get()) as file:
            kept = json.loads(ZipFile(io.BytesIO(file.read())).read("house-rules.json"))
        assert [(each["name"], each["rules"]) for each in kept] == [
            ("Ours", json.loads(JOKERS)),
            ("Short", {"target": 50}),
        ]


@pytest.mark.parametrize(
    ("chosen", "ranks"),
    [
        (Format("eight", "club", 9, 1), True),
        (Format("six", "club", 9, 1, JOKERS), False),
        (Format("six", "club", 2, 1), False),
        (Format("six", "casual", 9, 4), False),
        (Format("nine", "casual", 9, 2), False),
    ],
    ids=str,
)
@pytest.mark.slow
def test_only_the_usual_tables_with_no_house_rules_rank(client, chosen, ranks):
    seat = play_holes(seating.start_match(become(client, player("Ann")), chosen))
    assert Standing.objects.exists() == ranks
    assert bool(html(client.get(seat.get_absolute_url())).css("#board-place")) == ranks
    assert is_counted_right(seat.golfer)
    board = client.get("/leaderboard/")
    assert ("Ann" in text(board, ".standings"), html(board).css(".error")) == (ranks, [])


def test_house_rules_have_their_own_stats(client):
    for rules in ("", JOKERS, JOKERS, '{"four_bonus": 5}'):
        play_holes(start(client, holes=1, rules=rules))
    played = {}
    for link in html(client.get("/stats/")).css(".games-played a"):
        page = client.get(f"/stats/{link.attributes['href']}")
        rules = text(page, ".house-rules") if html(page).css(".house-rules") else ""
        played[rules] = text(page, ".key-figures dd")
    assert played == {
        "": "1",
        "House rules, “Jokers”: jokers; twos score 2.": "2",
        "House rules: 5 off for four of a kind.": "1",
    }


def test_the_stats_read_house_rules_however_they_are_spelt(client):
    for rules in (JOKERS, ""):
        play_holes(start(client, holes=1, rules=rules))
    page = client.get("/stats/", {"variant": "six", "rules": '{"jokers": true, "points": {"2": 2, "K": 0}}'})
    assert text(page, ".house-rules") == "House rules, “Jokers”: jokers; twos score 2."
    assert "You have no stats" not in text(page)
    assert "'wild' is not" in text(
        client.get("/stats/", {"variant": "six", "rules": '{"wild": 1}'}), ".error"
    )


def test_a_match_that_reaches_its_target_is_finished_everywhere(client):
    seat = play_holes(start(client, "nine", holes=18, rules='{"target": 20, "jokers": true}'))
    url, holes = seat.get_absolute_url(), seat.match.hole_number
    assert (seat.finished, holes < 18, find_fault(seat.match)) == (True, True, None)
    assert "A total reached 20." in text(client.get(url), "#prompt")
    assert f"A total reached 20 on hole {holes}." in text(client.get(f"{url}scorecard/"))
    assert len(client.get(f"{url}record.json").json()["holes"]) == holes
    assert client.post(url, {"move": "next", "revision": seat.match.revision}).status_code == 400

    attempt = play_holes(challenges.take_up(challenges.make_challenge(seat), Golfer.objects.create()))
    assert attempt.match.format == Format("nine", "club", holes, 1, '{"jokers":true}')
    assert attempt.total == seat.total
