"""A course hole by hole, beside Pro's round. Show none of it to anyone who could still gain by it."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime
from statistics import fmean
from typing import NamedTuple

from django.db.models import Q

from games.bots.levels import Level
from games.bots.playing import play_computers
from games.contests.models import ProScorecard
from games.engine.cards import card_codes
from games.engine.presses import NEXT_HOLE, deal_if_ready, press
from games.play.formats import Format
from games.play.models import Course, HoleScore, Match

PLAYERS_SEAT = 0


class HoleResult(NamedTuple):
    number: int
    own: int | None  # None for a hole that the viewer has not played
    pro: int
    average: float | None  # this and `best` are None for a hole that nobody has played
    best: int | None

    @property
    def beat_pro(self) -> bool:
        return self.own is not None and self.own < self.pro


class HoleByHole(NamedTuple):
    holes: list[HoleResult]

    @property
    def own_total(self) -> int | None:
        played = [hole.own for hole in self.holes if hole.own is not None]
        return sum(played) if played else None

    @property
    def pro_total(self) -> int:
        return sum(hole.pro for hole in self.holes)

    @property
    def average_total(self) -> float | None:
        averages = [hole.average for hole in self.holes if hole.average is not None]
        return sum(averages) if len(averages) == len(self.holes) else None


def scorecards(seat_ids: Collection[int], before: datetime | None = None) -> dict[int, list[int]]:
    """Each seat's hole scores. There is no join to the holes, or PostgreSQL may scan them all."""
    found = defaultdict(list)
    in_time = Q(ended_at__lt=before) if before else Q()
    in_order_played = HoleScore.objects.filter(in_time, seat__in=seat_ids).order_by("hole_id")
    for seat, score in in_order_played.values_list("seat", "score"):
        found[seat].append(score)
    return found


def hole_by_hole(own: Sequence[int], pro: ProScorecard, everyone: Collection[Sequence[int]]) -> HoleByHole:
    holes = []
    for index, pro_score in enumerate(pro.scores):
        scores = [scorecard[index] for scorecard in everyone if index < len(scorecard)]
        own_score, average = own[index] if index < len(own) else None, fmean(scores) if scores else None
        holes.append(HoleResult(index + 1, own_score, pro_score, average, min(scores, default=None)))
    return HoleByHole(holes)


def pro_scorecard(course: Course, chosen: Format) -> ProScorecard:
    """Pro plays the course once, and outside any transaction."""
    kept = ProScorecard.objects.filter(course=course).first()
    return kept or ProScorecard.objects.get_or_create(course=course, defaults=_play_as_pro(course, chosen))[0]


def _play_as_pro(course: Course, chosen: Format) -> dict[str, object]:
    match = Match(course=course, **chosen._asdict())
    computers = dict.fromkeys(range(match.seat_count), Level(chosen.level)) | {PLAYERS_SEAT: Level.PRO}
    table, grids = match.first_deal(), []
    while True:
        table = play_computers(table, computers)
        grids.append(card_codes(table.hole.grids[PLAYERS_SEAT]))
        if table.over:
            return {"scores": [scores[PLAYERS_SEAT] for scores in table.scorecard], "grids": grids}
        table = deal_if_ready(press(table, PLAYERS_SEAT, NEXT_HOLE), computers, match.deck_for)
