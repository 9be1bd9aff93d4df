"""Who played best at a friends' table, which is not always who won."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from games.play.models import Seat
from games.play.point_of_view import PointOfView
from games.play.reviews import readable_review
from games.table.rule_words import listed


class Performance(NamedTuple):
    seat: Seat
    name: str
    points_lost: float
    own_moves: int
    stand_in_moves: int


def performances(pov: PointOfView) -> list[Performance]:
    """Of each person who finished the match, from the stored reviews."""
    lost: dict[int, float] = defaultdict(float)
    moves: Counter[tuple[int, bool]] = Counter()
    for hole in pov.match.holes.all():
        review, marked = readable_review(hole.review), hole.stand_in_moves
        for move, verdict in enumerate(review.verdicts if review else ()):
            lost[verdict.seat] += verdict.lost
            moves[verdict.seat, move in marked] += 1
    return [
        Performance(seat, pov.names[number], lost[number], moves[number, False], moves[number, True])
        for number, seat in enumerate(pov.match.seating)
        if not seat.computer
    ]


def tell_best_play(played: list[Performance], names: Sequence[str]) -> str:
    """It goes by points lost for each move, so being away gains nothing. It takes two to compare."""
    rates = {
        each.seat.number: round(each.points_lost / each.own_moves, 3)
        for each in played
        if each.own_moves > each.stand_in_moves
    }
    best = [names[number] for number, rate in rates.items() if rate == min(rates.values())]
    return f"{listed(best)} played best, leaving luck aside." if len(best) < len(rates) else ""


def tell_tally(pov: PointOfView) -> str:
    winners = sorted((seat for seat in pov.match.seating if seat.wins), key=lambda seat: -seat.wins)
    return ", ".join(f"{pov.short_names[seat.number]} {seat.wins}" for seat in winners)
