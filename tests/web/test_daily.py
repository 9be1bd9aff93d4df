from datetime import UTC, datetime, timedelta
from functools import partial
from random import Random

import pytest
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.bots.levels import Level, choose
from games.contests import holes as by_hole
from games.contests.daily import results, services
from games.contests.daily.streaks import streak
from games.contests.models import ProScorecard
from games.engine.presses import NEXT_HOLE
from games.engine.variants import NINE, SIX
from games.play.models import Course, Golfer, Match, today
from games.play.seating import give_up
from leaderboard.models import Standing
from leaderboard.standings import is_counted_right
from tests.accounts import PASSWORD, sign_in
from tests.playing import html, own_seats, play_holes, seat_of, send, text
from tests.rounds import Clock, add_hole, at_once, become, finish, player, rows

pytestmark = pytest.mark.django_db

FIRST_DAY = "/daily/nine/2031-03-30/"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def ann(client):
    return become(client, player("Ann"))


@pytest.fixture
def steady_pro(monkeypatch):
    monkeypatch.setattr(results, "pro_scorecard", lambda *course: ProScorecard(scores=[0] * 7 + [5, 5]))


def tee_off(client, **options):
    return seat_of(client.post("/daily/", options).url)


def card(golfer, total, variant=NINE):
    return finish(services.enter(golfer, variant), total)


def line(client, seat):
    return text(client.get(seat.get_absolute_url()), "#daily-place")


def test_everyone_gets_the_same_deals_against_pro_and_new_ones_each_day(client, clock):
    mine, theirs, six = tee_off(client), tee_off(Client()), tee_off(client, variant="six")
    assert (mine.match.format, six.match.format) == (("nine", "pro", 9, 1, ""), ("six", "pro", 9, 1, ""))
    assert mine.golfer != theirs.golfer
    assert (mine.match.course, mine.match.state) == (theirs.match.course, theirs.match.state)
    assert len({mine.match.deck_for(number) for number in range(1, 10)}) == 9
    clock.skip(days=1)
    assert tee_off(client).match.deck_for(1) != mine.match.deck_for(1)


def test_there_is_one_attempt_whether_it_is_left_finished_or_given_up(client):
    seat = tee_off(client)
    assert tee_off(client) == seat
    assert "You are on hole 1 of 9" in text(client.get("/daily/"), "#nine")
    assert tee_off(client) == finish(seat, 10)
    six = tee_off(client, variant="six")
    client.post(f"{six.get_absolute_url()}new/", {"give_up": "yes"})
    assert tee_off(client, variant="six") == six
    assert "used your attempt" in text(client.get("/daily/"), "#six")


def test_an_attempt_is_resumed_even_when_no_more_matches_may_start(client, settings):
    seat = tee_off(client)
    settings.MATCHES_PER_HOUR = 0
    assert client.post("/daily/").get("Location") == seat.get_absolute_url()
    assert client.post("/daily/", {"variant": "six"}).status_code == 429


def test_two_simultaneous_starts_make_one_match(transactional_db):
    golfer, tabs = Golfer.objects.create(), [Client() for _ in range(4)]
    for tab in tabs:
        become(tab, golfer)
    answers = at_once(*(partial(tab.post, "/daily/") for tab in tabs))
    assert {answer.url for answer in answers} == {Match.objects.get().get_absolute_url()}
    assert Course.objects.count() == 1


def test_simultaneous_first_starts_of_one_browser_make_one_guest_and_one_match(transactional_db, client):
    client.get("/daily/")
    tabs = [Client() for _ in range(4)]
    for tab in tabs:
        tab.cookies["csrftoken"] = client.cookies["csrftoken"].value
    answers = at_once(*(partial(tab.post, "/daily/") for tab in tabs))
    table = own_seats().get(golfer=Golfer.objects.get()).get_absolute_url()
    assert {answer.url for answer in answers} == {table}
    assert {tab.get(table).status_code for tab in tabs} == {200}
    stranger = Client()
    stranger.get("/daily/")
    assert stranger.post("/daily/").url != table


def test_looking_and_bad_input_start_nothing(client):
    for page in (
        "/daily/",
        FIRST_DAY,
        f"{FIRST_DAY}?page=%00",
        f"{FIRST_DAY}?page=99",
        "/daily/six/0001-01-01/",
    ):
        assert client.get(page).status_code == 200
    for page in ("nine/2031-03-31", "nine/2031-02-30", "ten/2031-03-30", "match/nothing"):
        assert client.get(f"/daily/{page}/").status_code == 404
    refusal = client.post("/daily/", {"variant": "ten\0"})
    assert (refusal.status_code, "must be four, six, eight or nine" in text(refusal)) == (400, True)
    assert not Golfer.objects.exists()
    assert not Course.objects.exists()


@pytest.mark.slow
def test_the_daily_has_its_own_board_and_stays_off_the_others(client, clock):
    ann = player("Ann")
    card(player("Bo"), 40)
    card(ann, -3)
    card(player("Cy"), 40)
    card(Golfer.objects.create(), 1)
    card(ann, 7, SIX)
    for _ in range(5):
        clock.skip(days=1)
        card(ann, 50)
    call_command("rebuild_standings")
    assert rows(client.get(FIRST_DAY)) == ["1 Ann 813 −3", "2 Bo 770 40", "2 Cy 770 40"]
    assert rows(client.get("/daily/six/2031-03-30/")) == ["1 Ann 7"]
    for measure in ("best", "form", "handicap"):
        assert rows(client.get("/leaderboard/", {"level": "pro", "measure": measure})) == []


@pytest.mark.usefixtures("steady_pro")
def test_a_match_that_crosses_midnight_is_kept_and_ranks_on_neither_day(client, clock, ann):
    late = add_hole(tee_off(client), 4)
    clock.skip(hours=12)
    assert "too late for a place" in text(client.get(FIRST_DAY))
    fresh = tee_off(client)
    finish(late, 10)
    assert line(client, late) == "It was too late for a place on the daily board."
    assert "this round has no place on the board" in text(client.get(FIRST_DAY))
    assert html(client.get(FIRST_DAY)).css(".compared")
    assert not Standing.objects.exists()
    finish(fresh, 20)
    assert rows(client.get("/daily/")) == ["1 Ann (you) 790 20"]
    assert streak(ann).length == 2


@pytest.mark.parametrize(("microseconds", "ranks"), [(-1, True), (0, False)])
@pytest.mark.slow
def test_the_day_ends_at_midnight_utc_exactly(client, ann, monkeypatch, microseconds, ranks):
    seat = tee_off(client)
    moment = datetime(2031, 3, 31, tzinfo=UTC) + timedelta(microseconds=microseconds)
    monkeypatch.setattr(timezone, "now", lambda: moment)
    finish(seat, 10)
    call_command("rebuild_standings")
    assert rows(client.get(FIRST_DAY)) == ["1 Ann (you) 800 10"] * ranks
    assert (tee_off(client) == seat) == ranks


@pytest.mark.parametrize("finished_as_guest", [True, False])
@pytest.mark.slow
def test_a_guest_who_signs_in_to_an_account_that_has_played_ranks_once(client, finished_as_guest):
    ann = player("Ann")
    ann.user.set_password(PASSWORD)
    ann.user.save()
    own, second, six = card(ann, 50), tee_off(client), finish(tee_off(client, variant="six"), 8)
    if finished_as_guest:
        finish(second, 5)
    sign_in(client, "Ann")
    if not finished_as_guest:
        finish(second, 5)
    assert set(ann.seats.all()) == {own, second, six}
    boards = [rows(client.get(f"/daily/{game}/{today()}/")) for game in ("nine", "six")]
    assert boards == [["1 Ann (you) 760 50"], ["1 Ann (you) 8"]]
    assert tee_off(client) == own
    assert line(client, second) == "Your other attempt is the one that counts on the daily board."
    assert line(client, own) == "The daily board goes by totals, and yours is 1st."


@pytest.mark.parametrize("account_began_first", [True, False])
def test_of_two_attempts_with_moves_the_one_begun_first_stands_even_unfinished(client, account_began_first):
    ann = player("Ann")
    ann.user.set_password(PASSWORD)
    ann.user.save()
    starts = [partial(services.enter, ann, NINE), partial(tee_off, client)]
    first, second = (start() for start in starts[:: 1 if account_began_first else -1])
    add_hole(first, 5), finish(second, 5)
    sign_in(client, "Ann")
    assert tee_off(client) == first
    assert rows(client.get("/daily/")) == []
    assert line(client, second) == "Your other attempt is the one that counts on the daily board."
    finish(first, 50)
    assert rows(client.get("/daily/")) == ["1 Ann (you) 760 50"]


@pytest.mark.slow
def test_a_streak_counts_days_in_a_row_and_lasts_until_a_day_is_missed(client, clock, ann):
    for games, expected in [([NINE], 1), ([SIX, NINE], 2), ([SIX], 3), ([], 3), ([], 0), ([NINE], 1)]:
        clock.skip(days=1)
        for variant in games:
            card(ann, 10, variant)
        if not games:
            give_up(tee_off(client))
        assert streak(ann).length == expected
    page = client.get("/daily/")
    assert text(page, "#streak h2") == "Your 1-day streak"
    assert [day.attributes["href"] for day in html(page).css(".calendar a")] == [
        f"/daily/{day}/"
        for day in ("nine/2031-03-31", "nine/2031-04-01", "six/2031-04-02", "nine/2031-04-05")
    ]
    assert [cell.text().strip() for cell in html(page).css(".calendar td")[-8:]] == [
        *("30", "31", "1", "2", "3", "4", "5", "")
    ]
    assert text(page, ".calendar [aria-current]") == "5"
    assert not html(Client().get("/daily/")).css(".calendar")


def test_a_resumed_attempt_is_told_once_it_can_no_longer_rank(client, clock):
    seat = tee_off(client)
    assert (
        html(client.get("/daily/")).css_first(".featured time").attributes["datetime"]
        == "2031-03-31T00:00:00+00:00"
    )
    assert not any("Too late" in text(client.get(path)) for path in ("/", seat.get_absolute_url()))
    clock.skip(hours=12)
    assert "Too late for a place" in text(client.get("/"), "#unfinished")
    assert text(client.get(seat.get_absolute_url()), "#prompt").startswith("Too late for a place. Draw")
    assert text(send(client, seat, "draw"), "#warning") == "Too late for a place"


@pytest.mark.usefixtures("steady_pro")
def test_the_opponent_is_mina_and_pro_is_only_the_round_from_the_players_seat(client):
    seat = tee_off(client)
    for path in ("/daily/", "/matches/", seat.get_absolute_url(), f"{seat.get_absolute_url()}scorecard/"):
        assert "Pro" not in text(client.get(path)), path
    finish(seat, -4)
    assert text(client.get(FIRST_DAY), "#attempt p").startswith("You beat Mina, −4 to")


@pytest.mark.usefixtures("steady_pro")
@pytest.mark.parametrize("gives_up", [False, True])
@pytest.mark.slow
def test_the_holes_stay_secret_from_one_who_has_not_finished(client, ann, gives_up):
    card(player("Bo"), 40)
    seat = tee_off(client)
    for _ in range(8):
        add_hole(seat)
    if gives_up:
        give_up(seat)
    for visitor in (client, Client()):
        for page in ("/daily/", FIRST_DAY):
            assert not html(visitor.get(page)).css(".compared, .share, .card")
    assert not html(client.get(seat.get_absolute_url())).css("#daily-place")


@pytest.mark.usefixtures("steady_pro")
def test_the_result_shows_the_field_and_pro_hole_by_hole_and_can_be_shared(client, ann):
    finish(add_hole(tee_off(Client()), -4), 20)
    add_hole(tee_off(Client()), 30)  # unfinished, so not of the field
    seat = finish(add_hole(add_hole(tee_off(client), 1), 0), 10)
    page = html(client.get(FIRST_DAY))
    holes = [" ".join(row.text(separator=" ").split()) for row in page.css(".compared tr")]
    assert (holes[1], holes[9], holes[10]) == (
        "1 1 0 −1.5 −4",
        "9 2 , better than Pro 5 2.5 2",
        "Total 10 10 15.0",
    )
    assert page.css_first("#share").text().splitlines() == [
        "Nine Card Golf, daily course of 30 Mar 2031",
        "⬜🟨⬜⬜⬜⬜⬜🟩🟩",
        f"Total 10 · Beat Mina by {seat.rival_total - 10}",
        "http://testserver/daily/",
    ]


@pytest.mark.slow
def test_pros_card_is_what_pro_scores_at_the_table_and_is_played_once_outside_any_lock(
    transactional_db, client, monkeypatch
):
    def pro_move(table):
        return NEXT_HOLE if table.hole.over else str(choose(Level.PRO, table.view(table.to_move)))

    def play_computers(*table, play=by_hole.play_computers):
        locked.append(connection.in_atomic_block)
        return play(*table)

    locked = []
    monkeypatch.setattr(by_hole, "play_computers", play_computers)
    monkeypatch.setattr("secrets.SystemRandom", lambda: Random(1))
    seat = play_holes(tee_off(client), pick=pro_move)
    link = html(client.get(seat.get_absolute_url())).css_first("#results").attributes["href"]
    for _ in range(2):
        assert "🟨" * 9 in text(client.get(link))
    assert locked == [False] * 9  # once for each hole


@pytest.mark.usefixtures("steady_pro")
@pytest.mark.slow
@pytest.mark.sqlite_only
def test_queries_do_not_grow_with_the_field_or_the_streak(client, clock, ann):
    def queries(rivals):
        for number in range(rivals):
            card(player(f"P{rivals}-{number}"), number)
        card(ann, 99)
        pages = ["/daily/", f"/daily/nine/{today()}/"]
        client.get(pages[1])
        with CaptureQueriesContext(connection) as made:
            assert all(client.get(page).status_code == 200 for page in pages)
        clock.skip(days=1)
        return len(made)

    assert queries(6) == queries(15)


@pytest.mark.parametrize("closed", [False, True])
def test_a_sign_in_loses_no_finish_to_an_attempt_with_no_move_or_after_the_close(client, clock, closed):
    ann = player("Ann")
    ann.user.set_password(PASSWORD)
    ann.user.save()
    first, board = tee_off(client), f"/daily/nine/{today()}/"
    card(ann, 50)
    if closed:
        add_hole(first, 5), clock.skip(days=1)
    sign_in(client, "Ann")
    assert rows(client.get(board)) == ["1 Ann (you) 760 50"]


def test_once_you_have_played_the_board_shows_points_lost_and_sorts_by_them(client, ann):
    def listed(**query):
        return [
            " ".join(row.text().split()) for row in html(client.get(FIRST_DAY, query)).css(".board tbody tr")
        ]

    finish(services.enter(player("Bo"), NINE), 10, lost=3.0)
    finish(services.enter(player("Cy"), NINE), 30, lost=0.5)
    assert listed() == listed(sort="lost") == ["1 Bo 800 10", "2 Cy 780 30"]
    assert "Points lost" not in text(client.get("/daily/"))
    card(ann, 20)
    assert listed() == ["1 Bo 800 10 27.0", "2 Ann (you) 790 20 9.0", "3 Cy 780 30 4.5"]
    assert listed(sort="lost") == ["1 Cy 780 30 4.5", "2 Ann (you) 790 20 9.0", "3 Bo 800 10 27.0"]
    assert "27.0" in text(client.get("/daily/"), "#nine")
    assert is_counted_right(ann)


def test_home_shows_the_streak_until_a_day_is_missed(client, clock, ann):
    for _ in range(2):
        card(ann, 20)
        clock.skip(days=1)
    assert text(client.get("/"), "#streak") == "You have a 2-day streak on the daily course."
    clock.skip(days=1)
    assert not html(client.get("/")).css("#streak")


def test_the_page_features_the_course_begun_today_or_else_the_game_last_played(client, clock, ann):
    def featured():
        page = html(client.get("/daily/"))
        assert (len(page.css(".primary")), len(page.css("#other-courses li"))) == (1, 3)
        return page.css_first(".featured").id

    assert featured() == "six"
    client.post("/eight/")
    assert featured() == "eight"
    client.post("/daily/", {"variant": "four"})
    client.post("/nine/")
    assert featured() == "four"
    clock.skip(days=1)
    assert featured() == "nine"
