"""A returning golfer's wins, bests and handicap, in brief for the home page."""

from typing import NamedTuple

from games.bots.handicapping import FEWEST_HOLES, Handicap
from games.coach.handicap import earned_handicap
from games.engine.variants import VARIANTS, Variant
from games.play.models import Golfer, Status
from games.scorecards.career import Groups, results_by_group
from games.scorecards.stats import StatsGroup


class GameRecord(NamedTuple):
    game: Variant
    won: int
    played: int
    usual: StatsGroup  # the format played most, since totals compare only within one
    best_total: int | None
    handicap: Handicap | None


def track_record(golfer: Golfer | None) -> list[GameRecord]:
    """For each game in which they have a result."""
    if golfer is None:
        return []
    groups = results_by_group(golfer)
    by_game = (
        {group: results for group, results in groups.items() if group.variant == key} for key in VARIANTS
    )
    return [
        _game_record(golfer, each) for each in by_game if any(results.played for results in each.values())
    ]


def _best_total(group: StatsGroup, groups: Groups) -> int | None:
    """A target ends matches after any number of holes, so their totals do not compare."""
    return None if group.rules.target else groups[group].best_total


def _game_record(golfer: Golfer, groups: Groups) -> GameRecord:
    most_holes = sum(group.length * results.counts.total() for group, results in groups.items())
    groups = {group: results for group, results in groups.items() if results.played}
    usual = max(groups, key=lambda group: (_best_total(group, groups) is not None, groups[group].played))
    return GameRecord(
        game=VARIANTS[usual.variant],
        won=sum(results.tally[Status.WON] for results in groups.values()),
        played=sum(results.played for results in groups.values()),
        usual=usual,
        best_total=_best_total(usual, groups),
        # Looking for a handicap is most of this page's work, and one match is seldom enough for one.
        handicap=earned_handicap(golfer.pk, usual.variant) if most_holes >= FEWEST_HOLES else None,
    )
