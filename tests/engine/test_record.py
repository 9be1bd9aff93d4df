import random

import pytest

from games.engine.house_rules import with_house_rules
from games.engine.record import Record, RecordError, read_record, write_record
from games.engine.variants import EIGHT, NINE, SIX
from tests.positions import random_hole


@pytest.fixture
def written():
    rng = random.Random(1)
    holes = tuple(random_hole(NINE, 2, rng, number)[-1] for number in (1, 2))
    return write_record(Record(NINE, ("You", "Mina"), holes))


def test_unknown_keys_are_ignored(written):
    assert read_record(written | {"weather": "fine", "rules": "none"}) == read_record(written)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 3}, "'format' must be 1 or 2"),
        ({"rules": {"jokers": True}}, "'format' must be 2 for the house rule 'jokers'"),
        ({"format": 2, "rules": {"jokers": 1}}, "'jokers' takes true or false, not 1"),
        ({"format": 2, "rules": {"four_bonus": 5}}, "'four_bonus' is not a rule of 'nine'"),
        ({"format": 2, "rules": {"jokers": True}}, "hole 1: 'deck' is not the 108 cards"),
        ({"format": 2, "rules": {"target": 20}}, "hole 2: the match ended when hole 1 reached 'target'"),
        ({"variant": ["nine"]}, "'variant' must be four or six or eight or nine"),
        ({"seats": ["A", "B", "C"]}, "'format' must be 2 for 'nine' with 3"),
        ({"format": 2, "seats": list("ABCDEFG")}, "not played with 7"),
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
        ({"moves": ["draw", "pass"]}, "hole 2, move 2: 'pass' is not a move"),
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


@pytest.mark.parametrize(
    ("game", "rules", "seats", "keys"),
    [
        (SIX, {}, 4, {"format": 1}),
        (SIX, {"jokers": False}, 2, {"format": 1}),
        (SIX, {}, 5, {"format": 2}),
        (EIGHT, {}, 2, {"format": 2}),
        (NINE, {}, 3, {"format": 2}),
        (SIX, {"points": {"K": 0, "2": 2}, "opening": 2}, 2, {"format": 2, "rules": {"points": {"2": 2}}}),
    ],
)
def test_format_2_is_only_for_what_format_1_could_not_hold(game, rules, seats, keys):
    variant = with_house_rules(game, rules)
    hole = random_hole(variant, seats, random.Random(1))[-1]
    written = write_record(Record(variant, tuple("ABCDEF"[:seats]), (hole,)))
    assert {key: written[key] for key in ("format", "rules") if key in written} == keys


def test_a_reader_drops_a_rule_that_repeats_the_games_own(written):
    repeating = written | {"format": 2, "rules": {"opening": "top row", "four_bonus": 0}}
    assert write_record(read_record(repeating)) == written
