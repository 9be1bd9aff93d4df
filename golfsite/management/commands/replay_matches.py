from typing import Any

from django.core.management import BaseCommand, CommandError

from games.bots.review import EVALUATOR, strokes_lost
from games.engine.hole import Hole
from games.engine.match import result
from games.play.models import DamagedMatchError, Golfer, StoredHole, StoredMatch
from games.play.reviews import readable_review
from games.play.table import PLAYER
from leaderboard.standings import is_counted_right

ROUNDING = 0.05  # another processor may round a few of a hole's moves the other way


class Command(BaseCommand):
    # Form ranks the holes of unfinished matches too, so none is left out.
    help = "Replays every match under the rules, and checks the scores that the boards and stats read."

    def handle(self, **options: Any) -> None:
        matches = StoredMatch.objects.select_related("course").prefetch_related("holes").order_by("pk")
        replayed = damaged = 0
        for match in matches.iterator(chunk_size=200):
            replayed += 1
            if fault := _fault(match):
                damaged += 1
                self.stdout.write(f"Match {match.pk}: {fault}.")
        if damaged:
            raise CommandError(f"{damaged:,} of {replayed:,} matches are damaged.")
        if miscounted := [golfer for golfer in Golfer.objects.order_by("pk") if not is_counted_right(golfer)]:
            for golfer in miscounted:
                self.stdout.write(f"Golfer {golfer.pk}: their standings differ from their matches.")
            raise CommandError("The matches replay, but the boards are wrong: run rebuild_standings.")
        self.stdout.write(f"All {replayed:,} matches replay.")


def _fault(match: StoredMatch) -> str | None:
    try:
        played = match.table().match
        # The holes are read a moment after the match, by when another may have ended.
        stored = list(match.holes.all())[: len(played.scorecard)]
        holes = [hole.replay() for hole in stored]
    except DamagedMatchError:
        return "its moves do not replay"
    if tuple(hole.scores for hole in holes) != played.scorecard:
        return "its finished holes differ from its scorecard"
    if [hole.score for hole in stored] != [hole.scores[PLAYER] for hole in holes]:
        return "a hole's score differs from its record"
    if not all(map(_strokes_lost_hold, stored, holes)):
        return "a hole's strokes_lost differs from its review"
    if match.course and any(hole.deck != match.deck_for(number) for number, hole in enumerate(holes, 1)):
        return "a hole was not dealt from its course"
    total, *others = played.totals
    if (match.total, match.rival_total) != (total, min(others)):
        return "its totals differ from its record"
    if match.finished != played.over or (played.over and match.status != result(played.totals, PLAYER).value):
        return "its result differs from its record"
    return None


def _strokes_lost_hold(stored: StoredHole, hole: Hole) -> bool:
    """Today's Pro judges the hole again. Of an earlier one, only its verdicts can be added up."""
    review = readable_review(stored.review)
    if stored.strokes_lost is None:
        return review is None and not stored.evaluator
    if review and abs(stored.strokes_lost - review.strokes_lost(PLAYER)) > 0.001:
        return False
    return stored.evaluator != EVALUATOR or abs(stored.strokes_lost - strokes_lost(hole)[PLAYER]) <= ROUNDING
