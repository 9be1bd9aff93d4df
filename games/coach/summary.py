"""The opening words of a review: how much of the margin was play, and how much was luck."""

from collections.abc import Iterable, Sequence
from math import floor, isclose
from typing import NamedTuple

from games.bots.review import Breakdown
from games.coach.decisions import PastHole
from games.play.models import Status
from games.play.point_of_view import PointOfView
from games.play.reviews import review_of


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


def summarise(pov: PointOfView, holes: Sequence[PastHole], *, one_hole: bool) -> Summary:
    breakdown = _added(hole.breakdown for hole in holes)
    parts = whole_parts(breakdown)
    about = "" if isclose(breakdown.margin, parts.margin, abs_tol=1e-6) else "about "
    lead = _lead(pov, parts.margin, about)
    if one_hole:
        headline = f"{pov.player} finished {lead} on this hole."
    elif pov.seat.finished and len(holes) == pov.match.hole_number:
        headline = _result(pov, parts.margin, lead)
        if pov.match.net:
            headline = f"{headline.removesuffix('.')} before handicaps. With them, {_outcome(pov)}."
    else:
        verb = ("are" if pov.seat.playing else "were") if pov.own else "was"
        headline = f"{pov.player} {verb} {lead} over {len(holes)} hole{'s' * (len(holes) > 1)}."
    return Summary(headline, _explanation(pov, parts), parts)


def tell_luck_and_choices(pov: PointOfView) -> str:
    """Of a whole match, without replaying it. Nothing, unless every hole has been reviewed."""
    breakdowns = []
    for stored, scores in zip(pov.own_holes(), pov.match.table().match.scorecard, strict=False):
        if review := review_of(stored):
            breakdowns.append(review.breakdown(pov.seat.number, scores))
    return (
        _explanation(pov, whole_parts(_added(breakdowns))) if len(breakdowns) == pov.match.hole_number else ""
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


def _lead(pov: PointOfView, margin: int, about: str) -> str:
    rival = pov.only_opponent or "the others’ average"
    if margin == 0:
        return f"{about}level with {rival}"
    return f"{about}{abs(margin)} {'ahead of' if margin > 0 else 'behind'} {rival}"


def _result(pov: PointOfView, margin: int, lead: str) -> str:
    if pov.match.policy.rivals_elsewhere:
        return f"{pov.player} finished {lead}."
    if pov.seat.unopposed:
        return f"{pov.player} won as the only one who stayed, and finished {lead}."
    status = pov.seat.status
    verb = "drew" if status == Status.DRAWN else status
    if not pov.only_opponent:
        joined = "but" if (margin > 0 if status == Status.LOST else margin < 0) else "and"
        return f"{pov.player} {verb}, {joined} finished {lead}."
    return (
        f"{pov.player} {verb} by {abs(margin)}." if margin else f"{pov.player} drew with {pov.only_opponent}."
    )


def _outcome(pov: PointOfView) -> str:
    if pov.seat.outcome == Status.DRAWN:
        return "it was a draw"
    return f"{'you' if pov.own else pov.player} {pov.seat.outcome}"


def _explanation(pov: PointOfView, parts: MarginParts) -> str:
    player = "you" if pov.own else pov.player
    cost = f"about {-parts.own} point{'s' * (parts.own < -1)}" if parts.own else "next to nothing"
    clauses = [f"{pov.whose} choices cost {cost}"]
    if parts.opponents:
        theirs = f"{pov.only_opponent}’s" if pov.only_opponent else "the other players’"
        clauses.append(f"{theirs} choices {_did(player, parts.opponents)}")
    return f"{', '.join(clauses)}, and luck {_did(player, parts.luck) if parts.luck else 'was even'}."


def _did(player: str, points: int) -> str:
    return f"helped {player} by about {points}" if points > 0 else f"cost {player} about {-points}"
