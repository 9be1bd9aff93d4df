"""Builds histories quickly: holes are played on decks stacked for their scores, then really saved."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from unittest.mock import Mock, patch

from django.contrib.auth import get_user_model
from django.db import connection
from django.utils import timezone

from games.bots.review import EVALUATOR, HoleReview, Verdict
from games.engine.moves import DRAW
from games.engine.table import Table
from games.play import reviews
from games.play.models import Golfer
from games.play.pressing import count_hint
from games.play.saving import save_table
from games.play.seating import start_match
from games.play.visitors import GUEST_KEY
from tests.accounts import SESSION_COOKIE
from tests.playing import SIX, html
from tests.scripted import hole_scoring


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


def add_hole(seat, score=0, *, hinted=False):
    """Finish the match's next hole with this score."""
    seat.refresh_from_db()
    save_hole(seat, seat.match.table().scorecard, score, hinted)
    seat.refresh_from_db()
    return seat


def save_hole(seat, earlier, score, hinted):
    """Returns the scorecard with it."""
    match = seat.match
    hole = hole_scoring(match.rules, match.seat_count, len(earlier) + 1, seat.number, score)
    table = Table(match.length, earlier, hole)
    if hinted:
        count_hint(seat, table)
        seat.refresh_from_db()
    save_table(seat.match, table)
    return table.scorecard


def reviewed_as(lost, evaluator=EVALUATOR):
    """Meanwhile Pro finds that every seat lost this much. With None it fails."""
    verdicts = tuple(Verdict(seat, DRAW, DRAW, lost, 0.0, None) for seat in range(4))
    review_hole = Mock(
        return_value=HoleReview(verdicts), side_effect=FloatingPointError if lost is None else None
    )
    return patch.multiple(reviews, review_hole=review_hole, EVALUATOR=evaluator)


def finish(seat, total, *, hinted=False, lost=1.0, evaluator=EVALUATOR):
    """Spreads what is left of the `total` over the holes still to play."""
    seat.refresh_from_db()
    scorecard = seat.match.table().scorecard
    with reviewed_as(lost, evaluator):
        for holes_left in range(seat.match.length - len(scorecard), 0, -1):
            so_far = sum(scores[seat.number] for scores in scorecard)
            scorecard = save_hole(seat, scorecard, (total - so_far) // holes_left, hinted)
    seat.refresh_from_db()
    return seat


def played(golfer, total, chosen=SIX, **each_hole):
    return finish(start_match(golfer, chosen), total, **each_hole)


def crowd(totals, chosen=SIX):
    """A new player for each total."""
    first = Golfer.objects.count()
    for number, total in enumerate(totals, first):
        played(player(f"P{number}"), total, chosen)


def rows(response, part="tbody"):
    """A board as it reads, a row to a string, without the dates or a daily board's points lost."""
    assert response.status_code == 200
    return [
        " ".join(" ".join(cell.text() for cell in row.css("td:not(.date, .lost), th")).split())
        for row in html(response).css(f".board {part} tr")
    ]
