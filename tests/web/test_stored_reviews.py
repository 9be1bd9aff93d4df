"""Reviews that are missing or out of date."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.bots.review import EVALUATOR
from games.play import reviews
from games.play.formats import Format
from games.play.models import FinishedHole, HoleScore
from games.play.seating import start_match
from golfsite.hosting.outdated_reviews import MATCHES_AT_ONCE
from golfsite.hosting.upkeep import review_outdated
from golfsite.models import Job
from leaderboard.models import Standing
from tests.playing import (
    QUICK,
    SIX,
    hasty_move,
    play_holes,
    seat_of,
    send,
    text,
)
from tests.positions import stacked_deck
from tests.rounds import become, player
from tests.scripted import before_the_last_press, finish_hole, scripted_match
from tests.timed_work import do_due_work


@pytest.fixture
def ann(client, db):
    return become(client, player("Ann"))


@pytest.fixture
def queen_thrown(ann):
    """The player's first draw is a queen that would cancel a column, and it is thrown away."""
    seat = start_match(ann, QUICK)
    return finish_hole(
        seat, stacked_deck(seat.match.rules, "Q 4 ? / ? ? ?", "3 5 ? / ? ? ?", discard="9", stock="Q")
    )


def get(client, seat, page="review/", **query):
    return client.get(seat.get_absolute_url() + page, query)


def break_the_evaluator(monkeypatch):
    def fail(hole, score):
        raise FloatingPointError

    monkeypatch.setattr(reviews, "review_hole", fail)


def test_a_failed_review_never_costs_a_move(client, ann, monkeypatch, caplog):
    seat = start_match(ann, QUICK)
    press = before_the_last_press(seat, seat.match.deck_for(1))
    break_the_evaluator(monkeypatch)
    assert send(client, seat, press).status_code == 200
    assert seat.finished
    assert seat.scores.values_list("hole__review", "strokes_lost").get() == (None, None)
    assert "was not reviewed" in caplog.text
    assert text(get(client, seat), "h1") == "No review just now"
    for path in (seat.get_absolute_url() + "hole/1/", "/stats/"):
        assert client.get(path).status_code == 200


@pytest.mark.parametrize(
    "stored",
    [
        {"review": None, "evaluator": ""},
        {"review": {"verdicts": []}, "evaluator": "0-older"},
        {"review": {"verdicts": []}},
        {"review": {"verdicts": [[0, "putt"]]}},
        {"review": "?"},
    ],
)
def test_a_missing_older_or_damaged_review_is_worked_out_afresh_and_not_stored(client, queen_thrown, stored):
    expected = text(get(client, queen_thrown), "main")
    queen_thrown.match.holes.update(**stored)
    assert text(get(client, queen_thrown), "main") == expected
    assert client.get("/stats/").status_code == 200
    assert queen_thrown.match.holes.values(*stored).get() == stored


def test_when_the_evaluator_fails_older_verdicts_serve_and_missing_ones_are_left_out(
    client, ann, monkeypatch
):
    seat = scripted_match(ann, SIX, holes=3)
    seat.match.holes.update(evaluator="0-older")
    seat.match.holes.filter(number=2).update(review=None)
    break_the_evaluator(monkeypatch)
    page = get(client, seat)
    assert text(page, "h1").endswith("over 2 holes.")
    assert "1 hole could not be reviewed" in text(page)


def test_the_command_reviews_older_holes_and_rebuilds_the_standings(ann):
    seat = scripted_match(ann, SIX)
    expected = [list(rows.order_by("pk").values()) for rows in (seat.match.holes, seat.scores)]
    seat.match.holes.filter(number=1).update(review=None, evaluator="")
    seat.match.holes.filter(number=2).update(evaluator="0-older")
    seat.scores.filter(hole__number__lte=2).update(strokes_lost=None)
    Standing.objects.all().delete()
    for count in (2, 0):
        call_command("review_matches", stdout=(said := StringIO()))
        assert f"Holes reviewed: {count}\n" in said.getvalue()
    assert [list(rows.order_by("pk").values()) for rows in (seat.match.holes, seat.scores)] == expected
    assert Standing.objects.exists()


def test_the_command_names_a_damaged_hole_and_reviews_the_rest(ann):
    damaged, sound = scripted_match(ann), scripted_match(ann)
    FinishedHole.objects.update(evaluator="0-older")
    damaged.match.holes.update(record={})
    with pytest.raises(CommandError, match="could not be reviewed: 1"):
        call_command("review_matches", stdout=StringIO(), stderr=(said := StringIO()))
    assert f"hole 1 of match {damaged.match_id}" in said.getvalue()
    assert (damaged.match.holes.get().evaluator, sound.match.holes.get().evaluator) == ("0-older", EVALUATOR)


def test_the_site_replaces_old_reviews_by_itself_with_all_that_came_from_them(client, ann, caplog):
    seats = [scripted_match(ann, QUICK) for _ in range(MATCHES_AT_ONCE + 1)]
    daily = play_holes(seat_of(client.post("/daily/", {"variant": "four"}).url), pick=hasty_move)
    for _ in range(5):
        play_holes(start_match(ann, Format("four", "club", 9, 1)), pick=hasty_move)
    damaged = scripted_match(player("Bo"))

    def stored():
        own = FinishedHole.objects.exclude(match=damaged.match), HoleScore.objects.exclude(seat=damaged)
        return [list(rows.order_by("pk").values()) for rows in own], set(
            ann.standings.values_list("board", "points")
        )

    expected = stored()
    assert {"four/handicap", f"four/pro/9/1/daily-lost/{daily.match.day}"} <= dict(expected[1]).keys()
    FinishedHole.objects.update(evaluator="0-older", review={"verdicts": []})
    HoleScore.objects.update(strokes_lost=0, luck=None)
    Standing.objects.filter(board__contains="lost").delete()
    Standing.objects.filter(board="four/handicap").update(points=1)
    call_command("replay_matches", stdout=StringIO())
    damaged.match.holes.update(record={})
    review_outdated.schedule(seats[0].match_id)  # as an earlier start left it
    review_outdated.schedule()
    while Job.objects.update(due_at=timezone.now()):
        do_due_work()
    assert stored() == expected
    assert f"hole 1 of match {damaged.match_id} does not replay" in caplog.text
