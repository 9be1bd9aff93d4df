"""Builds histories quickly, out of real holes that are played once and then dealt to anyone."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import cache

from django.contrib.auth import get_user_model
from django.db import connection, transaction
from django.utils import timezone

from games.bots import club
from games.bots.duel import play_match
from games.bots.review import EVALUATOR
from games.engine.match import result
from games.engine.record import write_hole
from games.engine.variants import VARIANTS
from games.play.golfers import GUEST_KEY
from games.play.models import Golfer, Kind, StoredMatch
from games.play.signals import hole_finished
from leaderboard.models import Standing
from tests.members import SESSION_COOKIE
from tests.playing import SIX, html


class Clock:
    """Stands in for `timezone.now`, and gains a second at each look."""

    def __init__(self, monkeypatch):
        self.time = datetime(2031, 3, 30, 12, tzinfo=UTC)
        monkeypatch.setattr(timezone, "now", self)

    def __call__(self):
        return self.skip(seconds=1)

    def skip(self, **length):
        self.time += timedelta(**length)
        return self.time


def at_once(*jobs):
    """Run each on a database connection of its own, and return what they return."""
    meeting = threading.Barrier(len(jobs))

    def run(job):
        meeting.wait()
        try:
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def player(name):
    return Golfer.objects.create(user=get_user_model().objects.create_user(name))


def become(client, golfer):
    if golfer.user:
        client.force_login(golfer.user)
    else:
        client.logout()
        session = client.session
        session[GUEST_KEY] = golfer.pk
        session.save()
        client.cookies[SESSION_COOKIE] = session.session_key
    return golfer


@cache
def real_holes(variant, seats):
    """For each seat that can lead, finished holes from the player's best to their worst."""
    holes = play_match(VARIANTS[variant], [club.choose] * seats, "rounds", length=48).holes
    return [sorted(holes[leader::seats], key=lambda hole: hole.scores[0]) for leader in range(seats)]


def new_match(golfer, chosen=SIX, kind=Kind.ORDINARY, course=None):
    return StoredMatch.objects.create(golfer=golfer, kind=kind, course=course, state={}, **chosen._asdict())


def add_hole(match, score=None, *, pick=0, hinted=False, lost=1.0, evaluator=EVALUATOR):
    """Finish the next hole as a press would. Unless a `score` is dictated, it is that of the record."""
    number = match.holes.count() + 1
    real = real_holes(match.variant, match.seats)[(number - 1) % match.seats][pick]
    score = real.scores[0] if score is None else score
    match.hole_number, match.total, match.hints = number, match.total + score, match.hints + hinted
    match.rival_total += real.scores[1]
    ended_at = timezone.now()
    if number == match.length:
        match.status, match.ended_at = result((match.total, match.rival_total), 0), timezone.now()
    with transaction.atomic():
        match.save(update_fields=["hole_number", "total", "rival_total", "hints", "status", "ended_at"])
        hole = match.holes.create(
            number=number,
            record=write_hole(real),
            score=score,
            hinted=hinted,
            signed_in=Golfer.objects.get(matches=match).user_id is not None,
            ended_at=ended_at,
            evaluator="" if lost is None else evaluator,
            strokes_lost=lost,
        )
        hole_finished.send(StoredMatch, match=match, hole=hole)
    return match


def finish(match, total, **each_hole):
    """The last hole takes whatever is left of the `total`."""
    for _ in range(match.holes.count() + 1, match.length):
        add_hole(match, 0, **each_hole)
    return add_hole(match, total - match.total, **each_hole)


def played(golfer, total, chosen=SIX, **each_hole):
    return finish(new_match(golfer, chosen), total, **each_hole)


def crowd(totals, board):
    """Rivals on a board, without the matches behind them."""
    users = get_user_model().objects
    first = users.count()
    named = users.bulk_create(users.model(username=f"P{first + n}") for n in range(len(totals)))
    golfers = Golfer.objects.bulk_create(Golfer(user=user) for user in named)
    Standing.objects.bulk_create(
        Standing(board=board.key, golfer=golfer, strokes=total, listed=True, holes=9, since=timezone.now())
        for golfer, total in zip(golfers, totals, strict=True)
    )


def rows(response, part="tbody"):
    """A board as it reads, a row to a string, without the dates."""
    assert response.status_code == 200
    return [
        " ".join(" ".join(cell.text() for cell in row.css("td:not(.date), th")).split())
        for row in html(response).css(f".board {part} tr")
    ]
