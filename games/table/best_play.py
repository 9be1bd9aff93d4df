"""Who played best at a friends' table, which is not always who won."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from games.play.models import Seat
from games.play.reviews import readable_review
from games.table.viewers import Viewer
from games.words.names import Name
from games.words.players import Sitter


class Performance(NamedTuple):
    seat: Seat
    name: Name
    points_lost: float
    own_moves: int
    stand_in_moves: int


def performances(viewer: Viewer) -> list[Performance]:
    """Of each person who finished the match, from the stored reviews."""
    lost: dict[int, float] = defaultdict(float)
    moves: Counter[tuple[int, bool]] = Counter()
    for hole in viewer.match.holes.all():
        review, marked = readable_review(hole.review), hole.stand_in_moves
        for move, verdict in enumerate(review.verdicts if review else ()):
            lost[verdict.seat] += verdict.lost
            moves[verdict.seat, move in marked] += 1
    return [
        Performance(seat, viewer.names[number], lost[number], moves[number, False], moves[number, True])
        for number, seat in enumerate(viewer.match.seating)
        if seat.sitter is Sitter.PERSON
    ]


def best_players(played: Sequence[Performance]) -> list[int]:
    """Their seats, unless all are level. It goes by points lost a move, so being away gains nothing."""
    rates = {
        each.seat.number: round(each.points_lost / each.own_moves, 3)
        for each in played
        if each.own_moves > each.stand_in_moves
    }
    best = [number for number, rate in rates.items() if rate == min(rates.values())]
    return best if len(best) < len(rates) else []
