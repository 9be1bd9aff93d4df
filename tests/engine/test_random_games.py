import json
import random
from collections import Counter

import pytest

from games.engine.hole import deal, legal_moves, play
from games.engine.moves import DISCARD, DISCARDS, DRAW, FLIPS, KNOCK, SWAPS, TAKE, IllegalMoveError
from games.engine.record import Record, positions, read_record, write_record
from games.engine.view import view
from tests.positions import (
    HOUSE_TABLES,
    TABLES,
    random_hole,
    random_tables,
    seeded_shuffle,
    table_id,
    with_hidden_cards_shuffled,
)

EVERY_MOVE = (DRAW, TAKE, DISCARD, KNOCK, *FLIPS, *SWAPS, *DISCARDS)

EVERY_TABLE = [*TABLES, *HOUSE_TABLES, *random_tables(45, seed=1)]
pytestmark = pytest.mark.parametrize(
    ("variant", "seats"), EVERY_TABLE, ids=[table_id(*t) for t in EVERY_TABLE]
)


def assert_replays(variant, seats, holes):
    record = Record(variant, tuple("ABCDEF"[:seats]), tuple(holes))
    assert read_record(json.loads(json.dumps(write_record(record)))) == record


@pytest.mark.slow
def test_random_holes_keep_every_card_refuse_illegal_moves_and_replay(variant, seats):
    rng = random.Random(1)
    deck = Counter(variant.deck_for(seats))
    finished = []
    for number in range(1, 201 if (variant, seats) in TABLES else 9):
        holes = random_hole(variant, seats, rng, number)
        for hole in holes:
            held = [hole.held] if hole.held else []
            assert Counter([*held, *hole.stock, *hole.discards, *sum(hole.grids, ())]) == deck
        hole = rng.choice(holes)
        for move in set(EVERY_MOVE) - set(legal_moves(hole)):
            with pytest.raises(IllegalMoveError):
                play(hole, move)
        assert positions(holes[-1]) == holes
        finished.append(holes[-1])
    assert_replays(variant, seats, finished[:1] if variant.target else finished)


@pytest.mark.slow
def test_a_hole_that_empties_the_stock_twice_replays(variant, seats):
    rng = random.Random(2)
    hole = deal(variant, seats, 1, variant.deck_for(seats))
    while not hole.over:
        legal = legal_moves(hole)
        stalling = [move for move in legal if not (hole.held and view(hole, hole.seat).goes_out(move))]
        move = stalling[0] if len(hole.reshuffles) < 2 else rng.choice(legal)
        hole = play(hole, move, seeded_shuffle(rng))
    assert len(hole.reshuffles) >= 2
    assert_replays(variant, seats, [hole])


@pytest.mark.slow
def test_no_view_depends_on_a_hidden_card(variant, seats):
    rng = random.Random(3)
    for _ in range(3):
        for hole in random_hole(variant, seats, rng)[:-1]:
            seat = rng.randrange(seats)
            assert view(with_hidden_cards_shuffled(hole, rng, seat), seat) == view(hole, seat)


@pytest.mark.slow
def test_a_view_foretells_going_out_and_the_end_of_the_hole(variant, seats):
    rng = random.Random(4)
    for _ in range(4):
        for hole in random_hole(variant, seats, rng):
            seen = view(hole, hole.seat)
            for move in seen.legal if hole.held else {KNOCK} & set(seen.legal):
                played = play(hole, move)
                assert (seen.goes_out(move), seen.ends_hole(move)) == (played.out != hole.out, played.over)
