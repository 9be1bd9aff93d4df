"""The opening words of a review: how much of the margin was play, and how much the cards."""

from collections.abc import Sequence
from math import floor, isclose
from typing import NamedTuple

from games.bots.review import Breakdown
from games.coach.holes import ReviewedHole
from games.play.models import Status
from games.scorecards.access import Reading


class Parts(NamedTuple):
    """Whole strokes in the player's favour."""

    own: int
    opponents: int
    cards: int

    @property
    def margin(self) -> int:
        return sum(self)


class Summary(NamedTuple):
    headline: str
    explanation: str
    parts: Parts


def summarise(read: Reading, holes: Sequence[ReviewedHole], *, one_hole: bool) -> Summary:
    breakdown = Breakdown(*map(sum, zip(*(hole.breakdown for hole in holes), strict=True)))
    parts = whole_parts(breakdown)
    about = "" if isclose(breakdown.margin, parts.margin, abs_tol=1e-6) else "about "
    standing = _standing(read, parts.margin, about)
    if one_hole:
        headline = f"{read.player} finished {standing} on this hole."
    elif read.match.finished and len(holes) == read.match.length:
        headline = _result(read, parts.margin, standing)
    else:
        verb = ("are" if read.match.playing else "were") if read.own else "was"
        headline = f"{read.player} {verb} {standing} over {len(holes)} hole{'s' * (len(holes) > 1)}."
    return Summary(headline, _explanation(read, parts), parts)


def whole_parts(breakdown: Breakdown) -> Parts:
    """Rounded one by one the parts could miss the margin, so those nearest the next stroke go up."""
    exact = (-breakdown.own, breakdown.opponents, breakdown.luck)
    parts = [floor(part) for part in exact]
    nearest_first = sorted(range(len(exact)), key=lambda index: parts[index] - exact[index])
    for index in nearest_first[: round(breakdown.margin) - sum(parts)]:
        parts[index] += 1
    return Parts(*parts)


def _standing(read: Reading, margin: int, about: str) -> str:
    rival = read.names[1] if read.match.opponents == 1 else "the field’s average"
    if margin == 0:
        return f"{about}level with {rival}"
    return f"{about}{abs(margin)} {'ahead of' if margin > 0 else 'behind'} {rival}"


def _result(read: Reading, margin: int, standing: str) -> str:
    status = read.match.status
    verb = "drew" if status == Status.DRAWN else status
    if read.match.opponents > 1:
        joined = "but" if status == Status.LOST and margin > 0 else "and"
        return f"{read.player} {verb}, {joined} finished {standing}."
    return (
        f"{read.player} {verb} by {abs(margin)}." if margin else f"{read.player} drew with {read.names[1]}."
    )


def _explanation(read: Reading, parts: Parts) -> str:
    player = "you" if read.own else read.player
    theirs = f"{read.names[1]}’s" if read.match.opponents == 1 else "the field’s"
    cost = f"about {-parts.own} stroke{'s' * (parts.own < -1)}" if parts.own else "next to nothing"
    clauses = [f"{read.whose} choices cost {cost}"]
    if parts.opponents:
        clauses.append(f"{theirs} choices gave {player} about {parts.opponents}")
    luck = f"{'gave' if parts.cards > 0 else 'cost'} {player} about {abs(parts.cards)}"
    return f"{', '.join(clauses)}, and the cards {luck if parts.cards else 'were even'}."
