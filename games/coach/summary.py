"""The opening words of a review: how much of the margin was play, and how much was luck."""

from collections.abc import Iterable, Sequence
from math import floor, isclose
from typing import NamedTuple

from games.bots.review import Breakdown
from games.coach.decisions import PastHole
from games.engine.results import Result
from games.table.viewers import Viewer
from games.words.margins import (
    Lead,
    explain_lead,
    tell_final_lead,
    tell_hole_lead,
    tell_lead_so_far,
    tell_result_and_lead,
    tell_result_with_handicaps,
    tell_unopposed,
)
from games.words.phrases import together


class MarginParts(NamedTuple):
    """Whole points in the player's favour."""

    own: int
    opponents: int
    luck: int

    @property
    def margin(self) -> int:
        return sum(self)


class Summary(NamedTuple):
    headline: str
    explanation: str
    parts: MarginParts


def summarise(viewer: Viewer, holes: Sequence[PastHole], *, one_hole: bool) -> Summary:
    breakdown = _added(hole.breakdown for hole in holes)
    parts = whole_parts(breakdown)
    exact = isclose(breakdown.margin, parts.margin, abs_tol=1e-6)
    lead = Lead(viewer.player, viewer.only_opponent, parts.margin, exact)
    if one_hole:
        headline = tell_hole_lead(lead)
    elif viewer.seat.finished and len(holes) == viewer.match.hole_number:
        net = viewer.match.net and tell_result_with_handicaps(viewer.player, Result(viewer.seat.outcome))
        headline = together(_result(viewer, lead), net)
    else:
        headline = tell_lead_so_far(lead, len(holes), playing=viewer.seat.playing)
    return Summary(headline, _explanation(viewer, parts), parts)


def _added(breakdowns: Iterable[Breakdown]) -> Breakdown:
    return Breakdown(*map(sum, zip(*breakdowns, strict=True)))


def whole_parts(breakdown: Breakdown) -> MarginParts:
    """Rounded one by one the parts could miss the margin, so those nearest the next point go up."""
    exact = (-breakdown.own, breakdown.opponents, breakdown.luck)
    parts = [floor(part) for part in exact]
    nearest_first = sorted(range(len(exact)), key=lambda index: parts[index] - exact[index])
    for index in nearest_first[: round(breakdown.margin) - sum(parts)]:
        parts[index] += 1
    return MarginParts(*parts)


def _result(viewer: Viewer, lead: Lead) -> str:
    if viewer.match.kind.rivals_elsewhere:
        return tell_final_lead(lead)
    if viewer.seat.unopposed:
        return together(tell_unopposed(viewer.player), tell_final_lead(lead))
    return tell_result_and_lead(lead, Result(viewer.seat.status))


def _explanation(viewer: Viewer, parts: MarginParts) -> str:
    return explain_lead(
        viewer.player, viewer.only_opponent, own=parts.own, opponents=parts.opponents, luck=parts.luck
    )
