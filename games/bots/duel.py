"""Whole matches between computer players."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from games.engine.cards import Cards
from games.engine.hole import play
from games.engine.moves import Move
from games.engine.presses import finish_looking
from games.engine.record import Record
from games.engine.table import begin, next_hole
from games.engine.variants import Variant
from games.engine.view import View

Strategy = Callable[[View], Move]

HOLES = 9


class Estimate(NamedTuple):
    mean: float
    plus_minus: float  # half of the 95% interval


class Outcome(NamedTuple):
    matches: int
    wins: Estimate  # a shared lowest total is a share of a win
    points: float  # for each hole
    opponents_points: float


def estimate(samples: Sequence[float]) -> Estimate:
    return Estimate(fmean(samples), 1.96 * stdev(samples) / len(samples) ** 0.5)


def play_match(variant: Variant, players: Sequence[Strategy], seed: str, length: int = HOLES) -> Record:
    """A seed gives the same deals whoever plays them."""
    dealer, reshuffler = Random(f"deals {seed}"), Random(f"stocks {seed}")

    def deck() -> Cards:
        cards = variant.deck_for(len(players))
        return tuple(dealer.sample(cards, len(cards)))

    def reshuffle(cards: Cards) -> Cards:
        return tuple(reshuffler.sample(cards, len(cards)))

    table, holes = begin(variant, len(players), length, deck()), []
    while True:
        table = finish_looking(table, range(len(players)))
        while not table.hole.over:
            seat = table.hole.seat
            table = table._replace(hole=play(table.hole, players[seat](table.view(seat)), reshuffle))
        holes.append(table.hole)
        if table.over:
            return Record(variant, tuple(f"Seat {seat + 1}" for seat in range(len(players))), tuple(holes))
        table = next_hole(table, deck())


def from_every_seat(
    variant: Variant, seats: int, player: Strategy, against: Strategy, seed: str
) -> Iterator[Record]:
    """The same deals with `player` in seat 0, then seat 1 and so on, which evens out the luck."""
    for own in range(seats):
        yield play_match(variant, [player if seat == own else against for seat in range(seats)], seed)


def duel(
    variant: Variant, seats: int, player: Strategy, against: Strategy, matches: int, seed: int
) -> Outcome:
    """`matches` is rounded up to whole sets of deals, and to the two that an interval needs."""
    shares, own, everyone, holes = [], 0, 0, 0
    for deals in range(max(2, -(-matches // seats))):
        share = 0.0
        for seat, record in enumerate(from_every_seat(variant, seats, player, against, f"{seed}/{deals}")):
            totals = record.totals
            share += (totals[seat] == min(totals)) / totals.count(min(totals))
            own, everyone = own + totals[seat], everyone + sum(totals)
            holes += len(record.holes)  # a target can end a match early
        shares.append(share / seats)
    played = len(shares) * seats
    return Outcome(played, estimate(shares), own / holes, (everyone - own) / (seats - 1) / holes)
