"""The standings against a recount that reads only the records, and knows nothing of how they are kept."""

import threading
import time
from collections import defaultdict
from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest
from django.core.management import call_command

from games.bots.marks import RATINGS
from games.play.models import Golfer
from games.play.seating import give_up, start_match
from games.table.viewers import Viewer
from golfsite.accounts.services import merge_guest
from leaderboard import standings
from leaderboard.boards import Board, Measure, handicap_board
from leaderboard.models import Standing
from leaderboard.ranking import read_page
from tests.accounts import delete_account
from tests.playing import NINE, SIX
from tests.rounds import Clock, add_hole, at_once, finish, played, player, reviewed_as


def scores_from_records(golfer, chosen):
    found, holes, finished = defaultdict(list), [], 0
    for seat in golfer.seats.in_format(chosen):
        stored, record = list(seat.scores.order_by("hole__number")), Viewer(seat).record()
        holes += [(hole, real.scores[0]) for hole, real in zip(stored, record.holes, strict=True)]
        if len(stored) == chosen.length:
            finished += stored[-1].signed_in
            for period in ("", f"{seat.ended_at:%Y-%m}"):
                for unaided in {False, not any(hole.hinted for hole in stored)}:
                    found[Board(chosen, Measure.BEST, period, unaided)].append(record.totals[0])
    scores = {board: min(totals) for board, totals in found.items()}
    if finished >= 5:
        last = sorted((pair for pair in holes if pair[0].signed_in), key=lambda pair: pair[0].ended_at)[-90:]
        for unaided in {False, not any(hole.hinted for hole, _ in last)}:
            scores[Board(chosen, Measure.FORM, "", unaided)] = hundredths([score for _, score in last])
    reviewed = sorted(
        (hole for hole, _ in holes if hole.signed_in and hole.hole.evaluator), key=lambda h: h.ended_at
    )
    if len(fair := [hole for hole in reviewed if not hole.hinted][-90:]) >= 45:
        lost = [hole.strokes_lost for hole in fair]
        recent = reviewed[reviewed.index(fair[0]) :]
        hinted = sorted((hole.strokes_lost for hole in recent if hole.hinted), reverse=True)
        worst = max(sum(lost + hinted[:n]) / (len(lost) + n) for n in range(len(hinted) + 1))
        against_pro, against_club, _ = RATINGS[chosen.variant, 2]
        assert 9 * worst < against_club.club, "the rating is a simple ratio only for players better than Club"
        scores[handicap_board(chosen.variant)] = round(
            100 * round(9 * worst * against_pro.club / against_club.club, 1)
        )
    return scores


def hundredths(numbers):
    return round(sum(map(Fraction, numbers)) * 100 / len(numbers))


def boards_from_records(removed):
    scores = defaultdict(dict)
    for golfer in Golfer.objects.exclude(user=None).exclude(pk=removed.pk):
        for chosen in (SIX, NINE):
            for board, score in scores_from_records(golfer, chosen).items():
                scores[board][str(golfer)] = score
    return {
        board: {
            (1 + sum(other < score for other in field.values()), name, score) for name, score in field.items()
        }
        for board, field in scores.items()
    }


def boards_as_served(boards):
    assert set(Standing.objects.filter(listed=True).values_list("board", flat=True)) == {
        b.key for b in boards
    }
    pages = {board: [read_page(board, None, number, size=2) for number in (1, 2, 3)] for board in boards}
    return {
        board: {
            (row.rank, str(row.standing.golfer), row.standing.points) for page in its for row in page.rows
        }
        for board, its in pages.items()
    }


def play_some(rng, golfer):
    """Take up a match, new or left unfinished, and perhaps leave it again."""
    left = list(golfer.seats.filter(status="playing").order_by("pk"))
    seat = (
        rng.choice(left)
        if left and rng.random() < 0.6
        else start_match(golfer, rng.choice([SIX] * 4 + [NINE]))
    )
    scores = rng.choice([[-1], [-1], [-2, 3], range(24)])  # few choices make ties and negative totals
    while seat.playing and rng.random() > 0.04:
        lost = rng.choice([None, 0.0, 0.25, 1.5, 4.0])
        with reviewed_as(lost):
            add_hole(seat, rng.choice(scores), hinted=rng.random() < 0.015)
    if rng.random() < 0.4:
        give_up(seat)


@pytest.mark.django_db
@pytest.mark.slow
def test_boards_equal_a_recount_from_the_records(monkeypatch):
    rng, clock = Random(1), Clock(monkeypatch)
    ann, bo, cy, cheat, leaver = (player(name) for name in ("Ann", "Bo", "Cy", "Cheat", "Leaver"))
    standings.remove_name(cheat)
    guest = Golfer.objects.create()
    for step in range(70):
        clock.skip(hours=rng.randrange(4))
        play_some(rng, rng.choice([ann, ann, ann, ann, bo, bo, bo, cy, cheat, leaver, guest, guest]))
        if step % 20 == 19:
            merge_guest(guest.pk, rng.choice([ann, bo, cy]).user)
            guest = Golfer.objects.create()
    delete_account(leaver.user)

    expected = boards_from_records(removed=cheat)
    best = expected[Board(SIX)]
    assert len({rank for rank, *_ in best}) < len(best), "the history has no tie"
    assert min(score for *_, score in best) < 0
    assert {board.measure for board in expected} == {Measure.BEST, Measure.FORM, Measure.HANDICAP}
    assert len({board.period for board in expected}) == 3
    assert boards_as_served(expected) == expected

    kept = everything_kept()
    Standing.objects.filter(golfer=ann).delete()
    Standing.objects.update(points=-99, listed=True)
    call_command("rebuild_standings")
    assert everything_kept() == kept


def everything_kept():
    return set(
        Standing.objects.values_list("board", "golfer", "points", "listed", "hinted", "holes", "match")
    )


@pytest.mark.slow
def test_two_matches_of_one_player_that_end_at_once_are_both_counted(transactional_db, monkeypatch):
    ann = player("Ann")
    for _ in range(3):
        played(ann, 90)
    matches = [start_match(ann, SIX), start_match(ann, SIX)]
    for seat in matches * 8:
        add_hole(seat, 0)
    meeting, store = threading.Barrier(2), Standing.objects.bulk_create

    def store_together(earned, **options):
        """Unless a lock keeps them apart, both have read the standings before either writes."""
        with suppress(threading.BrokenBarrierError):
            meeting.wait(timeout=0.5)
        store(earned, **options)

    monkeypatch.setattr(Standing.objects, "bulk_create", store_together)
    at_once(lambda: add_hole(matches[0], 18), lambda: add_hole(matches[1], 27))
    assert Standing.objects.get(board=Board(SIX).key).points == 18
    assert Standing.objects.get(board=Board(SIX, Measure.FORM).key).points == 700


@pytest.mark.django_db
def test_a_match_that_ends_just_after_its_guest_signed_in_counts_for_the_account():
    ann, guest = player("Ann"), Golfer.objects.create()
    seat = start_match(guest, SIX)
    merge_guest(guest.pk, ann.user)
    finish(seat, 12)
    assert Standing.objects.get(board=Board(SIX).key).golfer == ann


@pytest.mark.slow
def test_a_guest_can_sign_in_while_their_last_hole_is_being_saved(transactional_db, monkeypatch):
    ann, guest = player("Ann"), Golfer.objects.create()
    seat, saving, hold = start_match(guest, SIX), threading.Event(), standings.lock_golfer

    def hold_late(which):
        if not saving.is_set():
            saving.set()
            time.sleep(0.3)  # the merge takes what locks it can
        return hold(which)

    for _ in range(8):
        add_hole(seat, 0)
    monkeypatch.setattr(standings, "lock_golfer", hold_late)
    at_once(lambda: add_hole(seat, 12), lambda: saving.wait(10) and merge_guest(guest.pk, ann.user))
    assert Standing.objects.get(board=Board(SIX).key, listed=True).golfer == ann
