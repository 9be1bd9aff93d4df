"""Holes in which every seat throws away what it draws, so that the deal decides the scores."""

from functools import cache
from itertools import combinations_with_replacement
from random import Random

from games.contests import attempts
from games.engine.cards import RANKS
from games.engine.hole import deal, legal_moves, play
from games.engine.moves import DRAW, SWAPS, Phase, Verb
from games.play import pressing, seating
from games.play.models import matches
from games.table import showing
from tests.playing import QUICK, set_table
from tests.positions import seeded_shuffle, stacked_deck


def seed_deals(monkeypatch, seed=1):
    """One shuffle serves both, or a match that ignored its course would still be dealt the course's cards."""
    shuffle = seeded_shuffle(Random(seed))
    for module in (matches, attempts):
        monkeypatch.setattr(module, "shuffled", shuffle)
    monkeypatch.setattr(showing, "seed_of_talk", lambda match: seed)


def scripted_move(hole, last):
    """In six-card a discard never goes out, so the seat after `last` swaps its final card."""
    legal, face_down = legal_moves(hole), hole.face_down[hole.seat]
    if hole.phase is not Phase.PLACE:
        return DRAW if DRAW in legal else legal[0]
    if hole.variant.last_round and hole.seat == (last + 1) % hole.seats and len(face_down) == 1:
        return SWAPS[face_down[0]]
    return next(move for move in legal if move.verb is Verb.DISCARD)


def one_move_from_the_end(hole, last):
    while not (following := play(hole, scripted_move(hole, last))).over:
        hole = following
    return hole


def before_the_last_press(seat, deck):
    """Put the match's next hole one press from its end, and return that press."""
    match = seat.match
    earlier = match.table().scorecard
    hole = one_move_from_the_end(deal(match.rules, match.seat_count, len(earlier) + 1, deck), seat.number)
    set_table(seat, hole, earlier)
    return str(scripted_move(hole, seat.number))


def finish_hole(seat, deck=None):
    press = before_the_last_press(seat, deck or seat.match.deck_for(seat.match.holes.count() + 1))
    pressing.play_press(seat, seat.match.table(), press)
    seat.refresh_from_db()
    return seat


def scripted_match(golfer, chosen=QUICK, holes=None, **options):
    seat = seating.start_match(golfer, chosen, **options)
    for _ in range(chosen.length if holes is None else holes):
        finish_hole(seat)
    return seat


def ending_with(golfer, own, minas, chosen=QUICK):
    """A match whose first hole ends with these grids. Mina's last draw is of the rank it replaces."""
    seat = seating.start_match(golfer, chosen)
    return finish_hole(seat, stacked_deck(seat.match.rules, own, minas, stock="? " * 7 + minas[-1]))


@cache
def grid_scoring(variant, score):
    """A drawing of a grid that scores exactly that."""
    columns = list(combinations_with_replacement(RANKS, variant.rows))
    points = {
        column: sum(map(variant.rank_points.get, column)) * (len(set(column)) > 1) for column in columns
    }
    columns.sort(key=lambda column: abs(points[column] - score / variant.columns))
    for chosen in combinations_with_replacement(columns, variant.columns):
        ranks = [rank for row in zip(*chosen, strict=True) for rank in row]
        if sum(map(points.get, chosen)) == score and max(map(ranks.count, ranks)) <= 4 * variant.fewest_decks:
            return " ".join(ranks)
    raise ValueError(f"no grid scores {score}")


@cache
def hole_scoring(variant, seats, number, seat, score):
    """A whole hole in which `seat` scores exactly that. The others get whatever cards are left."""
    grids = [grid_scoring(variant, score) if each == seat else "? " * variant.slots for each in range(seats)]
    hole = one_move_from_the_end(deal(variant, seats, number, stacked_deck(variant, *grids)), seat)
    return play(hole, scripted_move(hole, seat))
