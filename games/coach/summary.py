"""The opening words of a review: how much of the margin was play, and how much was luck."""

from collections.abc import Iterable, Sequence
from math import floor, isclose
from typing import NamedTuple

from games.bots.review import Breakdown
from games.coach.decisions import PastHole
from games.play.models import Status
from games.play.reviews import review_of
from games.table.viewers import Viewer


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
    about = "" if isclose(breakdown.margin, parts.margin, abs_tol=1e-6) else "about "
    lead = _lead(viewer, parts.margin, about)
    if one_hole:
        headline = f"{viewer.player} finished {lead} on this hole."
    elif viewer.seat.finished and len(holes) == viewer.match.hole_number:
        headline = _result(viewer, parts.margin, lead)
        if viewer.match.net:
            headline = f"{headline.removesuffix('.')} before handicaps. With them, {_outcome(viewer)}."
    else:
        verb = ("are" if viewer.seat.playing else "were") if viewer.own else "was"
        headline = f"{viewer.player} {verb} {lead} over {len(holes)} hole{'s' * (len(holes) > 1)}."
    return Summary(headline, _explanation(viewer, parts), parts)


def tell_luck_and_choices(viewer: Viewer) -> str:
    """Of a whole match, without replaying it. Nothing, unless every hole has been reviewed."""
    breakdowns = []
    for stored, scores in zip(viewer.own_holes(), viewer.match.table().scorecard, strict=False):
        if review := review_of(stored):
            breakdowns.append(review.breakdown(viewer.seat.number, scores))
    return (
        _explanation(viewer, whole_parts(_added(breakdowns)))
        if len(breakdowns) == viewer.match.hole_number
        else ""
    )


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


def _lead(viewer: Viewer, margin: int, about: str) -> str:
    rival = viewer.only_opponent or "the others’ average"
    if margin == 0:
        return f"{about}level with {rival}"
    return f"{about}{abs(margin)} {'ahead of' if margin > 0 else 'behind'} {rival}"


def _result(viewer: Viewer, margin: int, lead: str) -> str:
    if viewer.match.kind.rivals_elsewhere:
        return f"{viewer.player} finished {lead}."
    if viewer.seat.unopposed:
        return f"{viewer.player} won as the only one who stayed, and finished {lead}."
    status = viewer.seat.status
    verb = "drew" if status == Status.DRAWN else status
    if not viewer.only_opponent:
        joined = "but" if (margin > 0 if status == Status.LOST else margin < 0) else "and"
        return f"{viewer.player} {verb}, {joined} finished {lead}."
    return (
        f"{viewer.player} {verb} by {abs(margin)}."
        if margin
        else f"{viewer.player} drew with {viewer.only_opponent}."
    )


def _outcome(viewer: Viewer) -> str:
    if viewer.seat.outcome == Status.DRAWN:
        return "it was a draw"
    return f"{'you' if viewer.own else viewer.player} {viewer.seat.outcome}"


def _explanation(viewer: Viewer, parts: MarginParts) -> str:
    player = "you" if viewer.own else str(viewer.player)
    cost = f"about {-parts.own} point{'s' * (parts.own < -1)}" if parts.own else "next to nothing"
    clauses = [f"{viewer.whose} choices cost {cost}"]
    if parts.opponents:
        theirs = f"{viewer.only_opponent}’s" if viewer.only_opponent else "the other players’"
        clauses.append(f"{theirs} choices {_did(player, parts.opponents)}")
    return f"{', '.join(clauses)}, and luck {_did(player, parts.luck) if parts.luck else 'was even'}."


def _did(player: str, points: int) -> str:
    return f"helped {player} by about {points}" if points > 0 else f"cost {player} about {-points}"
