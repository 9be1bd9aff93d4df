import re
from datetime import timedelta

import pytest
from django.template.loader import render_to_string
from django.test import Client

from games.engine.variants import VARIANTS
from games.play import visitors
from games.play.formats import Format
from games.play.models import Golfer, Match, today
from games.play.seating import give_up
from games.words.phrases import signed
from tests.accounts import SESSION_COOKIE
from tests.playing import NINE, QUICK, fields_of, html, play_holes, start, text
from tests.rounds import become, played

pytestmark = pytest.mark.django_db

YEAR = 365 * 24 * 60 * 60


@pytest.mark.parametrize("path", ["/", "/six/", "/nine/", "/six/rules/", "/nine/rules/"])
def test_looking_around_makes_no_guest(client, path):
    assert client.get(path).status_code == 200
    assert not Golfer.objects.exists()


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_first_card_is_one_click_from_home(client, variant):
    form = html(client.get("/")).css_first(f'form[action="/{variant}/"]')
    fields = {field.attributes["name"]: field.attributes["value"] for field in form.css("input")}
    table = html(client.post(f"/{variant}/", fields, follow=True))
    assert table.css("button[name=move]:not([aria-disabled])")
    assert Match.objects.get().format == Format(variant, "club", 9, 1)


def test_a_quick_round_is_one_tap_from_home_and_so_is_the_way_back(client):
    for holes in (1, 9):
        fields = fields_of(client.get("/"), "#usual form.links")
        assert start(client, **fields).match.format == Format("six", "club", holes, 1)


def test_home_leads_with_the_game_last_played_and_says_how_the_others_differ(client):
    give_up(start(client, "nine", level="pro"))
    home = client.get("/")
    assert text(home, "#usual .play") == "Play Nine Card 9 holes against Pro (hard)"
    assert [each.text() for each in html(home).css("#games p > b")] == [
        f"{size} Card Golf" for size in ("Six", "Four", "Eight")
    ]
    assert "keep them all face down, and knock" in text(home, "#games")


def test_any_length_is_chosen_under_other_and_remembered(client):
    assert start(client, "nine", holes="other", other_holes=5, opponents=5).match.format[2:4] == (5, 5)
    shown = fields_of(client.get("/nine/"), "#start")
    assert (shown["holes"], shown["other_holes"]) == ("other", "5")


def test_the_start_screen_and_home_remember_the_choice(client):
    assert start(client, opponents=3, holes=18, level="pro").match.format == Format("six", "pro", 18, 3)
    shown = fields_of(client.get("/six/"), "#start")
    assert (shown["opponents"], shown["holes"], shown["level"]) == ("3", "18", "pro")
    assert "18 holes against 3 opponents at Pro (hard)" in text(client.get("/"))


@pytest.mark.parametrize(
    ("variant", "field", "value"),
    [
        ("six", "opponents", "6"),
        ("six", "holes", "ten"),
        ("six", "level", "\0"),
        ("nine", "opponents", "0"),
        ("nine", "holes", "19"),
        ("eight", "holes", "other"),
    ],
)
def test_a_bad_option_names_its_field_and_starts_nothing(client, variant, field, value):
    response = client.post(f"/{variant}/", {field: value})
    assert response.status_code == 400
    assert f"“{field}”" in text(response, ".error")
    assert not Golfer.objects.exists()


def test_home_continues_each_unfinished_match_with_its_hole_and_score(client):
    play_holes(start(client, holes=1))
    nine, six = play_holes(start(client, "nine"), holes=2), start(client)
    home = client.get("/")
    links = [link.attributes["href"] for link in html(home).css("#waiting a, #unfinished a")]
    assert links == [six.get_absolute_url(), nine.get_absolute_url()]
    you, mina = nine.match.table().totals
    assert f"Hole 2 of 9 You {you}, Mina {mina}".replace("-", "−") in text(home)


def test_a_guests_cookie_lasts_a_year_from_the_last_visit(client, monkeypatch):
    assert client.post("/six/").cookies[SESSION_COOKIE]["max-age"] >= YEAR
    later = today() + timedelta(days=200)
    monkeypatch.setattr(visitors, "today", lambda: later)
    assert client.get("/six/rules/").cookies[SESSION_COOKIE]["max-age"] >= YEAR
    assert Golfer.objects.get().last_visit == later


@pytest.mark.parametrize(("variant", "totals"), [("six", [16, 19]), ("eight", [18, 16]), ("nine", [35, 58])])
def test_the_pictured_examples_add_up_to_their_captions(client, variant, totals):
    figures = html(client.get(f"/{variant}/rules/")).css("figure")
    for figure, total in zip(figures, totals, strict=True):
        parts = re.findall("−?[0-9]+", " ".join(part.text() for part in figure.css(".sum, .extras")))
        assert sum(int(part.replace("−", "-")) for part in parts) == total
        assert f"Scores {total}." in figure.css_first("figcaption").text()


def test_refusals_are_pages_of_the_site(client):
    refusals = {
        400: client.post("/six/", "?", "multipart/form-data"),
        403: Client(enforce_csrf_checks=True).post("/six/"),
        404: client.get("/nowhere/"),
    }
    for status, response in refusals.items():
        assert response.status_code == status
        assert "Back to the clubhouse" in text(response)
    assert "Back to the clubhouse" in render_to_string("500.html")


def test_home_offers_a_newcomer_the_lesson_and_shows_a_returning_player_their_record(client):
    assert text(client.get("/"), "#learn") == "Learn in one hole"
    guest = become(client, Golfer.objects.create())
    for total in (-9, 500, 5):
        played(guest, total, NINE._replace(level="pro"), lost=2.0)
    played(guest, 2, QUICK)
    home = client.get("/")
    won = guest.seats.filter(status="won").count()
    assert f"You have won {won} of 4 matches" in text(home, ".welcome")
    six, nine = (" ".join(row.text().split()) for row in html(home).css("#record tbody tr"))
    assert nine == "Nine Card 2 of 3 −9 (9 holes, 2 players) 18.0 provisional"
    assert six.endswith("of 1 2 (quick round, 2 players) None yet")


def test_large_print_holds_on_every_page_until_it_is_switched_off(client):
    def switch(path):
        link = html(client.get(path)).css_first("a[href^='/print/']")
        page = client.get(link.attributes["href"], follow=True)
        assert page.redirect_chain == [(path, 302)]
        return link.text().strip(), bool(html(page).css("html.large-print"))

    table = start(client).get_absolute_url()
    assert switch("/leaderboard/?variant=six&level=pro") == ("Large print", True)
    assert switch(table) == ("Normal print", False)
    assert client.get("/print/large/", {"next": "//example.org/"}).url == "/"


def test_the_helps_table_of_the_games_agrees_with_their_rules(client):
    said = {
        row.css_first("th").text(): [
            cell.text() for cell in row.css("td") for _ in range(int(cell.attributes.get("colspan", 1)))
        ]
        for row in html(client.get("/six/rules/")).css(".compared tbody tr")
    }
    for column, game in enumerate(VARIANTS.values()):
        true_words = {
            "Grid": f"{game.rows} rows of {game.columns}",
            "Decks": ("One", "Two")[game.fewest_decks - 1] + ", with jokers" * game.jokers,
            "Best card": f": {signed(min(game.rank_points[rank] for rank in game.ranks))}",
            "Face up at first": "top row"
            if game.dealt_face_up
            else {0: "None", 2: "Any two"}[game.opening_flips],
            "A discard turns up": "you choose"
            if game.chooses_flip
            else "next card"
            if game.must_flip
            else "Nothing",
            "Matching cards": "Do not cancel" if game.lines == "none" else "column cancels",
            "You go out": "knocking" if game.played_face_down else "face up",
            "After that": "one more turn" if game.last_round else "at once",
            "Bonus": f"{game.four_bonus} off" if game.four_bonus else "None",
            "Leaderboard": f"{game.ranked_from} minus" if game.ranked_from else "lowest total",
        }
        assert [row for row, cells in said.items() if true_words[row] not in cells[column]] == []


def test_a_quick_round_leaves_the_chosen_options_as_they_were(client):
    chosen = start(client, holes=18, level="pro", opponents=3, rules='{"jokers": true}')
    give_up(chosen)
    quick = start(client, **fields_of(client.get("/"), 'form.links[action="/six/"]'))
    assert quick.match.format == chosen.match.format._replace(length=1)
    assert fields_of(client.get("/six/"), "#start")["holes"] == "18"
    assert (
        start(client, **fields_of(client.get("/"), 'form[action="/six/"]')).match.format
        == chosen.match.format
    )
