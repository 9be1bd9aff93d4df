"""What the site clears by itself, and the commands that a host runs now and then."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.models import F
from django.utils import timezone

from games.engine.cards import card_codes, shuffled
from games.engine.variants import VARIANTS
from games.play import seating
from games.play.kinds import CHALLENGE
from games.play.models import Course, Golfer, Match, Seat, Status, today
from golfsite.hosting import upkeep
from golfsite.models import Receipt
from leaderboard.models import Standing
from tests.friends import StoppedClock
from tests.playing import QUICK, SIX, own_seats, play_holes
from tests.rounds import add_hole
from tests.timed_work import do_due_work

pytestmark = pytest.mark.django_db


def course(day=None):
    return Course.objects.create(variant="six", decks=[card_codes(shuffled(VARIANTS["six"].deck))], day=day)


def days_ago(days):
    return today() - timedelta(days)


def test_finished_unfinished_and_abandoned_matches_all_replay(capsys):
    golfer = Golfer.objects.create()
    seating.start_match(golfer, SIX)
    play_holes(seating.start_match(golfer, QUICK, CHALLENGE, course()))
    seating.give_up(play_holes(seating.start_match(golfer, SIX), holes=2))
    call_command("replay_matches")
    assert capsys.readouterr().out == "All 3 matches replay.\n"


@pytest.mark.parametrize(
    ("tamper", "fault"),
    [
        (lambda seat: own_seats().update(total=F("total") - 1), "totals differ"),
        (lambda seat: seat.scores.update(score=F("score") - 1), "score differs"),
        (lambda seat: seat.scores.update(strokes_lost=F("strokes_lost") + 0.01), "strokes_lost differs"),
        (lambda seat: seat.scores.update(strokes_lost=None), "strokes_lost differs"),
        (
            lambda seat: (seat.scores.update(strokes_lost=99), seat.match.holes.update(review=None)),
            "strokes_lost differs",
        ),
        (
            lambda seat: (seat.scores.update(strokes_lost=99), seat.match.holes.update(evaluator="older")),
            "strokes_lost differs",
        ),
        (lambda seat: seat.scores.all().delete(), "score differs"),
        (lambda seat: Seat.objects.filter(number=1).delete(), "lacks a seat"),
        (lambda seat: Seat.objects.filter(number=1).update(total=999), "totals differ"),
        (lambda seat: seat.match.holes.all().delete(), "differ from its scorecard"),
        (lambda seat: seat.match.holes.update(record={}), "do not replay"),
        (lambda seat: Match.objects.update(course=course()), "not dealt from its course"),
        (
            lambda seat: own_seats().update(status=Status.LOST if seat.status == Status.WON else Status.WON),
            "result differs",
        ),
    ],
)
def test_a_score_that_its_record_does_not_bear_out_is_reported(capsys, tamper, fault):
    seat = play_holes(seating.start_match(Golfer.objects.create(), QUICK, CHALLENGE, course()))
    tamper(seat)
    with pytest.raises(CommandError, match="1 of 1"):
        call_command("replay_matches")
    assert fault in capsys.readouterr().out


@pytest.mark.parametrize(
    ("tamper", "fault"),
    [
        (lambda: Seat.objects.update(total=0, rival_total=0), "totals differ"),
        (lambda: Seat.objects.get(number=0).scores.all().delete(), "score differs"),
    ],
)
def test_a_match_given_up_against_the_computer_is_checked_as_strictly(capsys, tamper, fault):
    seating.give_up(add_hole(seating.start_match(Golfer.objects.create(), SIX), 20))
    tamper()
    with pytest.raises(CommandError, match="1 of 1"):
        call_command("replay_matches")
    assert fault in capsys.readouterr().out


def test_clean_up_takes_only_what_nobody_can_come_back_to(django_user_model, capsys):
    gone = Golfer.objects.create(last_visit=days_ago(368))
    returning = Golfer.objects.create(last_visit=days_ago(366))
    account = Golfer.objects.create(
        last_visit=days_ago(900), user=django_user_model.objects.create_user("Ann")
    )
    shared, todays = course(), course(today())
    course(days_ago(1))
    play_holes(seating.start_match(gone, QUICK, CHALLENGE, course()))
    seating.start_match(gone, QUICK, CHALLENGE, shared)
    kept = seating.start_match(returning, QUICK, CHALLENGE, shared)
    for key, days in (("expired", -1), ("live", 1)):
        Session.objects.create(session_key=key, expire_date=timezone.now() + timedelta(days))

    call_command("clean_up")

    assert capsys.readouterr().out == "Deleted 1 guests and 2 courses.\n"
    assert set(Golfer.objects.all()) == {returning, account}
    assert list(Match.objects.all()) == [kept.match]
    assert set(Course.objects.all()) == {shared, todays}
    assert [session.pk for session in Session.objects.all()] == ["live"]


def test_a_standing_that_its_matches_do_not_bear_out_is_reported(capsys):
    seat = play_holes(seating.start_match(Golfer.objects.create(), SIX))
    call_command("replay_matches")
    Standing.objects.update(points=F("points") - 1)
    with pytest.raises(CommandError, match="rebuild_standings"):
        call_command("replay_matches")
    assert f"Golfer {seat.golfer_id}" in capsys.readouterr().out


def test_the_site_clears_what_has_expired_every_hour_and_leaves_old_guests(monkeypatch):
    cache.set("started:203.0.113.9", 1, timeout=-5)
    cache.set("started:203.0.113.10", 1, timeout=60)
    for days in (29, 31):
        Receipt.objects.create(key=days, sent_at=timezone.now() - timedelta(days))
    Session.objects.create(session_key="expired", expire_date=timezone.now())
    Golfer.objects.create(last_visit=days_ago(900))
    clock = StoppedClock(monkeypatch)
    upkeep.clear_expired.schedule()
    do_due_work()
    with connection.cursor() as cursor:
        cursor.execute("SELECT cache_key FROM cache")
        assert cursor.fetchall() == [(":1:started:203.0.113.10",)]
    assert (Receipt.objects.get().key, Session.objects.count(), Golfer.objects.count()) == ("29", 0, 1)
    clock.skip(days=2)
    do_due_work()
    assert not Receipt.objects.exists()
