from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.coach.handicap import earned_handicap
from games.contests.challenges.services import make_challenge
from games.play.formats import Format
from games.play.kinds import CHALLENGE
from games.play.models import Golfer
from games.play.seating import give_up, start_match
from games.table.viewers import Viewer
from golfsite.accounts.services import merge_guest
from leaderboard.ranking import read_page
from leaderboard.words import tell_best_place
from tests.playing import NINE, QUICK, SIX, html, play_holes, text
from tests.rounds import Clock, add_hole, become, crowd, played, player, rows

pytestmark = pytest.mark.django_db


@pytest.fixture
def ann(db):
    return player("Ann")


@pytest.fixture
def short_page(monkeypatch):
    """The size of a page, cut down so that fewer players fill it."""
    monkeypatch.setattr("leaderboard.forms.read_page", partial(read_page, size=4))
    return 4


@pytest.fixture
def board(client):
    def board(part="tbody", **filters):
        return rows(client.get("/leaderboard/", {"variant": "six"} | filters), part)

    return board


def test_totals_rank_as_numbers_lowest_first_and_ties_share_a_rank(board):
    for name, total in {"Ann": 40, "Bo": -3, "Cy": 12, "Di": 12, "Ed": 100}.items():
        played(player(name), total)
    assert board() == ["1 Bo −3", "2 Cy 12", "2 Di 12", "4 Ann 40", "5 Ed 100"]


def test_nine_card_scores_810_less_the_total_once_the_last_hole_is_in(board, ann):
    seat = start_match(ann, NINE)
    for _ in range(8):
        add_hole(seat, 11)
    assert board(variant="nine") == []
    add_hole(seat, 12)
    played(player("Bo"), -4, NINE)
    assert board(variant="nine") == ["1 Bo 814 −4", "2 Ann 710 100"]


def test_a_player_has_one_row_with_their_best(board, ann):
    for total in (50, 30, 40):
        played(ann, total)
    assert board() == ["1 Ann 30"]


@pytest.mark.slow
def test_unlike_matches_never_share_a_board(board, ann):
    unlike = [SIX, NINE, SIX._replace(level="pro"), SIX._replace(length=18), SIX._replace(opponents=3)]
    for total, chosen in enumerate(unlike):
        played(ann, total, chosen)
    for total, chosen in enumerate(unlike):
        (row,) = board(holes=chosen.length, **chosen._asdict())
        assert row.endswith(f" {total}")


@pytest.mark.slow
def test_quick_rounds_challenges_and_matches_given_up_earn_nothing(ann):
    course = make_challenge(played(player("Bo"), 1)).course
    for _ in range(5):
        played(ann, 1, QUICK)
        challenge = start_match(ann, SIX, CHALLENGE, course)
        for _ in range(9):
            add_hole(challenge)
    give_up(add_hole(start_match(ann, SIX)))
    assert not ann.standings.exists()


def test_this_month_starts_afresh_at_midnight_utc(board, ann, monkeypatch):
    clock = Clock(monkeypatch)
    played(ann, 10)
    assert board(period="month") == ["1 Ann 10"]
    clock.skip(hours=36)
    assert board(period="month") == []
    played(ann, 20)
    assert (board(period="month"), board()) == (["1 Ann 20"], ["1 Ann 10"])


def test_a_hinted_match_is_marked_and_the_filter_falls_back_on_the_best_without(board, ann):
    played(ann, 30)
    played(ann, 10, hinted=True)
    played(player("Bo"), 20, hinted=True)
    assert board() == ["1 Ann hints 10", "2 Bo hints 20"]
    assert board(hints="hide") == ["1 Ann 30"]


def test_form_takes_five_matches_and_counts_unfinished_holes(board, ann):
    give_up(add_hole(start_match(ann, SIX), 47))
    for _ in range(4):
        played(ann, 9)
    assert board(measure="form") == []
    played(ann, 9)
    assert board(measure="form") == ["1 Ann 2.00 46"]


@pytest.mark.slow
def test_form_forgets_all_but_the_last_90_holes_even_when_an_old_match_is_resumed(board, ann):
    old = add_hole(start_match(ann, SIX), 30, hinted=True)
    for _ in range(9):
        played(ann, -9)
    assert (board(measure="form"), board(measure="form", hints="hide")) == (["1 Ann hints −0.62 82"], [])
    played(ann, -9)
    assert board(measure="form") == board(measure="form", hints="hide") == ["1 Ann −1.00 90"]
    add_hole(old, 44)
    assert board(measure="form") == ["1 Ann −0.50 90"]


@pytest.mark.slow
def test_a_game_has_one_handicap_board_from_45_holes(board, ann):
    played(ann, 0, lost=0.0, hinted=True)
    played(ann, 0, lost=None)
    played(ann, 0, lost=3.0, evaluator="older")
    for chosen in (Format("six", "pro", 18, 3), Format("six", "casual", 8, 5), SIX, NINE):
        played(ann, 0, chosen)
    assert board(measure="handicap") == []
    played(ann, 0, QUICK)
    earned = earned_handicap(ann.pk, "six")
    assert (
        board(measure="handicap")
        == board(measure="handicap", level="pro", holes=18)
        == [f"1 Ann {earned.points} 45"]
    )
    assert board(measure="handicap", variant="nine") == []


def test_holes_played_as_a_guest_are_not_on_the_handicap_board(board, ann):
    guest = Golfer.objects.create()
    for _ in range(3):
        played(guest, 0, SIX._replace(length=18))
    merge_guest(guest.pk, ann.user)
    assert board(measure="handicap") == []


def test_a_guest_is_not_listed_but_sees_the_place_they_would_take(client, board):
    crowd([10, 20, 30], SIX)
    played(become(client, Golfer.objects.create()), 20)
    assert [row.split()[0] for row in board()] == ["1", "2", "3"]
    assert board("tfoot") == ["(2) You 20"]
    assert "You would be 2nd. Sign up" in text(client.get("/leaderboard/"))


@pytest.mark.slow
def test_every_page_has_true_ranks_and_the_viewers_row(client, board, ann, short_page):
    others = [n // 3 for n in range(2 * short_page + 2)]
    crowd(others, SIX)
    for own in (99, 1, 0, -1):
        played(become(client, ann), own)
        totals = sorted([*others, own])
        pages = [board(page=number) for number in (1, 2, 3)]
        listed = [row for page in pages for row in page]
        assert [int(row.split()[0]) for row in listed] == [totals.index(total) + 1 for total in totals]
        assert len({row.split()[1] for row in listed}) == len(totals)
        (mine,) = (row for row in listed if "Ann (you)" in row)
        for number, page in enumerate(pages, 1):
            assert board("tfoot", page=number) == ([] if mine in page else [mine])


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_the_next_page_keeps_the_filters(client, short_page):
    crowd(range(short_page + 1), Format("six", "pro", 18, 2))
    first = client.get("/leaderboard/?variant=six&level=pro&holes=18&opponents=2&period=month&hints=hide")
    second = client.get(html(first).css_first("[rel=next]").attributes["href"])
    assert rows(second) == ["5 P4 4"]
    assert not html(second).css("[rel=next]")


def test_the_bare_address_opens_the_board_last_played_on(client, ann):
    played(become(client, ann), 5, SIX._replace(level="pro"))
    played(ann, 1, QUICK)
    assert rows(client.get("/leaderboard/")) == ["1 Ann (you) 5"]


@pytest.mark.parametrize(
    "name", ["variant", "level", "holes", "opponents", "period", "measure", "hints", "page"]
)
@pytest.mark.slow
def test_nonsense_in_the_address_falls_back_on_the_default(client, ann, name):
    played(ann, 10, NINE)
    for nonsense in ("\0", "-1", "0", "18", "9" * 5000, "1e400", "²", "<b>", "daily", "' OR 1=1"):
        response = client.get("/leaderboard/", {name: nonsense})
        assert rows(response) == ["1 Ann 800 10"]
        assert name == "page" or f"No board matches the {name}" in text(response)


def test_a_name_stays_text(client):
    played(player("<i>Al</i>"), 10, NINE)
    assert rows(client.get("/leaderboard/")) == ["1 <i>Al</i> 800 10"]


@pytest.mark.slow
def test_the_end_of_a_match_says_where_it_stands_on_its_board(client, ann):
    def line(seat):
        return text(client.get(seat.get_absolute_url()), "#board-place")

    crowd([5, 50], NINE)
    become(client, ann)
    scored = "Its leaderboard score is 810 minus your total:"
    assert line(played(ann, 100, NINE)) == f"{scored} 710. That is 3rd."
    assert line(played(ann, 100, NINE)) == f"{scored} 710. Your best, 710, is 3rd."
    assert line(played(ann, 50, NINE)) == f"{scored} 760. That is 2nd."
    assert line(played(ann, 50, SIX)) == "This total is 1st on the leaderboard."
    assert line(played(ann, 60, SIX)) == "Your best at this level, 50, is 1st on the leaderboard."
    guest = become(client, Golfer.objects.create())
    assert line(played(guest, 4, NINE)) == f"{scored} 806. That would be 1st if you signed up."
    for seat in (start_match(guest, NINE), played(guest, 1, QUICK), ann.seats.first()):
        assert not html(client.get(seat.get_absolute_url())).css("#board-place")


def test_a_match_played_at_the_table_reaches_the_board_that_it_links_to(client, ann):
    seat = play_holes(start_match(become(client, ann), SIX._replace(level="casual")))
    ending = client.get(seat.get_absolute_url())
    start_match(ann, SIX)  # only begun, so the leaderboard still opens on the finished one's board
    assert len(rows(client.get("/leaderboard/"))) == 1
    (row,) = rows(client.get(html(ending).css_first(".further [href*=leaderboard]").attributes["href"]))
    assert row.replace("−", "-") == f"1 Ann (you) {Viewer(seat).record().totals[0]}"
    assert text(ending, "#board-place") == "This total is 1st on the leaderboard."


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_queries_do_not_grow_with_the_board_or_with_a_players_history(client, ann, short_page):
    def queries():
        seat = start_match(ann, SIX)
        for _ in range(8):
            add_hole(seat, 0)
        with CaptureQueriesContext(connection) as made:
            add_hole(seat, 60)
            client.get("/leaderboard/?variant=six&page=2")
            tell_best_place(seat)
        return len(made)

    for _ in range(5):
        played(become(client, ann), 400)
    crowd(range(2 * short_page), SIX)
    queries()
    few = queries()
    crowd(range(2 * short_page), SIX)
    for _ in range(8):
        played(ann, 400)
    assert queries() <= few


def test_the_filters_last_through_a_board_that_has_no_use_for_them(client):
    page = client.get("/leaderboard/", {"period": "month", "hints": "hide"})
    for tab in ("Recent form", "Handicap", "Six Card", "Best match", "18 holes", "2 opponents", "Pro (hard)"):
        (link,) = (link for link in html(page).css(".filters a") if link.text() == tab)
        page = client.get(link.attributes["href"])
    chosen = [link.text() for link in html(page).css(".filters [aria-current]")]
    assert chosen == [
        "Six Card",
        "Best match",
        "Pro (hard)",
        "18 holes",
        "2 opponents",
        "This month",
        "No hints",
    ]


@pytest.mark.parametrize(
    ("asked", "meaning", "good"),
    [
        ("variant=six", "The total is a player’s points in their best match.", "A good total is 45 or less"),
        ("variant=six&holes=18&opponents=3", "The lowest leads.", "A good total is 130 or less"),
        ("variant=nine", "The score is 810 minus the total", "A good score is 630 or more"),
        ("variant=six&measure=form", "a player’s points for a hole", "A good average is 5 or less"),
        ("variant=six&measure=handicap", "choices cost in nine holes", "Under 21 is strong"),
    ],
)
def test_a_board_says_what_its_number_means_and_what_a_good_one_is(client, asked, meaning, good):
    about = text(client.get(f"/leaderboard/?{asked}"), "main")
    assert meaning in about
    assert good in about


@pytest.mark.slow
@pytest.mark.parametrize(
    ("chosen", "why"),
    [
        (SIX, None),
        (QUICK, "was a quick round. A board takes matches of 9 or 18 holes."),
        (SIX._replace(length=3), "had 3 holes. A board takes matches of 9 or 18."),
        (SIX._replace(opponents=5), "had more opponents than its boards take."),
        (SIX._replace(house_rules='{"jokers":true}'), "had house rules. Only the usual rules count here."),
        (SIX._replace(level="pro"), "is on another board: 9 holes against Pro (hard)."),
        (NINE, None),
    ],
)
def test_a_board_says_why_the_last_match_of_its_game_is_not_on_it(client, ann, chosen, why):
    played(become(client, ann), 40)
    played(ann, 30, chosen)
    told = html(client.get("/leaderboard/?variant=six")).css_first("#why-not")
    assert (told and told.text()) == (why and f"Your last Six Card match {why}")


def test_the_board_opens_on_the_game_that_home_leads_with_and_tells_of_giving_up(client, ann):
    played(become(client, ann), 150, NINE)
    played(ann, 40)
    give_up(play_holes(start_match(ann, SIX), 1))
    assert text(client.get("/leaderboard/"), "#why-not").startswith("You gave up your last Six Card match")
    start_match(ann, SIX._replace(variant="four"))
    assert text(client.get("/leaderboard/"), ".choices [aria-current]") == "Four Card"


def test_a_player_who_is_not_on_a_board_is_told_the_true_reason(client, ann, monkeypatch):
    def reason(**filters):
        return text(client.get("/leaderboard/", {"variant": "six"} | filters), ".invitation")

    clock = Clock(monkeypatch)
    become(client, ann)
    assert "Finish a match like these" in reason(period="month", hints="hide")
    played(ann, 30, hinted=True)
    assert "You used hints in every match" in reason(hints="hide")
    assert "It takes 5 matches" in reason(measure="form", hints="hide")
    for _ in range(4):
        played(ann, 30, hinted=True)
    assert "You used a hint in your last 90 holes" in reason(measure="form", hints="hide")
    assert "takes at least 45 holes against the computer, signed in and with no hint" in reason(
        measure="handicap"
    )
    clock.skip(days=31)
    become(client, ann)
    assert "None of your matches counts for this month" in reason(period="month")
