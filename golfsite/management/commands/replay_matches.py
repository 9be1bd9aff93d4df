from typing import Any

from django.core.management import BaseCommand, CommandError

from games.engine.match import result
from games.play.models import DamagedMatchError, StoredMatch
from games.play.table import PLAYER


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
    if match.course and any(hole.deck != match.deck_for(number) for number, hole in enumerate(holes, 1)):
        return "a hole was not dealt from its course"
    total, *others = played.totals
    if (match.total, match.rival_total) != (total, min(others)):
        return "its totals differ from its record"
    if match.finished != played.over or (played.over and match.status != result(played.totals, PLAYER).value):
        return "its result differs from its record"
    return None
