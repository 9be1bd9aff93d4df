"""The stats page against a recount that reads only the downloaded records."""

from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import mean

import pytest
from django.test import Client

from games.bots.review import review_hole
from games.engine.cards import card_codes
from games.engine.record import read_record
from games.play.formats import Format
from games.play.kinds import CHALLENGE, DAILY
from games.play.models import Course, Golfer
from games.play.seating import give_up, start_match
from games.scorecards.charts import histogram, scale_for
from games.scorecards.trends import MOST_DOTS, Period, Trend
from golfsite.accounts.services import merge_guest
from tests.accounts import delete_account
from tests.playing import NINE, QUICK, SIX, html, text
from tests.rounds import become, player
from tests.scripted import ending_with, scripted_match, seed_deals

LEVELS = ["casual", "club", "pro"]
TIE = ("3 4 5 / 6 7 8", "8 7 6 / 5 4 3")
BELOW_ZERO = ("2 2 K / K A K", "3 4 5 / 6 7 8")
TIE_BELOW_ZERO = ("2 2 7 / K A 7", "2 2 9 / K A 9")


def generated_match(golfer, rng):
    level, kind = rng.choice(LEVELS), rng.random()
    if kind < 0.45:
        grids = rng.choice([TIE, BELOW_ZERO, BELOW_ZERO, TIE_BELOW_ZERO])
        return ending_with(golfer, *grids, QUICK._replace(level=level))
    if kind < 0.8:
        return scripted_match(golfer, Format("six", level, 1, rng.choice([1, 3])))
    if kind < 0.9:
        return scripted_match(golfer, NINE._replace(level=level), holes=rng.choice([0, 1]))
    return scripted_match(golfer, Format("six", level, 9, 1), holes=rng.choice([2, 9, 9]))


def outcome(record, length):
    if len(record.holes) < length:
        return "given up"
    own, *others = record.totals
    return "won" if own < min(others) else "drawn" if own == min(others) else "lost"


def shown(number, spec=""):
    return "–" if number is None else format(number, spec).replace("-", "−")


def percent(outcomes):
    return f"{int(100 * outcomes.count('won') / len(outcomes) + 0.5)}%" if outcomes else "–"


def recount(played):
    """`played` holds (level, outcome or None, record) in the order the matches ended."""
    ended = [(level, result) for level, result, _ in played if result]
    outcomes = [result for _, result in ended]
    streaks = "".join("w" if result == "won" else " " for result in outcomes).split(" ")
    holes = [hole for _, _, record in played for hole in record.holes]
    scores = [hole.scores[0] for hole in holes]
    totals = [record.totals[0] for _, result, record in played if result not in (None, "given up")]
    figures = {
        "Played": str(len(outcomes)),
        "Win rate": percent(outcomes),
        "Unfinished": str(len(played) - len(outcomes)),
        "Wins in a row": str(len(streaks[-1])),
        "Longest streak": str(max(map(len, streaks))),
        "Best total": shown(min(totals, default=None)),
        "Best hole": shown(min(scores, default=None)),
        "Average per hole": shown(mean(scores) if scores else None, "z.1f"),
        "Holes played": str(len(scores)),
    }
    groups = [[result for level, result in ended if level == each] for each in LEVELS] + [outcomes]
    by_level = [
        [*(str(group.count(result)) for result in ("won", "drawn", "lost", "given up")), percent(group)]
        for group in groups
    ]
    return figures, by_level, holes


def chart_rows(page, title):
    figure = next(each for each in page.css(".chart") if title in each.css_first("summary").text())
    return [(row.css_first("th").text(), row.css_first("td").text()) for row in figure.css("tbody tr")]


def assert_page_equals_recount(page, played):
    figures, by_level, holes = recount(played)
    assert {
        div.css_first("dt").text(): div.css_first("dd").text() for div in page.css(".key-figures div")
    } == figures
    assert [[cell.text() for cell in row.css("td")] for row in page.css(".by-level tr")[1:]] == by_level
    if not holes:
        return
    bands = Counter(hole.scores[0] // 5 * 5 for hole in holes)
    spread = {band: int(count) for band, count in chart_rows(page, "Spread") if count != "0"}
    assert spread == {f"{shown(low)} to {shown(low + 4)}": count for low, count in bands.items()}
    matches = [record.holes for _, _, record in played if record.holes]
    averages = [shown(mean(hole.scores[0] for hole in each), "z.1f") for each in matches]
    assert [value for _, value in chart_rows(page, "Average per hole")] == averages
    lost = [mean(review_hole(hole).strokes_lost(0) for hole in each) for each in matches]
    assert [float(value) for _, value in chart_rows(page, "Points lost")] == pytest.approx(lost, abs=0.051)


@pytest.mark.django_db
@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.slow
def test_stats_equal_a_recount_after_ties_negative_totals_a_merge_and_a_deletion(client, monkeypatch, seed):
    seed_deals(monkeypatch, seed)
    rng, ann, guest, leaver = Random(seed), player("Ann"), Golfer.objects.create(), player("Bo")
    history = []
    for _ in range(32):
        golfer = rng.choice([ann, ann, guest, guest, leaver])
        seat = generated_match(golfer, rng)
        left_open = seat.playing and rng.random() < 0.3
        if not left_open:
            give_up(seat)
        history += [(seat, left_open)] * (golfer != leaver and seat.status != "unplayed")
    merge_guest(guest.pk, ann.user)
    delete_account(leaver.user)
    become(client, ann)

    games = defaultdict(list)
    for seat, left_open in history:
        record = read_record(client.get(f"{seat.get_absolute_url()}record.json").json())
        game = record.variant.key, seat.match.length, len(record.seats) - 1
        games[game].append(
            (seat.match.level, None if left_open else outcome(record, seat.match.length), record)
        )
    quick_rounds = games["six", 1, 1]
    assert {"won", "drawn"} <= {result for _, result, _ in quick_rounds}
    assert min(record.totals[0] for _, _, record in quick_rounds) < 0
    for (variant, holes, opponents), played in games.items():
        page = html(client.get("/stats/", {"variant": variant, "holes": holes, "opponents": opponents}))
        assert len(page.css(".games-played a")) == len(games)
        assert_page_equals_recount(page, played)


@pytest.mark.django_db
def test_a_guest_has_stats_in_which_a_daily_counts_and_a_challenge_does_not(client):
    guest = become(client, Golfer.objects.create())
    course = Course.objects.create(
        variant="six", decks=[card_codes(start_match(guest, SIX).match.deck_for(1))]
    )
    scripted_match(guest, kind=DAILY, course=course)
    before = text(client.get("/stats/"), "main").replace(
        "After 8 more holes, this shows your luck", "After 7 more holes, this shows your luck"
    )
    assert "Played 1 " in before
    scripted_match(guest, kind=CHALLENGE, course=course)
    assert text(client.get("/stats/"), "main") == before
    assert "No stats yet" in text(Client().get("/stats/"))


@pytest.mark.django_db
def test_the_page_opens_on_the_latest_game_with_a_finished_match(client):
    ann = become(client, player("Ann"))
    scripted_match(ann)
    give_up(start_match(ann, NINE))
    assert text(client.get("/stats/"), "h2") == "Six Card Golf Quick round, 2 players"
    assert "You have no stats for that kind" in text(client.get("/stats/", {"holes": 18}))


def test_a_long_history_is_drawn_in_periods_that_leave_no_hole_out():
    day = datetime(2031, 1, 1, tzinfo=UTC)
    trend = Trend([Period(day + timedelta(days=index), 9, index) for index in range(1000)])
    assert len(trend.chart.dots) <= MOST_DOTS
    assert sum(period.holes for period in trend.periods) == 9000
    assert [tick.label for tick in trend.chart.across] == ["3 Feb 2031", "26 Sep 2033"]


@pytest.mark.parametrize("values", [[0], [-3, 12, 40], [0.2], [-900, -4], [-0.1, 0.1], [12345]])
def test_every_value_falls_inside_its_chart(values):
    scale = scale_for(values)
    assert all(0 <= scale.y(value) <= 100 for value in [0, *values])
    assert 2 <= len(scale.ticks) <= 6


def test_the_spread_runs_in_the_order_of_the_numbers():
    rows = histogram({40: 1, -3: 1, 12: 2}, 20).rows
    assert rows == [("−20 to −1", "1"), ("0 to 19", "2"), ("20 to 39", "0"), ("40 to 59", "1")]
