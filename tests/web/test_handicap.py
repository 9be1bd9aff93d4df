"""The handicap, and friends who play net of theirs."""

from io import StringIO
from itertools import count, product

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from hypothesis import given, settings
from hypothesis import strategies as st

from games.bots.handicapping import Loss, handicap_from
from games.bots.levels import Level, choose
from games.bots.marks import LARGER_TABLE_SHARE, MARKS, RATED_AGAINST, RATINGS, allowance
from games.bots.pro.values import move_values
from games.coach.handicap import Counted, earned_handicap, handicap_history
from games.contests.challenges import services as challenges
from games.engine.hole import deal
from games.engine.results import result
from games.engine.view import view
from games.play import reviews
from games.play.formats import Format
from games.play.models import Golfer, UnfinishedHole
from games.play.seating import give_up, start_match
from games.table.viewers import Viewer
from golfsite.hosting.audit import find_fault
from leaderboard.models import Standing
from leaderboard.standings import is_counted_right
from tests import playing
from tests.friends import Friend, StoppedClock, dealt, play_out_hole, tags, waiting_room
from tests.playing import html, play_holes, seat_of, set_table, text
from tests.positions import after, stacked_deck
from tests.rounds import add_hole, become, finish, played, player, reviewed_as
from tests.scripted import scripted_match

pytestmark = pytest.mark.django_db

# Against Pro, a handicap is simply the points lost.
SIX, NINE, QUICK = (each._replace(level="pro") for each in (playing.SIX, playing.NINE, playing.QUICK))
EIGHTEEN = SIX._replace(length=18)
LOSSES = st.builds(
    Loss, st.floats(0, 30), st.sampled_from([*RATINGS["six", 2], *RATINGS["six", 4]]), st.floats(0.1, 1)
)


@pytest.fixture
def guest(client):
    return become(client, Golfer.objects.create())


def shown(client, game="six"):
    figure = html(client.get("/handicap/", {"variant": game})).css_first("#handicap")
    return figure and float(figure.text())


def throw_away_a_match(seat):
    """The player's first draw is a queen that would cancel a column, and it is discarded."""
    deck = stacked_deck(seat.match.rules, "Q 4 ? / ? ? ?", "3 5 ? / ? ? ?", discard="9", stock="Q")
    moves = "flip 0", "flip 1", "flip 0", "flip 1", "draw", "discard 2"
    return set_table(seat, after(deal(seat.match.rules, 2, 1, deck), *moves))


def test_a_guest_has_one_after_18_holes_of_a_game(client, guest):
    played(guest, 0, SIX._replace(length=8), lost=1.0)
    played(guest, 0, SIX, lost=2.0)
    played(guest, 0, NINE, lost=9.0)
    assert "1 more hole of Six Card Golf" in text(client.get("/handicap/?variant=six"))
    played(guest, 0, QUICK, lost=10.0)
    assert (shown(client), shown(client, "nine")) == (18.0, None)
    page = client.get("/handicap/")
    assert text(page, ".ladder .own") == "Strong Under 21 You 18.0"
    assert all(f"{level.title()} {MARKS['six'][level]}" in text(page, ".ladder") for level in Level)
    assert text(client.get("/stats/"), "#handicap") == "18.0"


@pytest.mark.slow
def test_it_forgets_all_but_the_last_90_holes_and_shows_its_trend(client, guest):
    old = start_match(guest, SIX)
    for lost in (5.0, 1.0, 1.0, 1.0, 1.0):
        played(guest, 0, EIGHTEEN, lost=lost)
    assert shown(client) == 16.2
    played(guest, 0, EIGHTEEN, lost=1.0)
    page = client.get("/handicap/")
    assert text(page, ".handicap-figure") == "9.0 Expert Down 10.3 over your last 45 holes."
    assert [row.text() for row in html(page).css(".chart td")][::5] == ["45.0", "19.3", "9.0"]
    with reviewed_as(11.0):
        add_hole(old)
    assert shown(client) == 10.0


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_old_matches_given_up_today_do_not_bring_their_holes_back(guest):
    old = [start_match(guest, SIX) for _ in range(13)]
    with reviewed_as(9.0):
        for seat in old * 7:
            add_hole(seat)
    for _ in range(5):
        played(guest, 0, EIGHTEEN, lost=1.0)
    for seat in old:
        give_up(seat)
    assert handicap_history(Counted(guest.pk, "six")).handicap.points == 9.0


def test_it_looks_as_far_back_as_it_must_for_90_holes(guest):
    for lost in [5.0] * 5 + [2.0] * 45 + [1.0] * 45:
        played(guest, 0, QUICK, lost=lost)
    handicap = handicap_history(Counted(guest.pk, "six")).handicap
    assert (handicap.points, handicap.holes) == (13.5, 90)


@pytest.mark.parametrize("queries_before", [1, 2])
def test_a_match_that_ends_while_it_is_being_counted_counts_once(guest, queries_before):
    seat = start_match(guest, EIGHTEEN)
    with reviewed_as(1.0):
        for _ in range(17):
            add_hole(seat)
    queries = count()

    def finish_meanwhile(execute, *query):
        if next(queries) == queries_before:
            finish(seat, 0)
        return execute(*query)

    with connection.execute_wrapper(finish_meanwhile):
        assert len(handicap_history(Counted(guest.pk, "six")).fair) == 18


def test_house_rules_and_shared_deals_never_count(client, guest):
    played(guest, 0, EIGHTEEN, lost=1.0)
    played(guest, 0, SIX._replace(house_rules='{"four_bonus":5}'), lost=9.0)
    finish(challenges.take_up(challenges.make_challenge(played(player("Bo"), 0, QUICK)), guest), 0, lost=9.0)
    daily = finish(seat_of(client.post("/daily/", {"variant": "six"}).url), 0, lost=9.0)
    assert shown(client) == 9.0
    assert not html(client.get(daily.get_absolute_url())).css("#handicap")


def test_when_a_turn_times_out_both_players_own_moves_still_count(monkeypatch):
    clock, (ann, bo) = StoppedClock(monkeypatch), dealt("Ann", "Bo", holes=1, clock=30)
    throw_away_a_match(ann.seat)
    bo.play("draw", "discard 2")
    clock.skip(seconds=30)
    bo.look()
    play_out_hole([ann, bo])
    (anns,), (bos,) = (handicap_history(Counted(each.seat.golfer_id, "six")).fair for each in (ann, bo))
    assert anns.loss.points >= ann.seat.scores.get().strokes_lost > 3
    assert (anns.loss.share < 1, bos.loss[::2]) == (True, (bo.seat.scores.get().strokes_lost, 1))


@pytest.mark.parametrize(("against", "seats"), list(product(Level, (2, 4))))
def test_play_like_clubs_earns_clubs_handicap_at_any_table(guest, against, seats):
    rating = RATINGS["six", seats][RATED_AGAINST.index(against)]
    played(guest, 0, Format("six", against, 18, seats - 1), lost=rating.club / 9)
    assert earned_handicap(guest.pk, "six").points == MARKS["six"][Level.CLUB]


def test_a_friend_counts_as_an_opponent_of_their_own_handicap():
    ann, _ = friends = dealt("Ann", with_handicap("Bo", 0.05), holes=1)
    play_out_hole(friends)
    (hole,) = handicap_history(Counted(ann.seat.golfer_id, "six")).fair
    assert hole.loss.rating == RATINGS["six", 2][RATED_AGAINST.index(Level.PRO)]


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_it_is_provisional_and_unranked_until_it_has_45_holes_and_a_narrow_range(client):
    ann = become(client, player("Ann"))
    for lost in (2.0, 4.0):
        played(ann, 0, EIGHTEEN, lost=lost)
    assert text(client.get("/handicap/"), "#provisional") == (
        "Yours is provisional, and likely to settle between 24 and 30. That takes at least 9 more holes."
    )
    played(ann, 0, SIX._replace(length=8), lost=3.0)
    assert not ann.standings.filter(board="six/handicap").exists()
    played(ann, 0, QUICK, lost=60.0)
    assert text(client.get("/handicap/"), "#provisional").endswith("More holes will narrow that down.")
    assert not ann.standings.filter(board="six/handicap").exists()
    for _ in range(3):
        played(ann, 0, EIGHTEEN, lost=3.0)
    assert not html(client.get("/handicap/")).css("#provisional")
    assert ann.standings.get(board="six/handicap").points == 100 * shown(client)


def test_a_hint_at_a_hard_move_counts_as_what_that_move_costs_the_computer(client, guest):
    seat = start_match(guest, QUICK)
    deck = stacked_deck(seat.match.rules, "Q 4 ? / ? ? ?", "3 5 ? / ? ? ?", discard="9", stock="5")
    set_table(
        seat,
        hole := after(deal(seat.match.rules, 2, 1, deck), "flip 0", "flip 1", "flip 0", "flip 1", "draw"),
    )
    client.post(f"{seat.get_absolute_url()}hint/", {"revision": seat.match.revision})
    score, values = play_holes(seat).scores.get(), move_values(view(hole, 0))
    worse = min(values[choose(level, view(hole, 0))] for level in (Level.CASUAL, Level.CLUB))
    assert (score.hinted_moves, score.share) == ([5], 1)
    assert score.dodged == pytest.approx(max(values.values()) - worse, abs=0.01)
    assert score.dodged > 0


def test_a_hint_is_weighed_once_and_before_the_save_takes_its_lock(client, guest, monkeypatch):
    def own_play(*aided, weigh=reviews.own_play):
        depths.append(len(connection.atomic_blocks))
        return weigh(*aided)

    depths, seat = [], start_match(guest, QUICK)
    monkeypatch.setattr(reviews, "own_play", own_play)
    client.post(f"{seat.get_absolute_url()}hint/", {"revision": seat.match.revision})
    play_holes(seat)
    assert depths == [len(connection.atomic_blocks)]


def test_a_hint_after_each_mistake_cannot_make_a_handicap_but_a_bad_hinted_hole_raises_one(client, guest):
    played(guest, 0, EIGHTEEN, lost=0.0, hinted=True)
    assert shown(client) is None
    played(guest, 0, EIGHTEEN, lost=1.0)
    assert shown(client) == 9.0
    played(guest, 0, QUICK, lost=20.0, hinted=True)
    assert shown(client) == round(9 * 38 / 19, 1)


def test_hinted_holes_from_before_the_first_fair_one_are_forgotten(client, guest):
    played(guest, 0, EIGHTEEN, lost=8.0, hinted=True)
    played(guest, 0, EIGHTEEN, lost=1.0)
    assert shown(client) == 9.0


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.lists(LOSSES, min_size=18, max_size=30), st.lists(LOSSES, max_size=12))
@pytest.mark.slow
def test_no_doubtful_hole_ever_lowers_it(fair, doubtful):
    handicaps = [handicap_from("six", fair, doubtful[:count]).points for count in range(len(doubtful) + 1)]
    assert handicaps == sorted(handicaps)


def test_giving_up_after_a_blunder_raises_it_and_the_board_too(client):
    ann = become(client, player("Ann"))
    for _ in range(3):
        played(ann, 0, EIGHTEEN, lost=0.0)
    give_up(throw_away_a_match(start_match(ann, SIX)))
    lost = UnfinishedHole.objects.get().strokes_lost
    assert lost > 3
    assert (
        shown(client)
        == round(9 * lost / (54 + 4 / 12), 1)
        == Standing.objects.get(board="six/handicap").points / 100
    )


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_walking_away_from_a_blunder_counts_like_giving_up_until_the_hole_is_finished(client):
    ann = become(client, player("Ann"))
    for _ in range(3):
        played(ann, 0, EIGHTEEN, lost=0.0)
    left = throw_away_a_match(start_match(ann, SIX))
    assert shown(client) == 0
    scripted_match(ann, NINE, holes=1)
    lost = UnfinishedHole.objects.get().strokes_lost
    assert shown(client) == round(9 * lost / (54 + 4 / 12), 1) > 0
    assert is_counted_right(ann)
    with reviewed_as(0.0):
        add_hole(left)
    assert (shown(client), is_counted_right(ann)) == (0, True)


def test_a_hole_that_was_given_up_is_audited_and_reviewed_again(guest):
    give_up(throw_away_a_match(start_match(guest, SIX)))
    lost = UnfinishedHole.objects.get().strokes_lost
    UnfinishedHole.objects.update(strokes_lost=0.1)
    with pytest.raises(CommandError, match="1 of 1 matches are damaged"):
        call_command("replay_matches", stdout=StringIO())
    UnfinishedHole.objects.update(evaluator="0-older")
    call_command("review_matches", stdout=StringIO())
    assert UnfinishedHole.objects.get().strokes_lost == lost


@pytest.mark.slow
def test_the_end_of_a_match_says_how_it_moved(client, guest):
    seats = [played(guest, 0, SIX, lost=lost) for lost in (2.0, 4.0, 0.0, 2.0, 7.0)]
    assert [text(client.get(seat.get_absolute_url()), "#handicap") for seat in seats] == [
        "Play 9 more holes to get a handicap.",
        "Your first handicap is 27.0. It is provisional, and likely to settle between 22 and 32.",
        "Your handicap is down 9.0, to 18.0. It is provisional, and likely to settle between 12 and 24.",
        "Your handicap is unchanged, at 18.0. It is provisional, and likely to settle between 13 and 23.",
        "Your handicap is up 9.0, to 27.0. It has now settled.",
    ]


@pytest.mark.parametrize(
    ("handicap", "holes", "points"), [(27.5, 9, 28), (26.5, 9, 27), (20, 18, 40), (4.4, 1, 0)]
)
def test_a_handicap_is_scaled_to_the_holes_and_rounded(handicap, holes, points):
    assert allowance(handicap, holes) == points


def with_handicap(name, lost):
    friend = Friend(name)
    played(become(friend.client, Golfer.objects.create()), 0, EIGHTEEN, lost=lost)
    return friend


@pytest.mark.slow
def test_net_play_names_the_winner_and_feeds_the_tally_while_records_stay_gross():
    ann, bo = friends = waiting_room(with_handicap("Ann", 0.0), with_handicap("Bo", 100.0), holes=1, net="on")
    assert text(ann.open(), ".players").count("Provisional handicap 900: 100 points off") == 1
    assert "Provisional handicap 0: 0 points off" in text(ann.open(), ".players")
    ann.play("start")
    played(bo.seat.golfer, 0, EIGHTEEN, lost=0.0)  # too late to change it
    deck = stacked_deck(
        ann.match.rules, "2 2 K / K A K", "9 T J / Q 8 7", discard="5", stock="3 4 3 4 3 4 3 4"
    )
    set_table(ann.seat, deal(ann.match.rules, 2, 1, deck))
    play_out_hole(friends)
    gross = Viewer(ann.seat).record().totals
    assert (ann.seat.status, bo.seat.status, bo.seat.total) == ("won", "lost", gross[1])
    assert ann.prompt.startswith("Bo wins. That is with handicaps.")
    assert bo.prompt.startswith("You win!")
    assert tags(ann.look())["Bo"][0] == "Winner"
    assert "Wins at this table: Bo 1" in text(ann.look())
    assert text(bo.open("scorecard/"), "#result") == f"You won by {gross[0] - gross[1] + 100} with handicaps."
    assert text(bo.open("review/"), "h1").endswith("before handicaps. With them, you won.")
    assert text(bo.client.get("/matches/?result=won"), ".outcome") == "Won"
    assert not html(bo.client.get("/matches/?result=lost")).css(".outcome")
    assert "Win rate 100%" in text(ann.client.get("/stats/"), ".key-figures")
    ann.play_again()
    bo.play_again()
    assert (ann.match.net, bo.seat.handicap < 900) == (True, True)
    assert "Wins at this table: You 1" in text(bo.open("players/"))


def test_a_computer_plays_off_its_mark_and_a_target_shortens_the_allowances():
    (ann,) = waiting_room(with_handicap("Ann", 0.0), holes=18, net="on", rules='{"target": 20}')
    ann.play("add casual", "start")
    assert ann.match.allowances == (0, allowance(MARKS["six"][Level.CASUAL], 18))
    seat = play_holes(ann.seat)
    totals, given = (
        Viewer(seat).record().totals,
        allowance(MARKS["six"][Level.CASUAL], seat.match.hole_number),
    )
    assert seat.match.hole_number < 18
    assert seat.outcome == result((totals[0], totals[1] - given), 0)
    assert find_fault(seat.match) is None


@pytest.mark.parametrize(("regular", "given"), [(1.0, MARKS["six"][Level.CLUB]), (4.0, 36.0)])
def test_a_newcomer_plays_off_the_tables_highest_or_clubs_marked_provisional(regular, given):
    _, bo = dealt(with_handicap("Ann", regular), "Bo", holes=9, net="on")
    assert (bo.seat.handicap, bo.seat.allowance) == (given, allowance(given, 9))
    assert f"Provisional handicap {given:g}: " in text(bo.open("players/"))


def test_less_comes_off_at_a_larger_table():
    (ann,) = waiting_room(with_handicap("Ann", 4.0), holes=9, net="on")
    ann.play("add pro", "add pro")
    assert "so less comes off" in text(ann.open(), ".terms")
    ann.play("start")
    assert (ann.seat.handicap, ann.seat.allowance) == (36, allowance(36 * LARGER_TABLE_SHARE, 9))


def test_a_table_plays_gross_unless_it_asks_and_a_bad_option_is_named(client):
    ann, _ = dealt(with_handicap("Ann", 5.0), "Bo")
    assert (ann.match.allowances, "andicap" in text(ann.open("players/"), "main")) == ((0, 0), False)
    refused = client.post("/friends/", {"name": "Cy", "net": "maybe"})
    assert (refused.status_code, "“net” must be on or off" in text(refused)) == (400, True)
