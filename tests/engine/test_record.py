import random

import pytest

from games.engine.record import Record, RecordError, read_record, write_record
from games.engine.variants import NINE
from tests.positions import random_hole


@pytest.fixture
def written():
    rng = random.Random(1)
    holes = tuple(random_hole(NINE, 2, rng, number)[-1] for number in (1, 2))
    return write_record(Record(NINE, ("You", "Mina"), holes))


def test_unknown_keys_are_ignored(written):
    assert read_record(written | {"weather": "fine"}) == read_record(written)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "'format' must be 1"),
        ({"variant": ["nine"]}, "'variant' must be six or nine"),
        ({"seats": ["A", "B", "C"]}, "not played with 3"),
        ({"holes": [3]}, "'holes' is missing or"),
        ({"totals": [0, 0]}, "'totals' should be"),
    ],
)
def test_a_broken_record_names_the_key(written, change, message):
    with pytest.raises(RecordError, match=message):
        read_record(written | change)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"deck": ["KS"] * 104}, "hole 2: 'deck' is not the 104 cards"),
        ({"deck": ["1X"]}, "hole 2: '1X' is not a card"),
        ({"moves": ["draw", "swap 0", "swap 1"]}, "hole 2, move 3: 'swap 1' cannot be played now"),
        ({"moves": ["draw", "knock"]}, "hole 2, move 2: 'knock' is not a move"),
        ({"moves": ["draw"]}, "hole 2: the moves stop after move 1"),
        ({"moves": ["draw", "discard"] * 1001}, "hole 2: it has more than 2,000 moves"),
        ({"reshuffles": [["KS"]]}, "hole 2: 'reshuffles' holds a stock that was never needed"),
        ({"scores": [0, 0]}, "hole 2: 'scores' should be"),
    ],
)
def test_a_broken_hole_names_the_hole_and_the_move(written, change, message):
    written["holes"][1] |= change
    with pytest.raises(RecordError, match=message):
        read_record(written)
